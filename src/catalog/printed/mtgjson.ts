import { z } from 'zod';
import type { PrintedFace } from './card.ts';
import {
  cardName,
  checked,
  type Entry,
  legalitiesOf,
  legalityLists,
  NotACard,
  optionalDate,
  optionalWord,
  optionalWords,
  printingFrom,
  rulesText,
  unreversed,
  word,
} from './entry.ts';

const sideSchema = z.object({
  name: cardName,
  faceName: optionalWord,
  side: optionalWord,
  layout: optionalWord,
  manaCost: optionalWord,
  type: word,
  text: rulesText,
  colors: optionalWords,
  power: optionalWord,
  toughness: optionalWord,
  loyalty: optionalWord,
  defense: optionalWord,
  setCode: optionalWord,
  number: optionalWord,
  rarity: optionalWord,
  isFunny: z.boolean().nullish(),
  printings: optionalWords,
  legalities: legalityLists,
});

const setSchema = z.object({
  code: optionalWord,
  name: optionalWord,
  releaseDate: optionalDate,
  cards: z.array(z.unknown()),
});

type Side = z.infer<typeof sideSchema>;

function sideAt(value: unknown, index: number): Side {
  try {
    const side = checked(sideSchema, value);
    // Each card of a meld is a card of its own, as it is to Scryfall.
    return side.layout === 'meld' ? { ...side, name: side.faceName ?? side.name, side: 'a' } : side;
  } catch (error) {
    throw error instanceof NotACard ? new NotACard(`in card ${index + 1}, ${error.message}`) : error;
  }
}

function faceOf(side: Side): PrintedFace {
  const { faceName: name = side.name, manaCost: cost = '', colors = [], power, toughness, loyalty, defense } = side;
  // It writes a loyalty cost in square brackets.
  const text = side.text.replace(/^\[([+−-]?[\dX]+)\]:/gm, '$1:');
  return { name, cost, typeLine: side.type, colors, power, toughness, loyalty, defense, text };
}

function entryOf(first: Side, sides: readonly Side[], set: z.infer<typeof setSchema>): Entry {
  const letters = [...new Set(sides.map(({ side = 'a' }) => side))].sort();
  const bySide = letters.map((letter) => sides.filter(({ side = 'a' }) => side === letter));
  const faces = bySide.flatMap((printed) => printed.slice(0, 1).map(faceOf));
  const layout = first.layout === 'aftermath' ? 'split' : first.layout;
  return {
    card: unreversed({ name: first.name, layout, faces }),
    printings: (bySide[0] ?? []).flatMap(({ setCode = set.code, number, rarity }) =>
      printingFrom({ set: setCode, setName: set.name, number, rarity }),
    ),
    setCodes: [...(set.code === undefined ? [] : [set.code]), ...(first.printings ?? [])],
    legalities: legalitiesOf(first.legalities),
    released: set.releaseDate,
    isOddity: layout === 'reversible_card' || first.isFunny === true,
  };
}

/** An MTGJSON set, whose `cards` has an object for each face of each printing. */
export function fromMtgjson(value: unknown): Entry[] {
  const set = checked(setSchema, value);
  const byName = new Map<string, [Side, ...Side[]]>();
  for (const side of set.cards.map(sideAt)) {
    const sides = byName.get(side.name);
    if (sides === undefined) byName.set(side.name, [side]);
    else sides.push(side);
  }
  return [...byName.values()].map((sides) => entryOf(sides[0], sides, set));
}

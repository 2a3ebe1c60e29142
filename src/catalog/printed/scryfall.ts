import { z } from 'zod';
import type { PrintedFace } from './card.ts';
import {
  cardName,
  checked,
  type Entry,
  legalitiesOf,
  legalityLists,
  optionalDate,
  optionalWord,
  optionalWords,
  printingFrom,
  rulesText,
  unreversed,
} from './entry.ts';

const faceSchema = z.object({
  name: cardName,
  layout: optionalWord,
  mana_cost: optionalWord,
  type_line: optionalWord,
  oracle_text: rulesText,
  colors: optionalWords,
  power: optionalWord,
  toughness: optionalWord,
  loyalty: optionalWord,
  defense: optionalWord,
});

const cardSchema = faceSchema
  .extend({
    card_faces: z.array(faceSchema).min(1).nullish(),
    set: optionalWord,
    set_name: optionalWord,
    set_type: optionalWord,
    collector_number: optionalWord,
    rarity: optionalWord,
    released_at: optionalDate,
    printings: optionalWords,
    legalities: legalityLists,
  })
  .refine((card) => card.type_line !== undefined || card.card_faces, { path: ['type_line'] });

type Card = z.infer<typeof cardSchema>;

function faceOf(face: z.infer<typeof faceSchema>, card: Card): PrintedFace {
  const { name, power, toughness, loyalty, defense, mana_cost: cost = '', type_line: typeLine = '' } = face;
  // The halves of a split card or an Adventure have no colours of their own here, so each goes by its cost.
  const ofCost = [...'WUBRG'].filter((letter) => cost.includes(letter));
  const shared = card.card_faces && cost !== '' ? undefined : card.colors;
  const colors = face.colors ?? shared ?? ofCost;
  return { name, cost, typeLine, colors, power, toughness, loyalty, defense, text: face.oracle_text };
}

/** One of Scryfall's card objects. */
export function fromScryfall(value: unknown): Entry {
  const card = checked(cardSchema, value);
  const { name, layout, set, rarity } = card;
  const faces = (card.card_faces ?? [card]).map((face) => faceOf(face, card));
  return {
    card: unreversed({ name, layout, faces }, card.card_faces?.[0]?.layout),
    printings: printingFrom({ set, setName: card.set_name, number: card.collector_number, rarity }),
    setCodes: [...(set === undefined ? [] : [set]), ...(card.printings ?? [])],
    legalities: legalitiesOf(card.legalities),
    released: card.released_at,
    isOddity: layout === 'reversible_card' || card.set_type === 'funny',
  };
}

import type { ObjectView } from '../../engine/index.ts';
import type { Ability } from '../../language/ability.ts';
import type { CardDefinition, Face } from '../../language/card.ts';
import { manaColors, manaValue, parseMana } from '../../language/mana.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { printTypeLine } from '../../text/index.ts';
import type { OtherFace } from '../faces.ts';
import { backOf } from '../faces.ts';
import type { WireCard, WireFace } from '../wire/card.ts';
import { manaProduced } from './mana.ts';
import { bearerOf, byNature, lineOf, linesOf, worded } from './wording.ts';

export type CardLookup = (name: string) => CardDefinition | undefined;

function ownLines(face: Face, abilities: readonly Ability[]): WireFace['text'] {
  return linesOf(face, abilities).map((line) => ({ line, granted: false }));
}

export function printedFace(face: Face): WireFace {
  const { name, types, subtypes, abilities = [], power, toughness, loyalty } = face;
  const cost = face.cost === undefined ? null : parseMana(face.cost);
  const mask = cost === null || abilities.includes('devoid') ? 0 : manaColors(cost);
  return {
    name,
    cost: face.cost ?? null,
    manaValue: cost === null ? 0 : manaValue(cost),
    colors: COLORS.filter((color, index) => face.colors?.includes(color) ?? mask & (1 << index)),
    types: [...types],
    typeLine: printTypeLine(face),
    text: ownLines(face, abilities),
    produces: manaProduced(abilities, subtypes),
    printedPower: power === undefined ? null : String(power),
    printedToughness: toughness === undefined ? null : String(toughness),
    printedLoyalty: loyalty ?? null,
  };
}

export function presentOther(other: OtherFace | null): Pick<WireCard, 'back' | 'layout'> {
  return { back: other && printedFace(other.face), layout: other?.role ?? null };
}

export function presentCard(card: CardDefinition, printings: readonly WireCard['printings'][number][]): WireCard {
  return {
    ...printedFace(card),
    ...presentOther(backOf(card)),
    printings: printings.map(({ set, number, rarity }) => ({ set, number, rarity })),
  };
}

function grantedTo({ name, definition, abilities, effects }: ObjectView, cardNamed: CardLookup): Ability[] {
  if (effects.length === 0) return [];
  const gained = effects.flatMap(({ change }) => change.gain ?? []);
  if (gained.length === 0) return gained;
  // A keyword that it has anyway is still its own.
  const printed = (definition?.name === name ? definition : cardNamed(name))?.abilities ?? [];
  return abilities.filter((ability) => gained.includes(ability) && !printed.includes(ability));
}

function printedNumber(
  value: number | null,
  which: 'power' | 'toughness',
  abilities: readonly Ability[],
): string | null {
  if (value === null) return null;
  const isDefined = abilities.some(
    (each) =>
      typeof each === 'object' && each.kind === 'static' && each.defining && each.change.base?.[which] !== undefined,
  );
  return isDefined ? '*' : String(value);
}

const typeLineOf = byNature((object) => {
  const bearer = bearerOf(object);
  return worded('type', bearer, [], () => [printTypeLine(bearer)]).join('');
});

const producedBy = byNature((object) => {
  const { activated } = object;
  return activated.length === 0 ? [] : [...worded('mana', bearerOf(object), activated, () => manaProduced(activated))];
});

const textAsOwn = byNature((object) => ownLines(bearerOf(object), object.abilities));

function textOf(object: ObjectView, cardNamed: CardLookup): WireFace['text'] {
  const granted = grantedTo(object, cardNamed);
  if (granted.length === 0) return textAsOwn(object);
  const own = object.abilities.filter((ability) => !granted.includes(ability));
  return [
    ...ownLines(bearerOf(object), own),
    ...granted.map((each) => ({ line: lineOf(each, object), granted: true })),
  ];
}

/** What an object is now, after every effect. */
export function currentFace(object: ObjectView, cardNamed: CardLookup): WireFace {
  const { name, cost, abilities } = object;
  return {
    name,
    cost,
    manaValue: object.manaValue,
    colors: [...object.colors],
    types: [...object.types],
    typeLine: typeLineOf(object),
    text: textOf(object, cardNamed),
    produces: producedBy(object),
    printedPower: printedNumber(object.printedPower, 'power', abilities),
    printedToughness: printedNumber(object.printedToughness, 'toughness', abilities),
    printedLoyalty: object.printedLoyalty,
  };
}

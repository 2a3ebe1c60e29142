import type { Modification, StaticAbility } from '../../language/ability.ts';
import { meaningsOf } from '../../language/keywords.ts';
import { familyOf } from '../../language/subtypes.ts';
import { memoised } from '../state/memo.ts';

// CR 613.1 and 613.4, as bits in the order that they apply. A new name (layer 3) goes with the types.
export const COPY = 1;
export const CONTROL = 2;
export const TYPE = 4;
export const COLOR = 8;
export const ABILITY = 16;
export const BASE = 32;
export const BOOST = 64;
export const SWITCH = 128;
const NUMBERS = BASE | BOOST | SWITCH;
const EVERY_LAYER = 255;

export const layersOf = memoised((change: Modification): number => {
  const layer = (bit: number, ...parts: unknown[]): number => (parts.some((part) => part !== undefined) ? bit : 0);
  return (
    layer(COPY, change.copy) |
    layer(CONTROL, change.controller) |
    layer(TYPE, change.name, change.no_cost, change.supertypes, change.types, change.subtypes) |
    layer(COLOR, change.colors) |
    layer(ABILITY, change.lose, change.gain) |
    layer(BASE, change.base) |
    layer(BOOST, change.power, change.toughness) |
    layer(SWITCH, change.switch)
  );
});

/** CR 305.7 */
export function setsLandType(change: Modification): boolean {
  return change.subtypes?.set?.some((subtype) => familyOf(subtype) === 'land') ?? false;
}

/** The layers in which this can take an ability away, and so end another effect. */
export const removesAbilitiesIn = memoised(
  (change: Modification): number =>
    (change.copy === undefined ? 0 : COPY) |
    (setsLandType(change) ? TYPE : 0) |
    (change.lose === 'all_abilities' ? ABILITY : 0),
);

// The words whose meaning rests only on what `World.restructured` watches, and the layers that each one reads.
// Any other word makes the board volatile, so a word added to the language is safe before it is listed here.
const STEADY_WORDS: ReadonlyMap<string, number> = new Map([
  ...['type', 'supertype', 'subtype', 'name', 'mana_value'].map((word) => [word, TYPE] as const),
  ...['power', 'toughness'].map((word) => [word, NUMBERS | TYPE] as const),
  ...['controller', 'controller_of', 'you', 'opponent'].map((word) => [word, CONTROL] as const),
  ['color', COLOR],
  ['distinct', EVERY_LAYER],
  ['keyword', ABILITY],
  ...`this attached each chosen player class owner owner_of token counter counters except_this attachment paid face_down commander
      not any_of all_of subject matches amount amounts is min max equals above below per times of take x half
      round sum`
    .split(/\s+/)
    .map((word) => [word, 0] as const),
]);

// Fields whose text is a word of the language, not a name, a type or a counter.
const WORD_FIELDS: ReadonlySet<string> = new Set([
  '',
  'of',
  'subject',
  'class',
  'controller',
  'owner',
  'controller_of',
  'owner_of',
]);

function vocabularyOf(node: unknown, field = ''): string[] {
  if (typeof node === 'string') return WORD_FIELDS.has(field) ? [node] : [];
  if (typeof node !== 'object' || node === null) return [];
  if (Array.isArray(node)) return node.flatMap((item) => vocabularyOf(item, field));
  return Object.entries(node).flatMap(([name, child]) => [name, ...vocabularyOf(child, name)]);
}

export interface Reading {
  readonly layers: number;
  /** The layers whose results decide what it applies to or does. */
  readonly reads: number;
  readonly volatile: boolean;
  readonly altersEntering: boolean;
}

export const readingOf = memoised((ability: StaticAbility): Reading => {
  const { change, subject } = ability;
  const layers = layersOf(change);
  // The class of a rule is tested when the rule is asked for, not here.
  const isLateClass = layers === 0 && typeof subject !== 'string' && 'class' in subject;
  const { copy, controller, base, power, toughness } = change;
  const words = vocabularyOf([
    isLateClass ? null : subject,
    ability.while,
    copy,
    controller,
    base?.power,
    base?.toughness,
    power,
    toughness,
  ]);
  return {
    layers,
    reads: words.reduce((mask, word) => mask | (STEADY_WORDS.get(word) ?? EVERY_LAYER), COPY),
    volatile: words.some((word) => !STEADY_WORDS.has(word)),
    altersEntering:
      removesAbilitiesIn(change) !== 0 ||
      (change.gain ?? []).flatMap(meaningsOf).some(({ kind }) => kind === 'replacement'),
  };
});

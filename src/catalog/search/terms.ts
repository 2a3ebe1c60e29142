// What each `key:value` of a search asks of a card.
import { InputError, quote } from '../../input/input-error.ts';
import { didYouMean, suggest } from '../../input/suggest.ts';
import { COLORS, PERMANENT_TYPES } from '../../language/vocabulary.ts';
import { folded, type IndexedCard } from './indexed-card.ts';
import type { Comparison, Operator } from './query.ts';

export type Test = (card: IndexedCard) => boolean;

/** What `f:` and `set:` may name. */
export interface Known {
  readonly formats: readonly string[];
  readonly sets: ReadonlySet<string>;
}

type Meaning = (term: Comparison, known: Known) => Test;

const COMPARE: Readonly<Record<Operator, (a: number, b: number) => boolean>> = {
  ':': (a, b) => a === b,
  '=': (a, b) => a === b,
  '!=': (a, b) => a < b || a > b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

const COMPARE_SETS: Readonly<Record<Exclude<Operator, ':'>, (has: number, named: number) => boolean>> = {
  '=': (has, named) => has === named,
  '!=': (has, named) => has !== named,
  '<': (has, named) => (has & ~named) === 0 && has !== named,
  '<=': (has, named) => (has & ~named) === 0,
  '>': (has, named) => (named & ~has) === 0 && has !== named,
  '>=': (has, named) => (named & ~has) === 0,
};

const COLOR_NAMES = new Map<string, string>([
  ...COLORS.map((color, index): [string, string] => [color, 'wubrg'.charAt(index)]),
  ...Object.entries({ azorius: 'wu', dimir: 'ub', rakdos: 'br', gruul: 'rg', selesnya: 'gw' }),
  ...Object.entries({ orzhov: 'wb', izzet: 'ur', golgari: 'bg', boros: 'rw', simic: 'gu' }),
  ...Object.entries({ bant: 'gwu', esper: 'wub', grixis: 'ubr', jund: 'brg', naya: 'rgw' }),
  ...Object.entries({ abzan: 'wbg', jeskai: 'urw', sultai: 'bgu', mardu: 'rwb', temur: 'gur' }),
  ...Object.entries({ c: '', colorless: '', colourless: '' }),
]);

const RARITY_ORDER = ['common', 'uncommon', 'rare', 'special', 'mythic'];

type Figure = 'manaValue' | 'power' | 'toughness' | 'loyalty';
const FIGURES = new Map<string, Figure>([
  ['mv', 'manaValue'],
  ['cmc', 'manaValue'],
  ['manavalue', 'manaValue'],
  ['pow', 'power'],
  ['power', 'power'],
  ['tou', 'toughness'],
  ['toughness', 'toughness'],
  ['loy', 'loyalty'],
  ['loyalty', 'loyalty'],
]);

const KINDS = new Map<string, Test>([
  ['commander', ({ card }) => card.types.includes('creature') && (card.supertypes ?? []).includes('legendary')],
  ['custom', ({ isCustom }) => isCustom],
  ['permanent', ({ card }) => card.types.some((type) => PERMANENT_TYPES.includes(type))],
  ['spell', ({ card }) => !card.types.includes('land')],
  ['vanilla', ({ card, text }) => card.types.includes('creature') && text === ''],
]);

function wrongValue({ key, operator, value }: Comparison, wanted: string, choices: Iterable<string> = []): InputError {
  const message = `${key}${operator} takes ${wanted}, and not ${quote(value)}.`;
  return new InputError({ message, hint: didYouMean(suggest(value, choices)) });
}

/** For what has no order: it is so, or with `!=` it is not. */
function yesOrNo(meaning: Meaning): Meaning {
  return (term, known) => {
    const { key, operator } = term;
    if (operator.startsWith('<') || operator.startsWith('>'))
      throw new InputError(`${key} cannot be compared with ${operator}. Write ${key}: instead.`);
    const test = meaning(term, known);
    return operator === '!=' ? (card) => !test(card) : test;
  };
}

function words(field: 'name' | 'typeLine'): Meaning {
  return yesOrNo(
    ({ value }) =>
      (card) =>
        card[field].includes(value),
  );
}

/** `~` stands for the card itself, however its text puts that. */
const rulesText = yesOrNo(({ value }) => {
  if (!value.includes('~')) return ({ text }) => text.includes(value);
  const pieces = value.split('~');
  return ({ text, name, card }) =>
    pieces.every((piece) => text.includes(piece)) &&
    [...name.split(/, | \/\/ /), name, ...[...card.types, 'spell', 'card'].map((type) => `this ${type}`)].some((self) =>
      text.includes(pieces.join(self)),
    );
});

function figure(field: Figure): Meaning {
  return (term) => {
    const compare = COMPARE[term.operator];
    const other = FIGURES.get(term.value);
    if (other !== undefined) return (card) => compare(card[field], card[other]);
    if (!/^-?\d+(\.\d+)?$/.test(term.value)) throw wrongValue(term, 'a number');
    const number = Number(term.value);
    return (card) => compare(card[field], number);
  };
}

function sizeOf(mask: number): number {
  return mask === 0 ? 0 : 1 + sizeOf(mask & (mask - 1));
}

/** After a colon, a card has at least the colours named, and its identity at most those. */
function colors(field: 'colors' | 'identity', colon: '>=' | '<='): Meaning {
  const multicolored = yesOrNo(() => (card) => sizeOf(card[field]) > 1);
  return (term, known) => {
    const { operator, value } = term;
    if (/^\d$/.test(value)) return (card) => COMPARE[operator](sizeOf(card[field]), Number(value));
    if (/^(m|multi|multicolou?r(ed)?)$/.test(value)) return multicolored(term, known);
    const letters = COLOR_NAMES.get(value) ?? value;
    if (!/^[wubrg]*$/.test(letters))
      throw wrongValue(term, 'letters from WUBRG, a color, c for colorless or m for multicolored', COLOR_NAMES.keys());
    const named = [...letters].reduce((mask, letter) => mask | (1 << 'wubrg'.indexOf(letter)), 0);
    const compare = COMPARE_SETS[operator === ':' ? (named === 0 ? '=' : colon) : operator];
    return (card) => compare(card[field], named);
  };
}

const rarity: Meaning = (term) => {
  const rank = RARITY_ORDER.findIndex((name) => name.startsWith(term.value));
  if (rank < 0) throw wrongValue(term, 'common, uncommon, rare or mythic', RARITY_ORDER);
  const wanted = RARITY_ORDER.filter((_, index) => COMPARE[term.operator](index, rank));
  return ({ rarities }) => rarities.some((each) => wanted.includes(each));
};

const set = yesOrNo((term, known) => {
  if (!known.sets.has(term.value)) throw wrongValue(term, 'the code of a set that this server has', known.sets);
  return ({ sets }) => sets.includes(term.value);
});

const format = yesOrNo((term, { formats }) => {
  if (!formats.includes(term.value)) throw wrongValue(term, `one of ${formats.join(', ')}`, formats);
  return ({ barredFrom }) => !barredFrom.includes(term.value);
});

const kind = yesOrNo((term) => {
  const test = KINDS.get(term.value);
  if (test === undefined) throw wrongValue(term, `one of ${[...KINDS.keys()].join(', ')}`, KINDS.keys());
  return test;
});

const SPELLINGS: readonly (readonly [readonly string[], Meaning])[] = [
  [['n', 'name'], words('name')],
  [['t', 'type'], words('typeLine')],
  [['o', 'oracle', 'text', 'kw', 'keyword'], rulesText],
  [['c', 'color', 'colour'], colors('colors', '>=')],
  [['id', 'ci', 'identity'], colors('identity', '<=')],
  [['r', 'rarity'], rarity],
  [['s', 'e', 'set', 'edition'], set],
  [['f', 'format', 'legal'], format],
  [['is'], kind],
];

const MEANINGS = new Map<string, Meaning>([
  ...SPELLINGS.flatMap(([keys, meaning]) => keys.map((key): [string, Meaning] => [key, meaning])),
  ...[...FIGURES].map(([key, field]): [string, Meaning] => [key, figure(field)]),
]);

/** An unknown key or a wrong value is an `InputError`. */
export function testOf(term: Comparison, known: Known): Test {
  const { key, operator, value } = term;
  const meaning = MEANINGS.get(key);
  if (meaning !== undefined && value !== '') return meaning({ ...term, value: folded(value) }, known);
  if (meaning !== undefined) throw new InputError(`${key}${operator} needs a value after it, with no space between.`);
  // Some names have a colon in them.
  if (value === '' && operator === ':') return ({ name }) => name.includes(`${key}:`);
  const hint = didYouMean(suggest(key, MEANINGS.keys()), 'Some are t, o, c, id, mv, pow, tou, r, set and f.');
  throw new InputError({ message: `There is no operator ${quote(key)}.`, hint });
}

// Single words: numbers, types, subtypes, colours, counters, names and mana.
import { MANA_TEXT, type ManaText } from '../../../language/mana.ts';
import { SUBTYPES } from '../../../language/subtypes.ts';
import {
  CARD_TYPES,
  type CardType,
  COLORS,
  type Color,
  KEYWORDS,
  type KeywordName,
  PAYMENTS,
  type Payment,
  SUPERTYPES,
  type Supertype,
} from '../../../language/vocabulary.ts';
import { convert, oneOf, only, spelled, vocabulary } from '../../kit/choice.ts';
import { keysOf, type Phrase, skip } from '../../kit/phrase.ts';
import { say, words } from '../../kit/template.ts';

function numbers(pattern: RegExp, tokens: number): Phrase<number> {
  return convert(spelled(pattern, tokens, /^(-|\d+)$/), {
    read: Number,
    print: (number) => (typeof number === 'number' && pattern.test(`${number}`) ? `${number}` : undefined),
  });
}

export const digits: Phrase<number> = numbers(/^\d+$/, 1);
export const integer: Phrase<number> = numbers(/^-?\d+$/, 2);

const NUMBER_WORDS: readonly string[] = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

export const cardinal: Phrase<number> = oneOf(...NUMBER_WORDS.map((word, number) => words(word, number)), digits);

const ORDINALS: readonly string[] = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

export function ordinal(index: number): string {
  return ORDINALS[index] ?? `${index + 1}th`;
}

/** "Second" is 2. */
export const nth: Phrase<number> = oneOf(
  ...ORDINALS.map((word, index) => words(word, index + 1)),
  say`number ${digits}`.same(),
);

const UNCHANGING =
  /(folk|fish|sheep|kin|^(Aetherborn|Aurochs|Bison|Eldrazi|Elk|Equipment|Kavu|Kor|Myr|Plains|Samurai|Vedalken))$/i;
const PLURAL_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/^Mouse$/, 'Mice'],
  [/^Child$/, 'Children'],
  [/^Ox$/, 'Oxen'],
  [/^Hero$/, 'Heroes'],
  [/^Cyclops$/, 'Cyclopes'],
  [/^(Fung|Homuncul|Loc|Pegas)us$/, '$1i'],
  [/(l|ar)f$/, '$1ves'],
  [/([^aeiou])y$/, '$1ies'],
  [/(s|x|ch|sh)$/, '$1es'],
];

export function pluralOf(word: string): string {
  if (UNCHANGING.test(word)) return word;
  const ending = PLURAL_ENDINGS.find(([pattern]) => pattern.test(word));
  return ending ? word.replace(...ending) : `${word}s`;
}

/** Nouns in the context's number. */
export function nouns<K extends string>(values: readonly K[]): Phrase<K> {
  return oneOf(
    only((context) => context.plural, vocabulary(values, pluralOf)),
    only((context) => !context.plural, vocabulary(values)),
  );
}

const ALL_SUBTYPES: readonly string[] = Object.values(SUBTYPES).flat();
const SINGULARS: ReadonlyMap<string, string> = new Map(ALL_SUBTYPES.map((word) => [word, word]));
const PLURALS: ReadonlyMap<string, string> = new Map(ALL_SUBTYPES.map((word) => [pluralOf(word), word]));

/** Any subtype prints. Those of the rules, and the bearer's own, read. */
export const subtype: Phrase<string> = {
  openers: new Set([...SINGULARS.keys(), ...PLURALS.keys()].flatMap((word) => keysOf(word).slice(0, 1))),
  print(word, context) {
    if (typeof word !== 'string' || word === 'chosen') return null;
    return { words: [context.plural ? pluralOf(word) : word], context };
  },
  read(input, at, context) {
    const [first = '', second = ''] = [input.tokens[at]?.text, input.tokens[at + 1]?.text];
    if (!/^\p{Lu}/u.test(first)) return [];
    const known = context.plural ? PLURALS : SINGULARS;
    return [second === "'s" ? first + second : `${first} ${second}`, first].flatMap((text) => {
      const word =
        known.get(text) ?? context.voice.subtypes.find((own) => text === (context.plural ? pluralOf(own) : own));
      return word === undefined ? [] : [{ value: word, end: skip(input, at, keysOf(text)), context }];
    });
  },
};

export const cardType: Phrase<CardType> = nouns(CARD_TYPES);
export const supertype: Phrase<Supertype> = vocabulary(SUPERTYPES);
export const color: Phrase<Color> = vocabulary(COLORS);
export const keywordName: Phrase<KeywordName> = vocabulary(KEYWORDS);
export const mana: Phrase<ManaText> = spelled(MANA_TEXT);
export const counterKind: Phrase<string> = spelled(
  /^([+-]\d+\/[+-]\d+|(first|double) strike|(?!(an?|all|any|the|those|that|more|no|of|many|each|additional|other|one|two|three|counters?)$)[a-z]+)$/,
  5,
  /^([+-]|(?!(an?|all|any|the|that|of|each|you|it|to|if|and|or|target|this)$)[a-z]+)$/,
);
/** Capitalised words, with the small ones that a name may hold. */
export const cardName: Phrase<string> = spelled(
  /^\p{Lu}[\p{L}'-]*(,?( (of|the|to|in|from|and))* \p{Lu}[\p{L}'-]*)*$/u,
  9,
  /^\p{L}/u,
);

export const costName: Phrase<Payment> = vocabulary(PAYMENTS, (payment) => payment.replace('_cost', ''));

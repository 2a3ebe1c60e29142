// Text to tokens and back. Spacing, capitals, "an" and contractions live here, so that no rule has to know them.
import { lexemeOf } from './lexeme.ts';

export interface Token {
  readonly text: string;
  /** What rules compare: lower case, with one spelling for each mark. */
  readonly key: string;
  readonly offset: number;
}

const OPEN_QUOTE = '“';
const CLOSE_QUOTE = '”';
export const BULLET = '\n•';
/** The dash of "Choose one —". A plain one has no space on either side. */
export const SPACED_DASH = '–';
/** Prints nothing, and capitalises the next word. */
export const CAPITAL = '^';

const TOKEN = /\n•|\n|(?:\{[^}]+\})+|'s\b|[\p{L}\d]+(?:(?:-|'(?!s\b))\p{L}+)*|\S/gu;
const KEYS: ReadonlyMap<string, string> = new Map([
  ['an', 'a'],
  ['−', '-'],
]);
const CONTRACTED: ReadonlyMap<string, string> = new Map([
  ['it', 'is'],
  ['that', 'is'],
]);

function quoteKey(text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(0, offset - 1), offset);
  if (/^\s?$/.test(before)) return OPEN_QUOTE;
  return text[offset] === '"' || /[.,"]/.test(before) ? CLOSE_QUOTE : undefined;
}

export function tokenize(source: string): Token[] {
  const text = source.replaceAll('’', "'");
  const tokens: Token[] = [];
  const add = (word: string, offset: number, key = word.toLowerCase()): void => {
    tokens.push({ text: word, key: lexemeOf(KEYS.get(key) ?? key).key, offset });
  };
  for (const { 0: word, index } of text.matchAll(TOKEN)) {
    const previous = tokens.at(-1)?.key ?? '';
    const quote = word === '"' || word === "'" ? quoteKey(text, index) : undefined;
    // A quoted sentence is whole, though it drops its full stop or takes the outer comma when more follows it.
    const takesComma = quote === CLOSE_QUOTE && previous === ',';
    if (takesComma) tokens.pop();
    if (quote === CLOSE_QUOTE && previous !== '.') add('.', index);
    if (word === "'s") add(CONTRACTED.get(previous) ?? word, index);
    else if (/^another$/i.test(word)) for (const part of ['a', 'other']) add(part, index);
    else add(word, index, quote);
    // A full stop inside a closing quote ends the outer sentence too.
    const endsSentence =
      quote === CLOSE_QUOTE && previous === '.' && /^(['"\n]| \p{Lu}|$)/u.test(text.slice(index + 1));
    if (endsSentence) add('.', index);
    if (takesComma) add(',', index);
  }
  return tokens;
}

const NO_SPACE_BEFORE: ReadonlySet<string> = new Set([',', '.', ':', "'s", "'", '/', '—', '\n', BULLET, CLOSE_QUOTE]);
const NO_SPACE_AFTER: ReadonlySet<string> = new Set(['', '/', '+', '-', '−', '—', '\n', OPEN_QUOTE]);
const STARTS_SENTENCE: ReadonlySet<string> = new Set(['.', ':', '—', '\n', BULLET, OPEN_QUOTE]);
const PREPOSITIONS: ReadonlySet<string> = new Set(['on', 'of', 'to', 'from', 'by', 'targets', 'among']);
const VOWEL_SOUND = /^(?!one\b|uni)([aeiou]|x$|8|1[18]$)/i;

function contract(words: readonly string[]): string[] {
  const result: string[] = [];
  for (const word of words) {
    const previous = result.at(-1) ?? '';
    if (previous === 'a' && word === 'other') result.splice(-1, 1, 'another');
    else if (previous === 'a' && VOWEL_SOUND.test(word)) result.splice(-1, 1, 'an', word);
    else if (CONTRACTED.get(previous) === word && !PREPOSITIONS.has(result.at(-2) ?? '')) result.push("'s");
    else if (word === "'s" && /^[a-z]+s$/.test(previous)) result.push("'");
    else if (word === '.' && previous === CLOSE_QUOTE) result.push(CAPITAL);
    else result.push(word);
  }
  return result;
}

export function spell(words: readonly string[]): string {
  let text = '';
  let previous = '';
  let capital = false;
  let depth = 0;
  for (const word of contract(words)) {
    if (word === CAPITAL) {
      capital = true;
      continue;
    }
    if (!NO_SPACE_BEFORE.has(word) && !NO_SPACE_AFTER.has(previous)) text += ' ';
    if (word === OPEN_QUOTE) text += depth++ % 2 === 0 ? '"' : "'";
    else if (word === CLOSE_QUOTE) text += --depth % 2 === 0 ? '"' : "'";
    else if (word === SPACED_DASH) text += '—';
    else text += capital ? word.charAt(0).toUpperCase() + word.slice(1) : word;
    capital = STARTS_SENTENCE.has(word);
    previous = word;
  }
  return text;
}

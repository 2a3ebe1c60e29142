// Typed text as words to edit.
import { SUBTYPES } from '../../language/subtypes.ts';
import { pluralOf } from '../../text/index.ts';
import type { Span } from '../review.ts';

export interface Word extends Span {
  readonly text: string;
  /** In lower case. Every number has one key, and so has every size, cost and subtype. */
  readonly key: string;
}

export const EDGE = '¶';
export const SELF = '~';

/** Subtypes and their plurals, by their lower case. */
export const SUBTYPE_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.values(SUBTYPES)
    .flat()
    .flatMap((subtype) => [subtype, pluralOf(subtype)])
    .map((word) => [word.toLowerCase(), word]),
);

const WORD = /\([^()]{6,}\)|(?:\{[^{}]*\})+|[+−-]?[\dX]+\/[+−-]?[\dX]+|[\p{L}\d]+(?:['’-]\p{L}+)*|\S/gu;
const CLASSES: readonly (readonly [RegExp, string])[] = [
  [/^(CARDNAME|~+)$/, SELF],
  [/^(\{|[\dX]*[WUBRGC]+$|T$)/, '{}'],
  [/.\/./, '#/#'],
  [/^\d+$/, '#'],
  [/^(two|three|four|five|six|seven|eight|nine|ten)$/i, '#s'],
];

function keyOf(text: string): string {
  const lower = text.toLowerCase().replace('’', "'");
  if (SUBTYPE_SPELLINGS.get(lower) === text) return '#type';
  return CLASSES.find(([pattern]) => pattern.test(text))?.[1] ?? lower;
}

/** The card's name is one word, and reminder text is none. */
export function wordsOf(text: string, name = SELF): Word[] {
  const words: Word[] = [];
  for (const { 0: found, index: from } of text.matchAll(WORD)) {
    if (from < (words.at(-1)?.to ?? 0) || /^\(./.test(found)) continue;
    const isName = text.startsWith(name, from) && !/\p{L}/u.test(text.charAt(from + name.length));
    const word = isName ? name : found;
    words.push({ text: word, key: isName ? SELF : keyOf(word), from, to: from + word.length });
  }
  return words;
}

export function isPlainWord({ key }: Word): boolean {
  return /^\p{L}/u.test(key);
}

/** Replaces a stretch, and mends the spaces and the capital around it. */
export function spliced(text: string, { from, to }: Span, insert: string): string {
  const [before, after] = [text.slice(0, from).replace(/ +$/, ''), text.slice(to).replace(/^ +/, '')];
  const join = (left: string, right: string): string => {
    if (/(^|[.:•—\n])$/.test(left))
      return `${left}${/(^|\n)$/.test(left) || /^(["”\n]|$)/.test(right) ? '' : ' '}${right.charAt(0).toUpperCase()}${right.slice(1)}`;
    const isTight = /^([,.:;\n]|['’]s\b|$)/.test(right) || /(^| )["“]$/.test(left);
    return left + (isTight ? '' : ' ') + right;
  };
  if (insert === '') return join(before, after);
  const isPushedOn =
    from === to &&
    /(^|[.:•—\n])$/.test(before) &&
    !SUBTYPE_SPELLINGS.has(/^\p{L}*/u.exec(after.toLowerCase())?.[0] ?? '');
  return join(
    join(before, insert),
    isPushedOn ? after.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase()) : after,
  );
}

// The small changes that might make a paragraph readable.
import { distance } from 'fastest-levenshtein';
import { capitalised } from '../../input/wording.ts';
import type { Span } from '../review.ts';
import { isUnknown, type Phrasebook, surprise } from './phrasebook.ts';
import { REWORDINGS } from './rewordings.ts';
import { EDGE, isPlainWord, SELF, SUBTYPE_SPELLINGS, type Word } from './words.ts';

export interface Edit extends Span {
  readonly insert: string;
  /** How far it strays from what was typed. A missing word is 1. */
  readonly cost: number;
}

const COSTS = { capital: 0.2, spelling: 0.4, rewording: 0.6, form: 0.8, word: 1, meaning: 2 } as const;
const MOST_SPELLINGS = 4;
const MOST_INSERTIONS = 8;
/** How many words before the stop the mistake may lie, since a wrong word often starts some other phrase. */
const LOOKBACK = 3;
const LOOKAHEAD = 2;
const SMALL_WORDS: ReadonlySet<string> = new Set(
  'a an the of to that then and is it on in for will also all , . ; : card'.split(' '),
);

function slips(typed: string, meant: string): number {
  if (Math.abs(typed.length - meant.length) > 2) return Number.POSITIVE_INFINITY;
  const edits = distance(typed, meant);
  // Two swapped letters are one slip of the hand.
  return edits === 2 && [...typed].sort().join() === [...meant].sort().join() ? 1 : edits;
}

function oddnessOf(book: Phrasebook, before: Word | undefined, key: string, after: Word | undefined): number {
  return surprise(book, before?.key ?? EDGE, key) + surprise(book, key, after?.key ?? EDGE);
}

function respellings(words: readonly Word[], index: number, book: Phrasebook): Edit[] {
  const word = words[index];
  if (word === undefined || !isPlainWord(word)) return [];
  const { key, from, to } = word;
  const isWrong = isUnknown(word, book);
  const allowed = isWrong && key.length > 4 ? 2 : 1;
  const near = [...book.counts.keys()].flatMap((known) => {
    const count = known === key || !/^\p{L}/u.test(known) ? Number.POSITIVE_INFINITY : slips(key, known);
    if (count > allowed) return [];
    const subtype = book.counts.get(known) ? undefined : SUBTYPE_SPELLINGS.get(known);
    if (subtype !== undefined && !isWrong) return [];
    const oddness = oddnessOf(book, words[index - 1], subtype ? '#type' : known, words[index + 1]);
    return { insert: subtype ?? known, count, rank: 8 * count + oddness };
  });
  const halves = Array.from(isWrong ? key : '', (_, at) => [key.slice(0, at), key.slice(at)]).filter((pair) =>
    pair.every((half) => book.counts.has(half)),
  );
  return [
    ...near
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_SPELLINGS)
      .map(({ insert, count }) => ({ from, to, insert, cost: isWrong ? COSTS.spelling * count : COSTS.form })),
    ...halves.map((pair) => ({ from, to, insert: pair.join(' '), cost: COSTS.spelling })),
  ];
}

function capitals(word: Word, book: Phrasebook): Edit[] {
  const { text, key, from, to } = word;
  const isNewType = isUnknown(word, book) && text === key;
  const insert = SUBTYPE_SPELLINGS.get(key) ?? (isNewType ? capitalised(text) : undefined);
  return insert === undefined ? [] : [{ from, to, insert, cost: isNewType ? COSTS.word : COSTS.capital }];
}

function rewordings(text: string): Edit[] {
  return REWORDINGS.flatMap(([pattern, printed]) =>
    [...text.matchAll(pattern)].flatMap((match) =>
      printed.map((each) => ({
        from: match.index,
        to: match.index + match[0].length,
        insert: each
          .replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? '')
          .replace(/(?<= )(Target|Each|This|That|It|You)\b/, (word) => word.toLowerCase())
          .trim(),
        cost: COSTS.rewording,
      })),
    ),
  );
}

/** The words that cards most often have between these two. */
function fillers(before: Word | undefined, after: Word | undefined, book: Phrasebook): string[] {
  const keys = [...(book.followers.get(before?.key ?? EDGE)?.keys() ?? [])];
  return [...new Set([...keys, ...SMALL_WORDS])]
    .filter((key) => key === SELF || /^[\p{L},.:]/u.test(key))
    .map((key) => ({ key, oddness: oddnessOf(book, before, key, after) }))
    .sort((a, b) => a.oddness - b.oddness)
    .slice(0, MOST_INSERTIONS)
    .map(({ key }) => key);
}

function editsAt(words: readonly Word[], index: number, book: Phrasebook): Edit[] {
  const [before, word, after] = [words[index - 1], words[index], words[index + 1]];
  const at = word?.from ?? before?.to ?? 0;
  const insertions = fillers(before, word, book).map((insert) => ({ from: at, to: at, insert, cost: COSTS.word }));
  if (word === undefined) return insertions;
  const { from, to, key } = word;
  const removal = key === before?.key ? COSTS.spelling : SMALL_WORDS.has(key) ? COSTS.word : COSTS.meaning;
  const others = isPlainWord(word) ? fillers(before, after, book).slice(0, 3) : [];
  const pair = after && { from, to: after.to };
  return [
    ...insertions,
    ...(isUnknown(word, book) ? [] : respellings(words, index, book)),
    { from, to, insert: '', cost: removal },
    ...others.map((insert) => ({ from, to, insert, cost: COSTS.meaning })),
    ...(pair ? [{ ...pair, insert: `${after.text} ${word.text}`, cost: COSTS.word }] : []),
    ...(pair && book.counts.has(key + after.key) ? [{ ...pair, insert: key + after.key, cost: COSTS.spelling }] : []),
  ];
}

/** The reader gives up early on a phrase whose later words are missing, so a mistake may also lie past the stop. */
function oddestAfter(words: readonly Word[], index: number, book: Phrasebook): number[] {
  return words
    .map(({ key }, at) => ({ at, oddness: surprise(book, words[at - 1]?.key ?? EDGE, key) }))
    .slice(index + 1)
    .sort((a, b) => b.oddness - a.oddness)
    .slice(0, LOOKAHEAD)
    .map(({ at }) => at);
}

export function editsOf(text: string, words: readonly Word[], stop: number, book: Phrasebook): Edit[] {
  const stopped = words.findIndex(({ to }) => to > stop);
  const index = stopped < 0 ? words.length : stopped;
  const nearby = Array.from({ length: LOOKBACK + 1 }, (_, back) => index - back).filter((at) => at >= 0);
  return [
    ...words.flatMap((word, at) => [
      ...capitals(word, book),
      ...(isUnknown(word, book) ? respellings(words, at, book) : []),
    ]),
    ...rewordings(text),
    ...[...nearby, ...oddestAfter(words, index, book)].flatMap((at) => editsAt(words, at, book)),
  ];
}

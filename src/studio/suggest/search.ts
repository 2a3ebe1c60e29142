// A best-first search for readable paragraphs near a typed one.
// An edit is built on only if reading then gets further, or it has mended an unknown word.
import { tokenTypesIn } from '../../catalog/import/tidy-card.ts';
import { tidyText } from '../../catalog/import/tidy-text.ts';
import { attempt, type Setting } from '../paragraphs.ts';
import { type Edit, editsOf } from './edits.ts';
import { likenesses } from './likenesses.ts';
import { isUnknown, type Phrasebook, surpriseOf } from './phrasebook.ts';
import { spliced, wordsOf } from './words.ts';

const MOST_READINGS = 500;
const MOST_BORROWED = 3;
const MOST_COST = 4;
/** Once something is found, how much further another may stray and still be worth showing. */
const MARGIN = 1;
/** Among edits of one cost, the more usual wording wins. */
const COST_OF_SURPRISE = 0.03;
const COST_OF_UNKNOWN_WORD = 0.4;
const COST_OF_UNREAD_CHARACTER = 0.02;

interface Candidate {
  readonly text: string;
  readonly cost: number;
  /** How many characters were unread before its last edit, and how many stand after that edit. */
  readonly unread: number;
  readonly untouched: number;
  /** How many words were unknown before its last edit. */
  readonly unknown: number;
}

export interface Search {
  readonly book: Phrasebook;
  readonly hasTime: () => boolean;
}

/** Lower is tried sooner. */
function promiseOf({ cost, unread, unknown }: Candidate): number {
  return cost + COST_OF_UNREAD_CHARACTER * unread + COST_OF_UNKNOWN_WORD * unknown;
}

/** What the text means, or where in it reading stops. */
function judge(text: string, setting: Setting): string | number {
  const tidy = tidyText(text, setting.bearer);
  const result = attempt(tidy.text, { ...setting, newSubtypes: [...setting.newSubtypes, ...tokenTypesIn(tidy.text)] });
  if ('stop' in result) return tidy.origin(result.stop, result.stop + 1).from;
  return tidy.text === '' ? 0 : JSON.stringify(result.abilities);
}

/** The best first, and no two of one meaning. */
export function phrasingsNear(typed: string, setting: Setting, { book, hasTime }: Search): string[] {
  const { name } = setting.bearer;
  const all = Number.POSITIVE_INFINITY;
  const queue: Candidate[] = [{ text: typed, cost: 0, unread: all, untouched: all, unknown: all }];
  // Clauses are borrowed for the typed text, and for the edit of it that was read furthest.
  const borrowers: { left: number; borrow: () => Candidate[] }[] = [];
  const seen = new Set<string>();
  const found = new Map<string, { text: string; rank: number }>();
  let limit = MOST_COST;

  const visit = ({ text, cost, unread, untouched, unknown }: Candidate): void => {
    if (seen.has(text)) return;
    seen.add(text);
    const stop = judge(text, setting);
    const words = wordsOf(text, name);
    if (typeof stop === 'string') {
      const rank = cost + COST_OF_SURPRISE * surpriseOf(words, book);
      if (rank < (found.get(stop)?.rank ?? Number.POSITIVE_INFINITY)) found.set(stop, { text, rank });
      limit = Math.min(limit, cost + MARGIN);
      return;
    }
    const left = text.length - stop;
    const strange = words.filter((word) => isUnknown(word, book)).length;
    if ((left >= unread || left > untouched) && (strange >= unknown || cost > MOST_COST / 2)) return;
    const made = (edit: Edit): Candidate => ({
      text: spliced(text, edit, edit.insert),
      cost: cost + edit.cost,
      unread: left,
      untouched: text.length - edit.to,
      unknown: strange,
    });
    queue.push(...editsOf(text, words, stop, book).map(made));
    queue.sort((a, b) => promiseOf(a) - promiseOf(b));
    if (left < (borrowers.at(-1)?.left ?? all))
      borrowers.splice(1, 1, { left, borrow: () => likenesses(text, name, stop, book).map(made) });
  };

  for (let next = queue.shift(); next && seen.size < MOST_READINGS && hasTime(); next = queue.shift())
    if (next.cost <= limit) visit(next);
  const most = found.size + MOST_BORROWED;
  for (const each of borrowers.flatMap(({ borrow }) => borrow()))
    if (each.cost <= limit && found.size < most) visit(each);
  return [...found.values()].sort((a, b) => a.rank - b.rank).map(({ text }) => text);
}

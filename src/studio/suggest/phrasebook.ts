// How cards are usually worded, learnt from the generated text of a catalog.
import { setImmediate } from 'node:timers/promises';
import { bundledCatalog } from '../../catalog/lookup.ts';
import type { CardDefinition } from '../../language/card.ts';
import { GRAMMAR_WORDS, printCard, shortName } from '../../text/index.ts';
import { facesOf } from '../typed-card.ts';
import { EDGE, isPlainWord, SELF, SUBTYPE_SPELLINGS, type Word, wordsOf } from './words.ts';

/** A sentence, or the trigger or the effect of one, without its closing mark. */
export interface Clause {
  readonly text: string;
  readonly words: readonly Word[];
}

export interface Phrasebook {
  /** Every word that the grammar or a card uses, with how often cards do. */
  readonly counts: ReadonlyMap<string, number>;
  /** For each key, how often each other key follows it. */
  readonly followers: ReadonlyMap<string, ReadonlyMap<string, number>>;
  readonly clauses: readonly Clause[];
}

/** A trigger or a cost, and then each sentence. */
export const CLAUSE = /(?:when|at the)[^,.\n]*(?=,)|[^\s.,:•—"][^.:\n—"]*/gi;

function textsOf(card: CardDefinition): string[] {
  return facesOf(card).flatMap((face) =>
    printCard(face)
      .replaceAll(face.name, SELF)
      .replaceAll(shortName(face), SELF)
      .split('\n')
      .flatMap((line) => [line, line.replace(/\bthis (creature|artifact|enchantment|land)\b/gi, SELF)]),
  );
}

function phrasebookOfLines(lines: readonly string[]): Phrasebook {
  const counts = new Map([...GRAMMAR_WORDS, ...SUBTYPE_SPELLINGS.keys()].map((word) => [word, 0]));
  const followers = new Map<string, Map<string, number>>();
  const clauses = new Map<string, Clause>();
  for (const line of new Set(lines)) {
    const keys = wordsOf(line).map(({ key }) => key);
    for (const [index, key] of [...keys, EDGE].entries()) {
      const before = keys[index - 1] ?? EDGE;
      const after = followers.get(before) ?? new Map<string, number>();
      followers.set(before, after.set(key, (after.get(key) ?? 0) + 1));
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    for (const text of line.match(CLAUSE) ?? []) {
      const words = wordsOf(text.trim());
      clauses.set(words.map(({ key }) => key).join(' '), { text: text.trim(), words });
    }
  }
  return { counts, followers, clauses: [...clauses.values()] };
}

export function phrasebookOf(cards: readonly CardDefinition[]): Phrasebook {
  return phrasebookOfLines(cards.flatMap(textsOf));
}

let bundled: Phrasebook | undefined;
/** Of the first bundled cards, as far as they have been printed ahead. */
const printedAhead: string[][] = [];

export function bundledPhrasebook(): Phrasebook {
  bundled ??= phrasebookOfLines(
    bundledCatalog()
      .all()
      .flatMap((card, index) => printedAhead[index] ?? textsOf(card)),
  );
  return bundled;
}

/** Printing every card takes a second or two. This does it a card at a time, and other work goes first. */
export async function prepareBundledPhrasebook(): Promise<void> {
  for (const [index, card] of bundledCatalog().all().entries()) {
    await setImmediate();
    if (bundled !== undefined) return;
    printedAhead[index] = textsOf(card);
  }
  bundledPhrasebook();
}

export function isUnknown(word: Word, { counts }: Pick<Phrasebook, 'counts'>): boolean {
  return (
    isPlainWord(word) &&
    !word.key
      .replace(/'s$/, '')
      .split(/^non-?/)
      .some((part) => counts.has(part))
  );
}

/** In nats: how unusual it is for one key to follow another. */
export function surprise({ counts, followers }: Phrasebook, before: string, key: string): number {
  const together = followers.get(before)?.get(key) ?? 0;
  const alone = ((counts.get(key) ?? 0) + 1) / 20_000;
  return -Math.log((together + alone) / ((counts.get(before) ?? 0) + 1));
}

export function surpriseOf(words: readonly Word[], book: Phrasebook): number {
  return words.reduce((sum, { key }, index) => sum + surprise(book, words[index - 1]?.key ?? EDGE, key), 0);
}

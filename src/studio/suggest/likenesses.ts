// The clauses of real cards that are most like one that cannot be read.
import type { Edit } from './edits.ts';
import { CLAUSE, type Clause, type Phrasebook } from './phrasebook.ts';
import { type Word, wordsOf } from './words.ts';

const MOST_TRIED = 12;
const LEAST_LIKENESS = 0.4;
const COST_OF_BORROWING = 1.2;
const COST_OF_UNLIKENESS = 3;

function stemOf(key: string): string {
  return key === '#s' ? '#' : key.replace(/s$/, '');
}

/** Rare words say more. */
function weightsOf(words: readonly Word[], { counts }: Phrasebook): Map<string, number> {
  return new Map(words.map(({ key }) => [stemOf(key), 1 / Math.log(20 + (counts.get(key) ?? 0))]));
}

function likeness(typed: ReadonlyMap<string, number>, other: ReadonlyMap<string, number>): number {
  let [shared, all] = [0, 0];
  for (const [stem, weight] of [...typed, ...other]) {
    all += weight;
    if (typed.has(stem) && other.has(stem)) shared += weight;
  }
  return shared / all;
}

/** The designer's own numbers, sizes, mana and subtypes take the places of the other card's. */
function adapted({ text, words }: Clause, typed: readonly Word[]): string {
  const own = typed.filter(({ key }) => /^[#{]/.test(key));
  let [result, done] = ['', 0];
  for (const word of words) {
    const index = own.findIndex(({ key }) => stemOf(key) === stemOf(word.key));
    const [taken = word] = index < 0 ? [] : own.splice(index, 1);
    result += text.slice(done, word.from) + taken.text;
    done = word.to;
  }
  return words[0]?.key === '#type' ? result : result.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
}

export function likenesses(text: string, name: string, stop: number, book: Phrasebook): Edit[] {
  const found = [...text.matchAll(CLAUSE)].findLast(({ index }) => index <= stop);
  if (found === undefined) return [];
  const typed = wordsOf(found[0], name);
  const weights = weightsOf(typed, book);
  return book.clauses
    .map((clause) => ({ clause, score: likeness(weights, weightsOf(clause.words, book)) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_TRIED)
    .map(({ clause, score }) => ({
      from: found.index,
      to: found.index + found[0].length,
      insert: adapted(clause, typed),
      cost: COST_OF_BORROWING + COST_OF_UNLIKENESS * (1 - score),
    }));
}

import { folded, type IndexedCard } from './indexed-card.ts';
import { parseQuery, type Query } from './query.ts';
import { type Known, type Test, testOf } from './terms.ts';

export interface CardIndex extends Known {
  /** In order of name, after those of a custom set. */
  readonly cards: readonly IndexedCard[];
}

export function cardIndex(cards: readonly IndexedCard[], formats: readonly string[]): CardIndex {
  const sets = new Set<string>();
  for (const card of cards) for (const code of card.sets) sets.add(code);
  return { cards, formats, sets };
}

function compile(query: Query, known: Known): Test {
  switch (query.is) {
    case 'all':
    case 'any': {
      const [first = () => true, ...rest] = query.parts.map((part) => compile(part, known));
      const join = (a: Test, b: Test): Test =>
        query.is === 'all' ? (card) => a(card) && b(card) : (card) => a(card) || b(card);
      return rest.reduce(join, first);
    }
    case 'not': {
      const test = compile(query.part, known);
      return (card) => !test(card);
    }
    case 'words': {
      const words = folded(query.value);
      return ({ name, typeLine, text }) => name.includes(words) || typeLine.includes(words) || text.includes(words);
    }
    case 'exact name': {
      const wanted = folded(query.value);
      return ({ name }) => name === wanted || (name.includes(wanted) && name.split(' // ').includes(wanted));
    }
    case 'comparison':
      return testOf(query, known);
  }
}

function wordsOf(query: Query): string[] {
  if (query.is === 'words') return [folded(query.value)];
  return query.is === 'all' || query.is === 'any' ? query.parts.flatMap(wordsOf) : [];
}

/** Who types a name wants that card first, and only then those that mention its words. */
function ranked(found: IndexedCard[], words: readonly string[]): IndexedCard[] {
  if (words.length === 0) return found;
  const phrase = words.join(' ');
  const ranks: IndexedCard[][] = [[], [], [], []];
  for (const card of found) {
    const { name } = card;
    const rank = name === phrase ? 0 : name.startsWith(phrase) ? 1 : words.every((word) => name.includes(word)) ? 2 : 3;
    ranks[rank]?.push(card);
  }
  return ranks.reduce((all, rank) => all.concat(rank));
}

interface Search {
  readonly matches: Test;
  /** Puts the cards that match in the order in which to show them. */
  readonly rank: (found: IndexedCard[]) => IndexedCard[];
}

/** A card must match every one of these texts. A mistake in one is an `InputError`. */
export function parseSearch(known: Known, ...texts: readonly string[]): Search {
  const query: Query = { is: 'all', parts: texts.map(parseQuery) };
  return { matches: compile(query, known), rank: (found) => ranked(found, wordsOf(query)) };
}

import { listOf, type OneOrMore } from '../../language/vocabulary.ts';
import { convert, oneOf } from './choice.ts';
import { keep, type Phrase, type Reading, type Wording } from './phrase.ts';
import { say, wording } from './template.ts';

/** What a separator is asked to print: it may choose its words by its neighbours. */
export interface Neighbours<T> {
  readonly before: T;
  readonly after: T;
}

export function between(text: string): Wording {
  const { print, read, silent, openers } = wording(text.split('|'), () => 0);
  return { print: (_, context) => print(undefined, context), read, silent, openers };
}

/** One or more items with a separator. The longest reading is preferred. */
export function series<T>(
  item: Phrase<T>,
  separator: Phrase<unknown> = between(''),
  first: Phrase<T> = item,
): Phrase<readonly T[]> {
  return {
    openers: first.openers,
    print(value, start) {
      if (!Array.isArray(value) || value.length === 0) return null;
      const words: string[] = [];
      let context = start;
      for (const [index, after] of value.entries()) {
        const link =
          index === 0 ? { words: [], context } : separator.print({ before: value[index - 1], after }, context);
        const printed = link && (index === 0 ? first : item).print(after, link.context);
        if (!link || !printed) return null;
        words.push(...link.words, ...printed.words);
        context = printed.context;
      }
      return { words, context };
    },
    read(input, at, start) {
      const readings: Reading<readonly T[]>[] = [];
      const reached = new Set([at]);
      const extend = (items: readonly T[], from: Reading<unknown>): void => {
        const found = (items.length === 0 ? first : item).read(input, from.end, from.context);
        for (const { value, end, context } of found.length > 1 ? found.toSorted((a, b) => b.end - a.end) : found) {
          if (reached.has(end)) continue;
          reached.add(end);
          const longer = [...items, value];
          for (const link of separator.read(input, end, context)) extend(longer, link);
          keep(readings, { value: longer, end, context });
        }
      };
      extend([], { value: undefined, end: at, context: start });
      return readings;
    },
  };
}

/** "A and B", "A, B, and C". */
export function several<T>(item: Phrase<T>, conjunction: Wording, last: Phrase<T> = item): Phrase<readonly T[]> {
  const pair = say`${item} ${conjunction} ${last}`.is((a, b) => [a, b]);
  const parts = say`${item}, ${series(item, between(','))}, ${conjunction} ${last}`.is((first, middle, final) => ({
    first,
    middle,
    final,
  }));
  const longer = convert<{ first: T; middle: readonly T[]; final: T }, readonly T[]>(parts, {
    read: ({ first, middle, final }) => [first, ...middle, final],
    print(items) {
      const [first, final] = Array.isArray(items) && items.length > 2 ? [items[0], items.at(-1)] : [];
      return first === undefined || final === undefined ? undefined : { first, middle: items.slice(1, -1), final };
    },
  });
  return oneOf<readonly T[]>(longer, pair);
}

export const and: Wording = between('and');
export const or: Wording = between('or');

/** "A", "A and B", "A, B, and C". */
export function list<T>(item: Phrase<T>, conjunction: Wording = and): Phrase<readonly T[]> {
  return oneOf(
    several(item, conjunction),
    say`${item}`.is((single) => [single]),
  );
}

/** A list that is written bare when it has one member. */
export function oneOrMore<T>(phrase: Phrase<readonly T[]>): Phrase<OneOrMore<T>> {
  return convert<readonly T[], OneOrMore<T>>(phrase, {
    read: (items) => (items.length === 1 ? items[0] : items),
    print: (value) => listOf(value),
  });
}

import type { Amount, Bound } from '../../../language/axes.ts';
import { convert, oneOf, prefer, unprinted } from '../../kit/choice.ts';
import { merge, singleFields } from '../../kit/data.ts';
import { and, or, several } from '../../kit/list.ts';
import type { Phrase } from '../../kit/phrase.ts';
import { say, wording, words } from '../../kit/template.ts';
import { plural, singular } from '../words/agreement.ts';
import { value } from '../words/forward.ts';
import { cardinal, digits, integer } from '../words/lexicon.ts';

const LONGEST_RUN = 4;

/** "4, 5, or 6". */
const run: Phrase<Bound> = convert<readonly number[], Bound>(several(digits, or), {
  read: (numbers) =>
    numbers.every((number, index) => number - index === numbers[0])
      ? { min: numbers[0], max: numbers.at(-1) }
      : undefined,
  print({ min, max }) {
    if (typeof min !== 'number' || typeof max !== 'number' || max <= min || max - min >= LONGEST_RUN) return undefined;
    return Array.from({ length: max - min + 1 }, (_, index) => min + index);
  },
});

const figure: Phrase<Amount> = oneOf<Amount>(integer, words('X', { of: 'x' }), unprinted(cardinal));

function boundWith(...more: string[]): Phrase<Bound> {
  const limit = oneOf<Bound>(
    say`${figure} or ${wording(more, () => 0)}`.is((min) => ({ min })),
    say`${figure} or less`.is((max) => ({ max })),
    say`${figure}`.is((equals) => ({ equals })),
    unprinted(say`at least ${figure}`.is((min) => ({ min }))),
    unprinted(say`exactly ${figure}`.is((equals) => ({ equals }))),
    unprinted(say`equal to or less than ${value}`.is((max) => ({ max }))),
    unprinted(say`equal to or greater than ${value}`.is((min) => ({ min }))),
    say`at least ${digits} greater than ${value}`.is((more, amount) => ({
      min: { of: 'sum', amounts: [amount, more] },
    })),
    say`greater than or equal to ${value}`.is((min) => ({ min })),
    say`less than or equal to ${value}`.is((max) => ({ max })),
    say`equal to ${value}`.is((equals) => ({ equals })),
    say`greater than ${value}`.is((above) => ({ above })),
    say`less than ${value}`.is((below) => ({ below })),
  );
  const limits = convert<readonly Bound[], Bound>(several(limit, and), {
    read: (parts) => merge(parts),
    print: (bound) => singleFields(bound, ['min', 'above', 'equals', 'below', 'max']),
  });
  return oneOf<Bound>(run, limits, limit, words('any number', {}));
}

export const SOME: Bound = { min: 1 };

const notOne = prefer((count) => count !== 1, cardinal);

/** Before a plural noun. */
export const howMany: Phrase<Bound> = oneOf<Bound>(
  words('no', { max: 0 }),
  say`${cardinal} or more`.is((min) => ({ min })),
  say`${cardinal} or [fewer|less]`.is((max) => ({ max })),
  say`exactly ${notOne}`.is((equals) => ({ equals })),
  say`more than ${notOne}`.is((above) => ({ above })),
  say`fewer than ${notOne}`.is((below) => ({ below })),
  unprinted(say`at least ${cardinal}`.is((min) => ({ min }))),
);

/** Before a singular noun. */
export const justOne: Phrase<Bound> = oneOf<Bound>(
  words('[a|at least one]', { min: 1 }),
  words('exactly one', { equals: 1 }),
  unprinted(oneOf<Bound>(words('more than one', { above: 1 }), words('no', { max: 0 }))),
);

/** So many of a thing: "a creature", "three or more creatures". `build` places the bound and the thing. */
export function quantified<T, R>(what: Phrase<T>, build: (is: Bound, said: T) => R): Phrase<R> {
  return oneOf(say`${justOne} ${singular(what)}`.is(build), say`${howMany} ${plural(what)}`.is(build));
}

/** Before "life" and "damage". */
export const howMuch: Phrase<Bound> = oneOf<Bound>(
  say`${digits} or more`.is((min) => ({ min })),
  say`${digits} or less`.is((max) => ({ max })),
  say`exactly ${digits}`.is((equals) => ({ equals })),
  unprinted(say`at least ${digits}`.is((min) => ({ min }))),
  unprinted(say`more than ${digits}`.is((above) => ({ above }))),
  unprinted(say`less than ${digits}`.is((below) => ({ below }))),
);

/** Of a characteristic: "4 or greater". */
export const statBound: Phrase<Bound> = boundWith('greater', 'more');
/** Of any other number: "5 or more". */
export const bound: Phrase<Bound> = boundWith('more', 'greater');

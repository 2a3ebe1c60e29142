import type { Amount, Bound } from '../../language/axes.ts';
import { convert, oneOf } from '../kit/choice.ts';
import { merge, singleFields } from '../kit/data.ts';
import { and, or, several } from '../kit/list.ts';
import type { Phrase } from '../kit/phrase.ts';
import { say, wording, words } from '../kit/template.ts';
import { value } from './forward.ts';
import { digits, integer } from './lexicon.ts';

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

const figure: Phrase<Amount> = oneOf<Amount>(integer, words('X', { of: 'x' }));

function boundWith(...more: string[]): Phrase<Bound> {
  const limit = oneOf<Bound>(
    say`${figure} or ${wording(more, () => 0)}`.is((min) => ({ min })),
    say`${figure} or less`.is((max) => ({ max })),
    say`${figure}`.is((equals) => ({ equals })),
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

/** Of a characteristic: "4 or greater". */
export const statBound: Phrase<Bound> = boundWith('greater', 'more');
/** Of any other number: "5 or more". */
export const bound: Phrase<Bound> = boundWith('more', 'greater');

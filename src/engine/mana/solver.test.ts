import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaled } from '../../../tests/support/scale.ts';
import { matchPips, solve, typesOf } from './solver.ts';

function canPayByHand(pips: number[], generic: number, units: number[]): boolean {
  const [pip, ...rest] = pips;
  if (pip === undefined) return units.length >= generic;
  return units.some((unit, index) => unit & pip && canPayByHand(rest, generic, units.toSpliced(index, 1)));
}

function everyYield(sources: number[][][]): number[][] {
  const [first, ...rest] = sources;
  return first === undefined ? [[]] : first.flatMap((option) => everyYield(rest).map((units) => [...option, ...units]));
}

test('the solver finds a payment exactly when trying everything finds one', () => {
  const types = fc.constantFrom(1, 2, 4, 32, 1, 2, 4, 3, 6, 7);
  const source = fc.array(fc.array(types, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const verdicts = new Set();
  fc.assert(
    fc.property(
      fc.array(source, { maxLength: 4 }),
      fc.nat(2),
      fc.array(types, { maxLength: 5 }),
      fc.nat(3),
      (some, twins, pips, generic) => {
        const sources = [...some, ...some.slice(0, twins)];
        const found = solve(
          { generic, x: 0, pips },
          sources.map((options, id) => ({
            id,
            pooled: -1,
            reluctance: 0,
            options: options.map((types) => ({ types, onlyFor: null })),
          })),
        );
        expect(found !== null).toBe(everyYield(sources).some((units) => canPayByHand(pips, generic, units)));
        if (found !== null) expect(matchPips(pips, typesOf(found))).not.toBeNull();
        verdicts.add(found !== null);
      },
    ),
    { seed: 106, numRuns: scaled(2000) },
  );
  expect(verdicts.size).toBe(2);
});

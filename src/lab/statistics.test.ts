import { describe, expect, it } from 'vitest';
import { Dice } from '../bots/dice.ts';
import { comparisonOf } from './comparison.ts';
import { chanceOfSplit, groupedInterval, NO_GROUPS, pairedInterval, wilson, withGroup } from './statistics.ts';

const near = (low: number, high: number) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

describe("Wilson's interval", () => {
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
    [29, 29, 0.883, 1],
    [50, 100, 0.4038, 0.5962],
  ])('for %i of %i is %f to %f', (wins, games, low, high) => {
    expect(wilson(wins, games)).toEqual(near(low, high));
  });
});

describe('the paired interval', () => {
  // From maximising the likelihood by search, where the code has a closed form.
  it.each([
    [21, 1, 7, -0.51723, -0.026],
    [1600, 86, 150, -0.059, -0.02136],
    [50, 12, 0, 0.14297, 0.37413],
    [100, 0, 0, -0.03699, 0.03699],
  ])('for %i pairs, %i gained and %i lost, is %f to %f', (pairs, gained, lost, low, high) => {
    expect(pairedInterval({ pairs, gained, lost })).toEqual(near(low, high));
  });

  it('stays within what is possible when every pair changes', () => {
    expect(pairedInterval({ pairs: 10, gained: 10, lost: 0 })).toEqual(near(2 * wilson(10, 10).low - 1, 1));
  });

  it.each([
    [0.1, 0.1],
    [0.15, 0.05],
    [0.02, 0.3],
  ])('holds the truth about 95 times in 100, and errs rarely, if %f are gained and %f lost', (gain, loss) => {
    const pairs = 60;
    const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
    let covered = 0;
    let wrong = 0;
    for (let gained = 0; gained <= pairs; gained++) {
      for (let lost = 0; gained + lost <= pairs; lost++) {
        const same = pairs - gained - lost;
        const ways = factorial(pairs) / factorial(gained) / factorial(lost) / factorial(same);
        const chance = ways * gain ** gained * loss ** lost * (1 - gain - loss) ** same;
        const { low, high, verdict } = comparisonOf({ pairs, gained, lost });
        if (low <= gain - loss && gain - loss <= high) covered += chance;
        if ((verdict === 'better' && gain <= loss) || (verdict === 'worse' && gain >= loss)) wrong += chance;
        if (verdict === 'better' || verdict === 'worse') expect(low * high).toBeGreaterThan(0);
      }
    }
    expect(covered).toBeGreaterThan(0.94);
    expect(covered).toBeLessThan(0.97);
    expect(wrong).toBeLessThan(0.05);
  });
});

describe('the exact test', () => {
  it.each([
    [1, 7, 18 / 256],
    [6, 0, 2 / 64],
    [5, 5, 1],
    [0, 0, 1],
    [1000, 1100, 0.0307207079],
  ])('gives %i against %i the chance %f', (gained, lost, chance) => {
    expect(chanceOfSplit({ gained, lost })).toBeCloseTo(chance, 8);
  });
});

describe('a comparison', () => {
  it.each([
    [30, 10, 'better'],
    [10, 30, 'worse'],
    [22, 18, 'unclear'],
    [4, 0, 'unclear'],
    [0, 0, 'same'],
  ])('of %i games gained and %i lost is "%s"', (gained, lost, verdict) => {
    expect(comparisonOf({ pairs: 200, gained, lost })).toMatchObject({ verdict, difference: (gained - lost) / 200 });
  });

  it('claims nothing without a pair', () => {
    expect(comparisonOf({ pairs: 0, gained: 0, lost: 0 })).toMatchObject({ verdict: 'unclear', low: -1, high: 1 });
  });
});

describe('the interval for games in groups', () => {
  const sumsOf = (groups: number[][]) =>
    groups.reduce((sums, [wins, games]) => withGroup(sums, wins, games), NO_GROUPS);

  it('says nothing from one group', () => {
    expect(
      groupedInterval(
        sumsOf([
          [90, 100],
          [0, 0],
        ]),
      ),
    ).toEqual({ low: 0, high: 1 });
  });

  it.each([
    [3, 4.303],
    [6, 2.571],
    [11, 2.228],
    [61, 2],
  ])("is Wilson's, widened by Student's t, for %i groups that agree", (groups, t) => {
    const worth = groups * (1.96 / t) ** 2;
    const { low, high } = wilson(6 * worth, 10 * worth);
    expect(groupedInterval(sumsOf(Array(groups).fill([6, 10])))).toEqual({
      low: expect.closeTo(low, 3),
      high: expect.closeTo(high, 3),
    });
  });

  it.each([5, 40])("holds the true rate 19 times in 20 for %i groups that differ, where Wilson's does not", (count) => {
    const dice = new Dice('groups');
    const samples = Array.from({ length: 1000 }, () =>
      sumsOf(
        Array.from({ length: count }, () => {
          const [chance, games] = [15 + dice.below(71), 4 + dice.below(24)];
          return [Array.from({ length: games }).filter(() => dice.below(100) < chance).length, games];
        }),
      ),
    );
    const held = (interval) => samples.map(interval).filter(({ low, high }) => low <= 0.5 && 0.5 <= high).length;
    expect(held(groupedInterval)).toBeGreaterThan(930);
    expect(held(groupedInterval)).toBeLessThan(990);
    expect(held(({ wins, games }) => wilson(wins, games))).toBeLessThan(800);
  });
});

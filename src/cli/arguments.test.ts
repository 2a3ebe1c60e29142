import { expect, test } from 'vitest';
import { timeIn } from './arguments.ts';

test('a time is read in any unit, and only zero needs none', () => {
  expect(['0', '1500ms', '5s', '1.5min'].map(timeIn('s', 0, 600))).toEqual([0, 1.5, 5, 90]);
});

test.each(['365', '864000000', '0', '23h', '101d', '2 d', '2w', '-2d', 'd', ''])(
  '"%s" is no time of 1 to 100 days',
  (value) => {
    expect(() => timeIn('d', 1, 100)(value)).toThrow('Give a time from 1d to 100d, with its unit');
  },
);

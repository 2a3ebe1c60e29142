import { expect, test } from 'vitest';
import { tableOptionsSchema } from '../../protocol/wire/table.ts';
import { endGame, standingOf } from './match.ts';
import { newRecord } from './record.ts';

function after(bestOf: 1 | 3, winners: readonly (number | null)[]) {
  const record = newRecord(
    't',
    2,
    tableOptionsSchema.parse({ access: 'open', clockMinutes: null, undo: false, bestOf }),
  );
  for (const winner of winners) endGame(record, winner);
  return record;
}

test.each<[1 | 3, (number | null)[], boolean, number | null]>([
  [1, [null], true, null],
  [3, [0, 0], true, 0],
  [3, [0, 1], false, null],
  [3, [0, 1, null], false, null],
  [3, [0, null, 1, 1], true, 1],
  [3, [null, null, 1, null, null], true, 1],
  [3, [0, 1, null, null, null], true, null],
])('a best of %i whose games went to %j: over is %s, and the winner %s', (bestOf, winners, isOver, winner) => {
  expect(standingOf(after(bestOf, winners))).toMatchObject({ isOver, winner });
});

test('after a draw, whoever chose the starting player chooses again (CR 103.1)', () => {
  expect([after(3, [0, null]), after(3, [1, null])].map(({ match }) => match.chooser)).toEqual([1, 0]);
});

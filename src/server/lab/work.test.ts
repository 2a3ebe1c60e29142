import { expect, test } from 'vitest';
import { countBatches, gamesOf } from './work.ts';

test.each([
  [1, 10, [1]],
  [4, 10, [1, 2, 3, 4]],
  [21, 10, [1, 2, 3, 4, 10, 20, 21]],
  [32, 16, [1, 2, 3, 4, 16, 32]],
  [3, 1, [1, 2, 3]],
])('%i games in batches of %i are each played once, and the first of them singly', (games, batchSize, ends) => {
  const work = { plan: { games }, batchSize };
  const batches = Array.from({ length: countBatches(work) }, (_, batch) => gamesOf(work, batch));
  expect(batches).toEqual(ends.map((to, index) => ({ from: ends[index - 1] ?? 0, to })));
});

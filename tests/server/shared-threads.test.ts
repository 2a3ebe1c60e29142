import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SharedThreads } from '../../src/server/quotas/shared-threads.ts';
import { scratchFolder } from '../scratch-folder.ts';

function oneThread() {
  const file = join(scratchFolder({ 'echo.mjs': 'export default (task) => task;' }), 'echo.mjs');
  const threads = new SharedThreads({ file, least: 0, most: 1, taskMs: 60_000, onError: () => {} });
  onTestFinished(() => threads.close());
  return threads;
}

test("a task's time runs only from its turn, and one party's backlog does not keep another waiting", async () => {
  const threads = oneThread();
  const clocks = vi.spyOn(AbortSignal, 'timeout');
  onTestFinished(() => clocks.mockRestore());
  const done: string[] = [];
  const all = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'].map(async (task) =>
    done.push(await threads.run(task, { party: task[0] })),
  );
  expect(clocks).toHaveBeenCalledTimes(1);
  await Promise.all(all);
  expect(done).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3', 'a4']);
  expect(clocks).toHaveBeenCalledTimes(7);
});

test('a task that is called off while it waits is not run, nor one that waits as the server stops', async () => {
  const threads = oneThread();
  const control = new AbortController();
  const tasks = [undefined, control.signal, undefined].map((signal) => threads.run(1, { party: 'a', signal }));
  control.abort();
  expect((await Promise.allSettled(tasks)).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);

  const last = Promise.allSettled([1, 2].map((task) => threads.run(task, { party: 'a' })));
  await threads.close();
  expect((await last)[1]).toMatchObject({ reason: { message: 'The server is stopping.' } });
});

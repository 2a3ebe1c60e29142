// The thread of a SQLite file. It opens the file that it is given, and then answers calls to its store.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../input/input-error.ts';
import { type SqliteStore, sqliteStore } from './sqlite-store.ts';
import type { Call, Reply } from './sqlite-thread.ts';

async function reply(id: number, work: () => Promise<unknown>): Promise<void> {
  try {
    parentPort?.postMessage({ id, value: await work() } satisfies Reply);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const problems = error instanceof InputError ? error.problems : null;
    parentPort?.postMessage({ id, failure: { message, problems } } satisfies Reply);
  }
}

function serve(store: SqliteStore): void {
  parentPort?.on('message', (calls: readonly Call[]) => {
    for (const { id, name, given } of calls) void reply(id, () => Reflect.apply(store[name], store, given));
  });
}

await reply(0, async () => {
  const store = await sqliteStore(workerData);
  serve(store);
  return Object.keys(store);
});

// The thread of a SQLite file. It opens the file that it is given, and then answers calls to its store.
import { parentPort, workerData } from 'node:worker_threads';
import { failureOf } from './failure.ts';
import { type SqliteStore, sqliteStore } from './sqlite-store.ts';
import type { Call, Reply } from './sqlite-thread.ts';

async function reply(id: number, work: () => Promise<unknown>): Promise<void> {
  try {
    parentPort?.postMessage({ id, value: await work() } satisfies Reply);
  } catch (error) {
    parentPort?.postMessage({ id, failure: failureOf(error) } satisfies Reply);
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

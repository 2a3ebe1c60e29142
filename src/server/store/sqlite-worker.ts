// The thread of a SQLite file. It opens the file that it is given, and then answers calls to its store.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../input/input-error.ts';
import { type SqliteStore, sqliteStore } from './sqlite-store.ts';
import type { Call, Failure, Reply } from './sqlite-thread.ts';

function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { message: String(error) };
  const { message, stack } = error;
  if (error instanceof InputError) return { message, problems: error.problems };
  return { message, stack, code: 'code' in error ? error.code : undefined };
}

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

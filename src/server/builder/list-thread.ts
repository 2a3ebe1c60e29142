// Reading a file of 5 MB takes long enough to be felt at a table, so it is done on a thread of its own.
import { Piscina } from 'piscina';
import { packagePath } from '../../catalog/package-files.ts';
import { threadEntry } from '../../catalog/thread-entry.ts';
import type { SourcedList } from '../../decks/read.ts';
import { Refusal } from '../refusal.ts';

const MOST_WAITING = 8;
const IDLE_THREAD_MS = 60_000;

export interface ListThread {
  read(bytes: Uint8Array): Promise<SourcedList>;
  /** Finishes what it has begun. */
  close(): Promise<void>;
}

export function openListThread(report: (what: string, error: unknown) => void): ListThread {
  const pool = new Piscina<Uint8Array, SourcedList>({
    // A thread cannot load TypeScript, so even a server that runs from source uses the built worker.
    ...threadEntry(packagePath('dist/server/builder/list-worker.js')),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_MS,
  });
  pool.on('error', (error) => report("The deck readers' thread failed", error));
  return {
    async read(bytes) {
      if (pool.queueSize >= MOST_WAITING)
        throw new Refusal('rate', 'The server is busy reading other decks. Try again in a moment.');
      return pool.run(bytes);
    },
    close: () => pool.close(),
  };
}

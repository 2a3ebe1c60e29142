import { on } from 'node:events';
import { Piscina } from 'piscina';
import { threadEntry } from '../catalog/thread-entry.ts';
import type { Assignment, Batch, Table } from './batch.ts';
import type { Tally } from './tally.ts';

/** Threads load the built worker, so this works from `dist/` alone. */
const WORKER = new URL('./worker.js', import.meta.url).href;

/** Resolves once every thread has loaded, so that loading is not counted as play. */
export async function threadedTable(assignment: Assignment, threads: number): Promise<Table> {
  const pool = new Piscina<Batch, Tally>({
    ...threadEntry(WORKER),
    workerData: assignment,
    minThreads: threads,
    maxThreads: threads,
  });
  try {
    let ready = 0;
    for await (const _ of on(pool, 'message')) if (++ready === threads) break;
  } catch (error) {
    await pool.destroy();
    throw error;
  }
  return { play: (batch) => pool.run(batch), close: () => pool.destroy() };
}

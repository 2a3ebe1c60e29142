import { setMaxListeners } from 'node:events';
import { Piscina } from 'piscina';
import { packagePath } from '../catalog/package-files.ts';
import { threadEntry } from '../catalog/thread-entry.ts';
import type { Batch } from './batch.ts';
import type { Plan } from './plan.ts';
import { type Gathering, Run } from './run.ts';

/** Batches grow until one takes this long, so progress shows and little is lost by stopping, whichever bot plays. */
const BATCH_MS = 100;

export interface RunOptions {
  /** Default 1. The calling thread only adds up. */
  readonly threads?: number;
  /** Stops at once, and gives what has been played. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (played: number, games: number) => void;
}

interface Crew {
  /** A thread cannot load TypeScript, so even a run from source uses the built worker. */
  readonly worker: `dist/${string}.js`;
  readonly workerData: unknown;
  /** For games that are cheaper together. Without it, batches grow from one game. */
  readonly batchSize?: number;
}

export async function playOnThreads<Yielded>(
  run: Gathering<unknown, Yielded>,
  { worker, workerData, batchSize }: Crew,
  { threads: wanted = 1, signal, onProgress }: RunOptions,
): Promise<void> {
  const { plan } = run;
  const threads = Math.min(wanted, Math.ceil(plan.games / (batchSize ?? 1)));
  const pool = new Piscina<Batch, Yielded>({
    ...threadEntry(packagePath(worker)),
    workerData,
    minThreads: threads,
    maxThreads: threads,
  });
  let next = 0;
  // Each thread's batch listens to it.
  if (signal !== undefined) setMaxListeners(0, signal);

  async function playBatches(): Promise<void> {
    for (let size = batchSize ?? 1; next < plan.games; ) {
      const batch = { from: next, to: Math.min(plan.games, next + size) };
      const began = performance.now();
      next = batch.to;
      run.add(await pool.run(batch, { signal }));
      onProgress?.(run.played, plan.games);
      if (batchSize === undefined && performance.now() - began < BATCH_MS) size *= 2;
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, playBatches));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await pool.destroy();
  }
}

/** The result is the same for the same plan, on any number of threads. */
export async function runLab(plan: Plan, options: RunOptions = {}): Promise<Run> {
  const run = new Run(plan);
  await playOnThreads(run, { worker: 'dist/lab/worker.js', workerData: plan }, options);
  return run;
}

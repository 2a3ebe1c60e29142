import { setMaxListeners } from 'node:events';
import { Piscina } from 'piscina';
import { packagePath } from '../catalog/package-files.ts';
import type { Batch, Yield } from './batch.ts';
import type { Plan } from './plan.ts';
import { Run } from './run.ts';

/** Batches grow until one takes this long, so progress shows and little is lost by stopping, whichever bot plays. */
const BATCH_MS = 100;

export interface RunOptions {
  /** Default 1. The calling thread only adds up. */
  readonly threads?: number;
  /** Stops at once, and gives what has been played. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (played: number, games: number) => void;
}

/** The result is the same for the same plan, on any number of threads. */
export async function runLab(plan: Plan, { threads: wanted = 1, signal, onProgress }: RunOptions = {}): Promise<Run> {
  const run = new Run(plan);
  const threads = Math.min(wanted, plan.games);
  const pool = new Piscina<Batch, Yield>({
    // A thread cannot load TypeScript, so even a run from source uses the built worker.
    filename: packagePath('dist/lab/worker.js'),
    workerData: plan,
    minThreads: threads,
    maxThreads: threads,
  });
  let next = 0;
  // Each thread's batch listens to it.
  if (signal !== undefined) setMaxListeners(0, signal);

  async function playBatches(): Promise<void> {
    for (let size = 1; next < plan.games; ) {
      const batch = { from: next, to: Math.min(plan.games, next + size) };
      const began = performance.now();
      next = batch.to;
      run.add(await pool.run(batch, { signal }));
      onProgress?.(run.tally.games, plan.games);
      if (performance.now() - began < BATCH_MS) size *= 2;
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, playBatches));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await pool.destroy();
  }
  return run;
}

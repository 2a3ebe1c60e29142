import { playOnThreads, type RunOptions } from '../threads.ts';
import { type BalancePlan, GAMES_PER_DRAFT } from './plan.ts';
import { BalanceRun } from './run.ts';

/** For a game that crawls along within every limit. */
export const GAME_CPU_MS = 20_000;

/** The result is the same for the same plan, on any number of threads. A stopped run has only whole drafts. */
export async function runBalance(plan: BalancePlan, options: RunOptions = {}): Promise<BalanceRun> {
  const run = new BalanceRun(plan);
  // The processor's time is counted for all the threads together.
  const workerData = { plan, cpuMs: GAME_CPU_MS * Math.min(options.threads ?? 1, plan.drafts) };
  options.onProgress?.(0, plan.games);
  await playOnThreads(run, { worker: 'dist/lab/balance/worker.js', workerData, batchSize: GAMES_PER_DRAFT }, options);
  return run;
}

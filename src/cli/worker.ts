import { availableParallelism } from 'node:os';
import { startWorker } from '../server/lab/worker.ts';
import { nameOfDatabase } from '../server/store/open.ts';
import { styled } from '../terminal/ink.ts';
import { workersDatabase } from './lab-database.ts';
import type { Report } from './output.ts';
import { closeOnSignal, type LogFlags, type MetricsFlags, metricsAddressIn, processLog } from './service.ts';

export interface WorkerFlags extends LogFlags, MetricsFlags {
  readonly db?: string;
  readonly processes?: number;
}

/** Reports once it is taking batches. */
export async function worker(flags: WorkerFlags): Promise<Report> {
  const { processes = availableParallelism() } = flags;
  const url = workersDatabase(flags.db ?? true);
  const running = await startWorker({ db: url, processes, log: processLog(flags), metrics: metricsAddressIn(flags) });
  closeOnSignal(running);
  const [db, { version, metricsPort }] = [nameOfDatabase(url), running];
  return {
    json: { db, processes, metricsPort, manafold: version },
    lines: [
      ['The worker is ready, on ', styled('bold', db)],
      styled('dim', `It plays for Manafold ${version} alone, ${processes} at a time. Ctrl+C stops it.`),
    ],
  };
}

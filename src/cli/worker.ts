import { availableParallelism } from 'node:os';
import { startWorker } from '../server/lab/worker.ts';
import { nameOfDatabase } from '../server/store/open.ts';
import { styled } from '../terminal/ink.ts';
import { noteFault, workersDatabase } from './lab-database.ts';
import { printNotes, type Report } from './output.ts';

export interface WorkerFlags {
  readonly db?: string;
  readonly processes?: number;
}

function noteOtherVersion(theirs: string, own: string): void {
  const message = `This worker is of Manafold ${own}, and may not play the runs of Manafold ${theirs} in its database.`;
  printNotes([{ message, hint: 'Give workers, nodes and commands the same version.' }]);
}

/** Reports once it is taking batches. A second signal finds no listener, and so ends the process at once. */
export async function worker({ db: given, processes = availableParallelism() }: WorkerFlags): Promise<Report> {
  const url = workersDatabase(given ?? true);
  const { version, close } = await startWorker({
    db: url,
    processes,
    report: noteFault,
    onOtherVersion: noteOtherVersion,
  });
  const signals = ['SIGINT', 'SIGTERM'] as const;
  const stop = (): void => {
    for (const signal of signals) process.off(signal, stop);
    void close();
  };
  for (const signal of signals) process.on(signal, stop);
  const db = nameOfDatabase(url);
  return {
    json: { db, processes, manafold: version },
    lines: [
      ['The worker is ready, on ', styled('bold', db)],
      styled('dim', `It plays for Manafold ${version} alone, ${processes} at a time. Ctrl+C stops it.`),
    ],
  };
}

// The database through which commands and workers share the lab's games.
import { InputError } from '../input/input-error.ts';
import type { SpreadOptions } from '../server/lab/spread.ts';
import type { AnyRun } from '../server/lab/work.ts';
import { isPostgres } from '../server/store/open.ts';
import { printNotes } from './output.ts';

/** `true` stands for the one in the environment. What is refused is not shown, since it may hold a password. */
export function workersDatabase(given: string | true): string {
  const db = given === true ? process.env.MANAFOLD_DB : given;
  const hint = 'Give a postgres:// URL with --db, or in MANAFOLD_DB.';
  if (!db) throw new InputError({ message: 'No database is named.', hint });
  if (!isPostgres(db)) throw new InputError({ message: 'Workers need a PostgreSQL database.', hint });
  return db;
}

function noteFault(what: string, error: unknown): void {
  // A name with several addresses fails once for each.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  printNotes([{ message: `${what} (${cause instanceof Error ? cause.message : cause}).` }]);
}

function noteUnheeded(version: string): void {
  const hint = 'Start "manafold worker" of that version on the same database. The run waits; Ctrl+C stops it.';
  printNotes([{ message: `No worker of Manafold ${version} is taking this run.`, hint }]);
}

export async function onWorkers<Run extends AnyRun>(
  run: Run,
  db: string | true,
  options: Pick<SpreadOptions, 'gameMs' | 'signal' | 'onProgress'>,
): Promise<Run> {
  const { spread } = await import('../server/lab/spread.ts');
  await spread(run, { ...options, db: workersDatabase(db), report: noteFault, onUnheeded: noteUnheeded });
  return run;
}

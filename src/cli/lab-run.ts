// What the commands that have bots play for a report share.
import { availableParallelism } from 'node:os';
import { InputError, quote } from '../input/input-error.ts';
import type { RunOptions } from '../lab/index.ts';
import type { Globals } from './output.ts';
import { withProgress } from './progress.ts';

const MOST_USUAL_THREADS = 8;

/** The table that `--csv` asks for, which is the first if it names none. */
export function tableNamed<Table extends string>(
  csv: string | true | undefined,
  tables: readonly Table[],
  { json }: Globals,
): Table | undefined {
  if (csv === undefined) return undefined;
  if (json) throw new InputError('Give --csv or --json, not both.');
  const table = tables.find((each) => csv === true || each === csv);
  if (table !== undefined) return table;
  throw new InputError({
    message: `There is no table ${quote(String(csv))}.`,
    hint: `The tables are: ${tables.join(', ')}.`,
  });
}

export async function untilInterrupted<T>(
  unit: string,
  wanted: number | undefined,
  work: (options: RunOptions) => Promise<T>,
): Promise<T> {
  const threads = wanted ?? Math.min(MOST_USUAL_THREADS, availableParallelism());
  const interruption = new AbortController();
  const stop = (): void => interruption.abort();
  process.on('SIGINT', stop);
  try {
    return await withProgress(unit, (onProgress) => work({ threads, onProgress, signal: interruption.signal }));
  } finally {
    process.off('SIGINT', stop);
  }
}

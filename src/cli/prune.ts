import { InputError } from '../input/input-error.ts';
import { prune } from '../server/retention/prune.ts';
import { nameOfDatabase, visitStore } from '../server/store/open.ts';
import { chosenDatabase, type RetentionFlags, retentionIn } from './database.ts';
import { printNotes, type Report, tabulated } from './output.ts';

export interface PruneFlags extends RetentionFlags {
  readonly db?: string;
  readonly dryRun?: boolean;
}

export async function pruneDatabase(flags: PruneFlags): Promise<Report> {
  const { keepFinished, keepAbandoned, dryRun = false } = flags;
  if (keepFinished === undefined && keepAbandoned === undefined)
    throw new InputError({
      message: 'Nothing says what is old.',
      hint: 'Give --keep-finished, --keep-abandoned or both, each with a time such as 30d.',
    });
  const db = chosenDatabase(flags.db);
  const store = await visitStore(db);
  const pruned = await prune(store, retentionIn(flags), { isDryRun: dryRun }).finally(() => store.close());
  const { tables, events, editions, stocks, unreadable } = pruned;
  if (unreadable > 0) printNotes([{ message: `Tables and events that cannot be read, and are kept: ${unreadable}.` }]);
  const counts = Object.entries({
    'Finished tables': tables.finished,
    'Abandoned tables': tables.abandoned,
    'Finished events': events.finished,
    'Abandoned events': events.abandoned,
    'Unused editions of custom sets': editions,
    'Unused copies of real sets': stocks,
  });
  const heading = [`In ${nameOfDatabase(db)}`, dryRun ? 'Would be deleted' : 'Deleted'];
  return {
    json: { db: nameOfDatabase(db), dryRun, ...pruned },
    lines: tabulated([heading, ...counts.map(([what, count]) => [what, count.toLocaleString('en')])], 1),
  };
}

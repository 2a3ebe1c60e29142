import { existsSync, statSync } from 'node:fs';
import type { Catalog } from '../catalog/catalog.ts';
import { InputError, quote } from '../input/input-error.ts';
import { counted } from '../input/wording.ts';
import {
  BALANCE_TABLES,
  BalanceRun,
  balanceCsvLines,
  balancePlanOf,
  balanceReportOf,
  GAME_CPU_MS,
  runBalance,
} from '../lab/balance/index.ts';
import { type Booster, boostersIn } from '../limited/booster.ts';
import { boosterOf } from '../sets/booster.ts';
import { catalogWith } from '../sets/catalog.ts';
import { fingerprintOf } from '../sets/set.ts';
import { onWorkers } from './lab-database.ts';
import { tableNamed, untilInterrupted } from './lab-run.ts';
import { type Globals, printNotes, type Report } from './output.ts';
import { balanceSummary } from './set-balance-summary.ts';
import { userCatalog } from './user-catalog.ts';

export interface BalanceFlags {
  readonly drafts: number;
  readonly seed: string;
  readonly threads?: number;
  readonly db?: string | true;
  readonly csv?: string | true;
}

interface Drafted {
  readonly booster: Booster;
  readonly catalog: Catalog;
  readonly edition?: string;
  /** The cards of a file that could not be read. */
  readonly refused: readonly string[];
}

async function setInFile(file: string, base: Catalog): Promise<Drafted> {
  // The reader of rules text is slow to load.
  const { set, outcomes } = (await import('../sets/import-file.ts')).importSetFile(file);
  const refused = outcomes.filter(({ status }) => status === 'refused').map(({ name }) => name);
  const message = `The report leaves out ${counted(refused.length, 'card')} that cannot be read. "manafold set import" says why.`;
  if (refused.length > 0) printNotes([{ message }]);
  return { booster: boosterOf(set), catalog: catalogWith(base, set), edition: fingerprintOf(set), refused };
}

async function setNamed(named: string, catalog: Catalog): Promise<Drafted> {
  if (existsSync(named) && !statSync(named).isDirectory()) return setInFile(named, catalog);
  const boosters = boostersIn(catalog);
  const booster = boosters.find(({ set }) => set === named.toLowerCase());
  if (booster !== undefined) return { booster, catalog, refused: [] };
  throw new InputError({
    message: `${quote(named)} is neither a set's file nor the code of a set that can be drafted.`,
    hint: `The codes are: ${boosters.map(({ set }) => set).join(', ')}.`,
  });
}

export async function setBalance(named: string, flags: BalanceFlags, globals: Globals): Promise<Report> {
  const table = tableNamed(flags.csv, BALANCE_TABLES, globals);
  const { catalog, refused, ...set } = await setNamed(named, await userCatalog(globals));
  const plan = balancePlanOf({ ...set, drafts: flags.drafts, seed: flags.seed }, catalog);
  const { threads, db } = flags;
  const run = await untilInterrupted('games', threads, (options) =>
    db === undefined
      ? runBalance(plan, options)
      : onWorkers(new BalanceRun(plan), db, { ...options, gameMs: GAME_CPU_MS }),
  );
  const report = balanceReportOf(run);
  if (report.played < report.planned)
    printNotes([{ message: `Stopped after ${report.drafts} of ${plan.drafts} drafts.` }]);
  return {
    json: { ...report, leftOut: refused },
    lines: table === undefined ? balanceSummary(report) : [...balanceCsvLines(run, table)],
    isWrong: report.stopped.count > 0,
  };
}

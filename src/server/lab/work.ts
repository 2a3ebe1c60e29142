// A job's plan and yields, of either kind: how they are cut into batches, put together, and stored.
import { gunzipSync, gzipSync } from 'node:zlib';
import { type BalanceYield, joinBalanceYields, lostBalanceBatch } from '../../lab/balance/batch.ts';
import { type BalancePlan, GAMES_PER_DRAFT } from '../../lab/balance/plan.ts';
import { BalanceRun } from '../../lab/balance/run.ts';
import { type Batch, joinYields, lostBatch, type Yield } from '../../lab/batch.ts';
import { type Plan, withSharedCards } from '../../lab/plan.ts';
import { type Gathering, Run } from '../../lab/run.ts';
import { Versioned } from '../../language/versioned.ts';
import { readable } from '../refusal.ts';

export type AnyPlan = Plan | BalancePlan;
export type AnyYield = Yield | BalanceYield;
export type AnyRun = Gathering<AnyPlan, AnyYield>;

/** Enough to be worth a write to the database. One game of the `search` bot is. */
const GAMES_PER_BATCH = 10;
/** The first batch gives up so many games to be batches of their own, so that a job soon has something to show. */
const SINGLE_GAMES = 4;

export interface Work {
  readonly plan: AnyPlan;
  readonly batchSize: number;
  /** The processor time of one game. */
  readonly gameMs: number;
}

export const LAB_WORK = new Versioned<Work>({
  noun: 'test',
  fields: ['plan', 'batchSize', 'gameMs'],
  steps: [],
  holdsLanguage: true,
});
export const LAB_YIELD = new Versioned<AnyYield>({ noun: "test's result", fields: ['games'], steps: [] });

interface Kind {
  newRun(): AnyRun;
  lost(batch: Batch, problem: string): AnyYield;
  join(yields: readonly AnyYield[]): AnyYield;
}

export function kindOf(plan: AnyPlan): Kind {
  return 'booster' in plan
    ? { newRun: () => new BalanceRun(plan), lost: lostBalanceBatch, join: joinBalanceYields }
    : { newRun: () => new Run(plan), lost: (batch, problem) => lostBatch(plan, batch, problem), join: joinYields };
}

export function workOf(plan: AnyPlan, gameMs: number): Work {
  if ('booster' in plan) return { plan, gameMs, batchSize: GAMES_PER_DRAFT };
  return { plan, gameMs, batchSize: plan.bot === 'search' ? 1 : GAMES_PER_BATCH };
}

function countSingles({ plan, batchSize }: Work): number {
  return Math.min(SINGLE_GAMES, batchSize - 1, plan.games - 1);
}

export function countBatches(work: Work): number {
  return countSingles(work) + Math.ceil(work.plan.games / work.batchSize);
}

export function gamesOf(work: Work, batch: number): Batch {
  const singles = countSingles(work);
  const startOf = (each: number): number => (each <= singles ? each : (each - singles) * work.batchSize);
  return { from: startOf(batch), to: Math.min(work.plan.games, startOf(batch + 1)) };
}

export function makeWork(work: Work): Uint8Array {
  return gzipSync(LAB_WORK.make(work), { level: 1 });
}

export function parseWork(bytes: Uint8Array): Work {
  const { plan, ...rest } = readable(() => LAB_WORK.parse(() => gunzipSync(bytes).toString()));
  return { ...rest, plan: 'booster' in plan ? plan : withSharedCards(plan) };
}

export function makeYield(yielded: AnyYield): Uint8Array {
  return gzipSync(LAB_YIELD.make(yielded));
}

export function parseYield(bytes: Uint8Array): AnyYield {
  return readable(() => LAB_YIELD.parse(() => gunzipSync(bytes).toString()));
}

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

export interface Work {
  readonly plan: AnyPlan;
  readonly batchSize: number;
  /** The processor time of one game. */
  readonly gameMs: number;
}

export const LAB_WORK = new Versioned<Work>({ noun: 'test', fields: ['plan', 'batchSize', 'gameMs'], steps: [] });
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

export function countBatches({ plan, batchSize }: Work): number {
  return Math.ceil(plan.games / batchSize);
}

export function gamesOf({ plan, batchSize }: Work, batch: number): Batch {
  return { from: batch * batchSize, to: Math.min(plan.games, (batch + 1) * batchSize) };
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

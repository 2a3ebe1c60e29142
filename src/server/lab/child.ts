// The lab's own process. It answers each message with one message, and ends when the server's does.
import { type BalanceYield, playBalanceBatch } from '../../lab/balance/batch.ts';
import type { BalancePlan } from '../../lab/balance/plan.ts';
import { type Batch, playBatch, type Yield } from '../../lab/batch.ts';
import type { Plan } from '../../lab/plan.ts';
import type { TrialId } from '../../lab/trial.ts';
import { writeLabReplay } from './replay.ts';

export type AnyPlan = Plan | BalancePlan;
export type AnyYield = Yield | BalanceYield;
export type Task = { readonly batch: Batch } | { readonly replay: TrialId };

export interface Order {
  /** Absent if it is that of the order before. */
  readonly plan?: AnyPlan;
  readonly task: Task;
  /** For each game. */
  readonly cpuMs: number;
}

let plan: AnyPlan | undefined;

function carryOut({ task, cpuMs, ...order }: Order): AnyYield | Uint8Array {
  plan = order.plan ?? plan;
  if (plan === undefined) throw new Error('The first order has no plan.');
  if ('batch' in task)
    return 'booster' in plan ? playBalanceBatch(plan, task.batch, cpuMs) : playBatch(plan, task.batch, { cpuMs });
  if ('booster' in plan) throw new Error('A balance report has no replays.');
  return writeLabReplay(plan, task.replay, cpuMs);
}

// A send fails only if the server has gone, and then there is nobody to tell.
process.on('message', (order: Order) => process.send?.(carryOut(order), () => {}));
// Ctrl+C reaches every process of the terminal, and the server ends this one itself.
process.on('SIGINT', () => {});

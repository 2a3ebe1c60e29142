// The lab's own process. It answers each message with one message, and ends when the server's does.
import { playBalanceBatch } from '../../lab/balance/batch.ts';
import { type Batch, playBatch } from '../../lab/batch.ts';
import type { TrialId } from '../../lab/trial.ts';
import { writeLabReplay } from './replay.ts';
import type { AnyPlan, AnyYield } from './work.ts';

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
// Ctrl+C and a service manager signal every process of the group, and the server ends this one itself.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

// The lab's own process. It answers each message with one message, and ends when the server's does.
import { type Batch, playBatch, type Yield } from '../../lab/batch.ts';
import type { Plan } from '../../lab/plan.ts';
import type { TrialId } from '../../lab/trial.ts';
import { writeLabReplay } from './replay.ts';

export type Task = { readonly batch: Batch } | { readonly replay: TrialId };

export interface Order {
  /** Absent if it is that of the order before. */
  readonly plan?: Plan;
  readonly task: Task;
  /** For each game. */
  readonly cpuMs: number;
}

let plan: Plan | undefined;

function carryOut({ task, cpuMs, ...order }: Order): Yield | Uint8Array {
  plan = order.plan ?? plan;
  if (plan === undefined) throw new Error('The first order has no plan.');
  return 'batch' in task ? playBatch(plan, task.batch, { cpuMs }) : writeLabReplay(plan, task.replay, cpuMs);
}

// A send fails only if the server has gone, and then there is nobody to tell.
process.on('message', (order: Order) => process.send?.(carryOut(order), () => {}));
// Ctrl+C reaches every process of the terminal, and the server ends this one itself.
process.on('SIGINT', () => {});

import { workerData } from 'piscina';
import type { Batch } from '../batch.ts';
import { type BalanceYield, playBalanceBatch } from './batch.ts';

export default function play(batch: Batch): BalanceYield {
  return playBalanceBatch(workerData.plan, batch, workerData.cpuMs);
}

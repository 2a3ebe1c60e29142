import { workerData } from 'piscina';
import { type Batch, playBatch, type Yield } from './batch.ts';

export default function play(batch: Batch): Yield {
  return playBatch(workerData, batch);
}

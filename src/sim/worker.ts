import { parentPort } from 'node:worker_threads';
import { workerData } from 'piscina';
import { type Batch, batchPlayer } from './batch.ts';
import type { Tally } from './tally.ts';

const play: (batch: Batch) => Tally = batchPlayer(workerData);
parentPort?.postMessage('ready');

export default play;

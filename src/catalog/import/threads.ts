import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { threadEntry } from '../thread-entry.ts';
import judgeAll, { type Docket, type Judgement } from './judge.ts';

/** Threads load the built file, so they work from `dist/` alone. */
const WORKER = new URL('./judge.js', import.meta.url).href;
const BATCH = 200;
/** Each holds its own grammar and heap, and memory matters more than the last seconds. */
const MOST_THREADS = 4;
/** Nearly all that reading allocates is soon dropped, and in a young heap this large it is never copied. */
const YOUNG_HEAP_MB = 96;
/** With fewer cards, starting a thread costs more than it saves. */
const CARDS_PER_THREAD = 1000;

export function usualThreads(cards: number): number {
  return Math.max(1, Math.min(availableParallelism(), MOST_THREADS, Math.floor(cards / CARDS_PER_THREAD)));
}

async function openPool(
  threads: number,
): Promise<{ run(docket: Docket): Promise<Judgement[]>; destroy(): Promise<void> }> {
  if (threads === 1) return { run: (docket) => setImmediate(docket).then(judgeAll), destroy: () => Promise.resolve() };
  const { Piscina } = await import('piscina');
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_HEAP_MB };
  return new Piscina<Docket, Judgement[]>({
    ...threadEntry(WORKER),
    minThreads: threads,
    maxThreads: threads,
    resourceLimits,
  });
}

/** In the order of the cards, and the same on any number of threads. One thread is the calling one. */
export async function judgeOnThreads(
  { cards, findsObstacles }: Docket,
  threads: number,
  onProgress?: (done: number) => void,
): Promise<Judgement[]> {
  const pool = await openPool(threads);
  const batches: Judgement[][] = [];
  let [next, done] = [0, 0];

  async function judgeBatches(): Promise<void> {
    while (next * BATCH < cards.length) {
      const index = next++;
      const judged = await pool.run({ cards: cards.slice(index * BATCH, (index + 1) * BATCH), findsObstacles });
      batches[index] = judged;
      done += judged.length;
      onProgress?.(done);
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, judgeBatches));
    return batches.flat();
  } finally {
    await pool.destroy();
  }
}

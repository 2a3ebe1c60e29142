// A designer's card is untrusted, so it is read, validated and printed on a thread that can be stopped.
import { Piscina } from 'piscina';
import { packagePath } from '../../catalog/package-files.ts';
import { threadEntry } from '../../catalog/thread-entry.ts';
import type { StudioRequest, StudioReview } from '../../protocol/wire/studio.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';

const IDLE_THREAD_MS = 10 * 60_000;
const THREAD_HEAP_MB = 512;

export interface StudioThread {
  /** A request that is no longer wanted when its turn comes is not read. */
  review(request: StudioRequest, isWanted: () => boolean): Promise<StudioReview>;
  close(): Promise<void>;
}

export function openStudioThread({ limits, report }: Pick<House, 'limits' | 'report'>): StudioThread {
  const pool = new Piscina<StudioRequest, StudioReview>({
    // A thread cannot load TypeScript, so even a server that runs from source uses the built worker.
    ...threadEntry(packagePath('dist/server/studio/worker.js')),
    minThreads: 0,
    maxThreads: 1,
    // Otherwise the thread would sleep between cards, and could not prepare its phrasebook then.
    atomics: 'disabled',
    idleTimeout: IDLE_THREAD_MS,
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
  });
  pool.on('error', (error) => report("The studio's thread failed", error));
  // The queue is kept here, so that a card's time runs only from its turn.
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let isClosed = false;

  async function run(request: StudioRequest, isWanted: () => boolean): Promise<StudioReview> {
    const signal = AbortSignal.timeout(limits.studioReviewMs);
    try {
      if (!isClosed && isWanted()) return await pool.run(request, { signal });
    } catch (error) {
      if (signal.aborted)
        throw new Refusal('malformed', `Reading this card took more than ${limits.studioReviewMs / 1000} seconds.`, [
          'Shorten its longest sentence.',
        ]);
      if (!isClosed) throw error;
    } finally {
      waiting--;
    }
    throw new Refusal('stale', 'The card was not read.');
  }

  return {
    async review(request, isWanted) {
      if (waiting >= limits.studioReviews)
        throw new Refusal('rate', 'The server is busy reading other cards. Try again in a moment.');
      waiting++;
      const reviewed = last.then(() => run(request, isWanted));
      last = reviewed.catch(() => {});
      return reviewed;
    },
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}

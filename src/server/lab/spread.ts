// A run from the command line, played by whoever takes batches from a database's queue.
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../input/input-error.ts';
import type { RunOptions } from '../../lab/index.ts';
import type { House } from '../house.ts';
import { LIMITS } from '../limits.ts';
import { newId } from '../secrets.ts';
import { unopenable } from '../store/migrate.ts';
import { nameOfDatabase, openStore } from '../store/open.ts';
import { Follower } from './follower.ts';
import { Foreman } from './foreman.ts';
import { type AnyRun, countBatches, makeWork, workOf } from './work.ts';
import { persistently, type Workshop, workshopOf } from './workshop.ts';

const LOOK_MS = 200;
/** Three beats, in each of which any idle worker would have taken a batch. */
const UNHEEDED_MS = 3 * LIMITS.beatMs;

export interface SpreadOptions extends Omit<RunOptions, 'threads'> {
  /** A PostgreSQL URL. */
  readonly db: string;
  /** The processor time of one game. */
  readonly gameMs: number;
  readonly report: House['report'];
  /** Each time that the run comes to wait with no worker of this version playing anything. */
  readonly onUnheeded: (version: string) => void;
}

async function watch(shop: Workshop, id: string, follower: Follower, options: SpreadOptions): Promise<void> {
  const { store, version } = shop;
  const { run } = follower;
  let heededAt = performance.now();
  let hasSaid = false;
  let isGone = false;
  const look = persistently(shop, 'The database cannot be read, and the run waits for it', async () => {
    const before = run.played;
    const job = await store.labJob(id);
    isGone = job === null || !(await follower.catchUp(job));
    options.onProgress?.(run.played, run.plan.games);
    if (run.played > before || (await store.labQueue.isBusy())) heededAt = performance.now();
    const isUnheeded = performance.now() - heededAt > UNHEEDED_MS;
    if (isUnheeded && !hasSaid) options.onUnheeded(version);
    hasSaid = isUnheeded;
  });
  while (run.played < run.plan.games && !options.signal?.aborted) {
    await sleep(LOOK_MS);
    await look();
    if (isGone) throw new InputError('This command was out of touch for so long that the database dropped its run.');
  }
}

/** Fills the run, as playing it here would. Nothing of it stays in the database. */
export async function spread(run: AnyRun, options: SpreadOptions): Promise<void> {
  const { db, report } = options;
  const store = await openStore(db);
  const shop = workshopOf({ store, limits: LIMITS, report });
  const [id, work] = [newId(), workOf(run.plan, options.gameMs)];
  const line = `command/${id}`;
  const job = { id, line, version: shop.version, ownerHash: null, clientHash: null, batches: countBatches(work) };
  const foreman = new Foreman(shop, { name: line, jobMs: Number.POSITIVE_INFINITY });
  try {
    await store.addLabJob({ ...job, plan: makeWork(work) }).catch((error) => {
      throw unopenable(nameOfDatabase(db), error);
    });
    await foreman.soon();
    await watch(shop, id, new Follower(store, run), options);
  } finally {
    await foreman.stop();
    // If these fail, the next foreman finds the job untended.
    await store.labQueue
      .withdraw(id)
      .then(() => store.deleteLabJob(id))
      .catch(() => {});
    await store.close();
  }
}

// A process that only plays the lab's batches.
import { Chore } from '../cluster/chore.ts';
import type { House } from '../house.ts';
import { LIMITS } from '../limits.ts';
import { openStore } from '../store/open.ts';
import { Bench } from './bench.ts';
import { Crew } from './crew.ts';
import { persistently, type Workshop, workshopOf } from './workshop.ts';

/** How long a worker that is stopping goes on with the batches that it has. */
const GRACE_MS = 5000;

export interface WorkerOptions {
  /** A PostgreSQL URL. */
  readonly db: string;
  readonly processes: number;
  readonly report: House['report'];
  /** Once for each other version of Manafold whose runs it finds, and may not play. */
  readonly onOtherVersion: (theirs: string, own: string) => void;
}

export interface RunningWorker {
  readonly version: string;
  close(): Promise<void>;
}

function lookOut(shop: Workshop, onOtherVersion: WorkerOptions['onOtherVersion']): Chore {
  const known = new Set([shop.version]);
  const look = async (): Promise<void> => {
    for (const { version } of await shop.store.openLabJobs()) {
      if (!known.has(version)) onOtherVersion(version, shop.version);
      known.add(version);
    }
  };
  return new Chore(persistently(shop, "The lab's jobs could not be read", look), shop.limits.beatMs);
}

export async function startWorker({ db, processes, report, onOtherVersion }: WorkerOptions): Promise<RunningWorker> {
  const store = await openStore(db);
  // It has no tables to make way for.
  const shop = workshopOf({ store, limits: { ...LIMITS, labNiceness: 0 }, report });
  const benches = Array.from({ length: processes }, () => new Bench(shop));
  const crew = new Crew(shop, benches);
  const lookout = lookOut(shop, onOtherVersion);
  // Nothing else keeps the process alive while the database is away.
  const alive = setInterval(() => {}, GRACE_MS);
  void crew.soon();
  return {
    version: shop.version,
    async close() {
      await Promise.all([crew.stop(GRACE_MS), lookout.stop()]);
      for (const bench of benches) bench.clear();
      await store.close();
      clearInterval(alive);
    },
  };
}

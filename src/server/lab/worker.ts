// A process that only plays the lab's batches.
import type { House } from '../house.ts';
import { LIMITS } from '../limits.ts';
import { openStore } from '../store/open.ts';
import { Bench } from './bench.ts';
import { Crew } from './crew.ts';
import { workshopOf } from './workshop.ts';

/** How long a worker that is stopping goes on with the batches that it has. */
const GRACE_MS = 5000;

export interface WorkerOptions {
  /** A PostgreSQL URL. */
  readonly db: string;
  readonly processes: number;
  readonly report: House['report'];
}

export interface RunningWorker {
  readonly version: string;
  close(): Promise<void>;
}

export async function startWorker({ db, processes, report }: WorkerOptions): Promise<RunningWorker> {
  const store = await openStore(db);
  // It has no tables to make way for.
  const shop = workshopOf({ store, limits: { ...LIMITS, labNiceness: 0 }, report });
  const benches = Array.from({ length: processes }, () => new Bench(shop));
  const crew = new Crew(shop, benches);
  // Nothing else keeps the process alive while the database is away.
  const alive = setInterval(() => {}, GRACE_MS);
  void crew.soon();
  return {
    version: shop.version,
    async close() {
      await crew.stop(GRACE_MS);
      for (const bench of benches) bench.clear();
      await store.close();
      clearInterval(alive);
    },
  };
}

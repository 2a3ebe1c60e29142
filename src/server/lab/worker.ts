// A process that only plays the lab's batches.
import { Chore } from '../cluster/chore.ts';
import { LIMITS } from '../limits.ts';
import { FaultLog } from '../running/fault-log.ts';
import type { Log } from '../running/log.ts';
import { nameOfDatabase, openStore } from '../store/open.ts';
import { Bench } from './bench.ts';
import { Crew } from './crew.ts';
import { persistently, type Workshop, workshopOf } from './workshop.ts';

/** How long a worker that is stopping goes on with the batches that it has. */
const GRACE_MS = 5000;

export interface WorkerOptions {
  /** A PostgreSQL URL. */
  readonly db: string;
  readonly processes: number;
  readonly log: Log;
}

export interface RunningWorker {
  readonly version: string;
  close(): Promise<void>;
}

/** Warns once of each other version of Manafold whose runs it finds. */
function lookOut(shop: Workshop, log: Log): Chore {
  const known = new Set([shop.version]);
  const look = async (): Promise<void> => {
    for (const { version } of await shop.store.openLabJobs()) {
      if (!known.has(version))
        log.warn(
          { version: shop.version, otherVersion: version },
          'Runs of another version are left to its own workers',
        );
      known.add(version);
    }
  };
  return new Chore(persistently(shop, "The lab's jobs could not be read", look), shop.limits.beatMs);
}

export async function startWorker({ db, processes, log }: WorkerOptions): Promise<RunningWorker> {
  const store = await openStore(db);
  const faults = new FaultLog(log);
  const report = (what: string, error: unknown): void => faults.report(what, error);
  // It has no tables to make way for.
  const shop = workshopOf({ store, limits: { ...LIMITS, labNiceness: 0 }, report });
  const benches = Array.from({ length: processes }, () => new Bench(shop));
  const crew = new Crew(shop, benches);
  const lookout = lookOut(shop, log);
  // Nothing else keeps the process alive while the database is away.
  const alive = setInterval(() => {}, GRACE_MS);
  let closing: Promise<void> | undefined;
  const shutDown = async (): Promise<void> => {
    log.info('Stopping');
    await Promise.all([crew.stop(GRACE_MS), lookout.stop()]);
    for (const bench of benches) bench.clear();
    await store.close();
    clearInterval(alive);
    faults.flush();
    log.info('Stopped');
  };
  void crew.soon();
  log.info({ version: shop.version, processes, database: nameOfDatabase(db) }, 'Started');
  return {
    version: shop.version,
    close() {
      closing ??= shutDown();
      return closing;
    },
  };
}

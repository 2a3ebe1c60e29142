// A process that only plays the lab's batches.
import { Chore } from '../cluster/chore.ts';
import { LIMITS } from '../limits.ts';
import type { Log } from '../running/log.ts';
import { type MetricsAddress, type MetricsPort, openMetricsPort } from '../running/metrics-port.ts';
import { timedStore } from '../running/timed-store.ts';
import { openWatch } from '../running/watch.ts';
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
  /** Where it answers Prometheus and the probes. Default: nowhere. */
  readonly metrics?: MetricsAddress;
}

export interface RunningWorker {
  readonly version: string;
  readonly metricsPort: number | null;
  close(): Promise<void>;
}

/** Warns once of each other version of Manafold whose runs it finds. */
function lookOut(shop: Workshop, log: Log, onAnswer: () => void): Chore {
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
    onAnswer();
  };
  return new Chore(persistently(shop, "The lab's jobs could not be read", look), shop.limits.beatMs);
}

export async function startWorker({ db, processes, log, metrics: address }: WorkerOptions): Promise<RunningWorker> {
  const { metrics, report, flush } = openWatch(log);
  const store = timedStore(await openStore(db), metrics);
  let closing: Promise<void> | undefined;
  let answeredAt = performance.now();
  const whyUnready = (): string | null => {
    if (closing !== undefined) return 'stopping';
    return performance.now() - answeredAt > LIMITS.leaseMs ? 'database' : null;
  };
  metrics.gauge('ready', '1 while /readyz says so.', () => Number(whyUnready() === null));
  let port: MetricsPort | undefined;
  try {
    port = address && (await openMetricsPort(metrics, address, whyUnready));
  } catch (error) {
    await store.close();
    throw error;
  }
  // It has no tables to make way for.
  const shop = workshopOf({ store, limits: { ...LIMITS, labNiceness: 0 }, report });
  const benches = Array.from({ length: processes }, () => new Bench(shop));
  const crew = new Crew(shop, benches);
  const lookout = lookOut(shop, log, () => {
    answeredAt = performance.now();
  });
  // Nothing else keeps the process alive while the database is away.
  const alive = setInterval(() => {}, GRACE_MS);
  const shutDown = async (): Promise<void> => {
    log.info('Stopping');
    await Promise.all([crew.stop(GRACE_MS), lookout.stop()]);
    for (const bench of benches) bench.clear();
    await Promise.all([store.close(), port?.close()]);
    clearInterval(alive);
    flush();
    log.info('Stopped');
  };
  void crew.soon();
  log.info({ version: shop.version, processes, metricsPort: port?.port, database: nameOfDatabase(db) }, 'Started');
  return {
    version: shop.version,
    metricsPort: port?.port ?? null,
    close() {
      closing ??= shutDown();
      return closing;
    },
  };
}

// The lab's batches in pg-boss, which has a queue for each version of Manafold.
import { createHash } from 'node:crypto';
import PgBoss from 'pg-boss';
import { packageManifest } from '../../catalog/package-files.ts';
import type { BatchQueue, JobBatch } from './lab-store.ts';

/** Games are played in a process apart, so no batch can be what kills its takers. */
const REDELIVERIES = 1_000_000;
/** With none of its timers and no connection of its own, it has nothing to stop, and nothing to mend after an outage. */
const PASSIVE = { supervise: false, schedule: false };

function queueName(): string {
  return `manafold-lab-${packageManifest().version}`;
}

/** A UUID that is the same at every offer, and sorts a job's batches in their order. */
function idOf({ job, batch }: JobBatch): string {
  return createHash('sha256').update(job).digest('hex').slice(0, 24) + batch.toString(16).padStart(8, '0');
}

/** The caller holds a lock that keeps out any other process that is starting. */
export async function installBoss(db: PgBoss.Db): Promise<void> {
  const boss = await new PgBoss({ db, ...PASSIVE }).start();
  await boss.createQueue(queueName());
}

export function bossQueue(db: PgBoss.Db): BatchQueue {
  const boss = new PgBoss({ db, ...PASSIVE, migrate: false });
  const name = queueName();
  return {
    async offer({ job, batches, isUrgent, leaseMs }) {
      const terms = { name, priority: Number(isUrgent), retryLimit: REDELIVERIES };
      const expireInSeconds = Math.ceil(leaseMs / 1000);
      await boss.expire();
      await boss.insert(
        batches.map((batch) => ({ ...terms, expireInSeconds, id: idOf({ job, batch }), data: { job, batch } })),
      );
    },
    async take() {
      // `fetch` would pass off a failure as an empty queue.
      let asked: ReturnType<PgBoss.Db['executeSql']> | undefined;
      const executeSql: PgBoss.Db['executeSql'] = (text, values) => {
        asked = db.executeSql(text, values);
        return asked;
      };
      const [taken] = await boss.fetch<JobBatch>(name, { db: { executeSql } });
      await asked;
      return taken?.data ?? null;
    },
    async renew(batches) {
      // pg-boss 10 has no heartbeat, and counts a lease from this column.
      const renewal = "update pgboss.job set started_on = now() where name = $1 and id = $2 and state = 'active'";
      for (const batch of batches) await db.executeSql(renewal, [name, idOf(batch)]);
    },
    async drop(batch) {
      await boss.deleteJob(name, idOf(batch));
    },
    async withdraw(job) {
      await db.executeSql("delete from pgboss.job where data->>'job' = $1", [job]);
    },
    async isBusy() {
      const taken = "select 1 from pgboss.job where name = $1 and state = 'active' limit 1";
      return (await db.executeSql(taken, [name])).rows.length > 0;
    },
  };
}

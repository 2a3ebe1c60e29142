import { type Kysely, type SelectQueryBuilder, sql } from 'kysely';
import type { JobBatch, LabJobHead, LabStore, NewLabJob } from './lab-store.ts';
import { bufferOf, type Now, type Schema } from './schema.ts';

type Db = Kysely<Schema>;

function heads(db: Db, now: Now): SelectQueryBuilder<Schema, 'lab_jobs', LabJobHead> {
  return db
    .selectFrom('lab_jobs')
    .select(['id', 'line', 'version', 'batches', 'arrived', 'ending', 'spent_ms as spentMs'])
    .select(['owner_hash as ownerHash', 'client_hash as clientHash', sql<number>`${now} - tended_at`.as('untendedMs')]);
}

function openJobs(db: Db, now: Now): Promise<LabJobHead[]> {
  return heads(db, now).where('ending', 'is', null).orderBy('number').execute();
}

async function add(db: Db, now: Now, job: NewLabJob, beside?: readonly string[]): Promise<boolean> {
  const { id, line, version, batches } = job;
  // The counter's one row is also the lock on adding.
  const next = db
    .insertInto('lab_counter')
    .values({ id: 1, jobs: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ jobs: sql`lab_counter.jobs + 1` }));
  const { jobs: number } = await next.returning('jobs').executeTakeFirstOrThrow();
  if (beside !== undefined && (await openJobs(db, now)).some(({ id }) => !beside.includes(id))) return false;
  const hashes = { owner_hash: job.ownerHash, client_hash: job.clientHash };
  await db
    .insertInto('lab_jobs')
    .values({ id, number, line, version, batches, ...hashes, arrived: 0, spent_ms: 0, tended_at: now })
    .execute();
  await db
    .insertInto('lab_plans')
    .values({ job: id, body: bufferOf(job.plan) })
    .execute();
  return true;
}

/** One by one and oldest first, so that two nodes cannot deadlock. */
async function tend(db: Db, now: Now, ids: readonly string[], mostMs: number): Promise<void> {
  const spent = sql<number>`spent_ms + case when ${now} - tended_at < ${mostMs} then ${now} - tended_at else ${mostMs} end`;
  for (const [place, id] of ids.entries())
    await db
      .updateTable('lab_jobs')
      .set({ tended_at: now, ...(place === 0 && { spent_ms: spent }) })
      .where('id', '=', id)
      .execute();
}

async function remove(db: Db, id: string): Promise<void> {
  await db.deleteFrom('lab_jobs').where('id', '=', id).execute();
  await db.deleteFrom('lab_plans').where('job', '=', id).execute();
  await db.deleteFrom('lab_yields').where('job', '=', id).execute();
}

async function outworn(db: Db, now: Now, kept: number, keptMs: number): Promise<string[]> {
  const ended = await db
    .selectFrom('lab_jobs')
    .select(['id', 'client_hash', sql<number>`${now} - ended_at`.as('age')])
    .where('ending', 'is not', null)
    .orderBy('ended_at', 'desc')
    .orderBy('number', 'desc')
    .execute();
  const surplus = ended.filter((job) => job.client_hash !== null).slice(kept);
  return ended.filter((job) => job.age > keptMs || surplus.includes(job)).map(({ id }) => id);
}

async function isWanted(db: Db, { job, batch }: JobBatch, version: string): Promise<boolean> {
  const played = db.selectFrom('lab_yields').select('job').where('job', '=', job).where('batch', '=', batch);
  const open = db.selectFrom('lab_jobs').select('id').where('id', '=', job).where('ending', 'is', null);
  return (await open.where('version', '=', version).where('id', 'not in', played).execute()).length > 0;
}

async function saveYield(
  db: Db,
  now: Now,
  { job, batch }: JobBatch,
  version: string,
  body: Uint8Array,
): ReturnType<LabStore['saveYield']> {
  const update = db.updateTable('lab_jobs').where('id', '=', job);
  // A write that changes nothing is a lock in both databases.
  const head = await update.set({ arrived: sql`arrived` }).returning(['arrived', 'batches']).executeTakeFirst();
  if (head === undefined || !(await isWanted(db, { job, batch }, version))) return 'unwanted';
  const arrival = head.arrived + 1;
  const isLast = arrival === head.batches;
  await db
    .insertInto('lab_yields')
    .values({ job, batch, arrival, body: bufferOf(body) })
    .execute();
  await update.set({ arrived: arrival, ...(isLast && { ending: 'done', ended_at: now }) }).execute();
  return isLast ? 'last' : 'stored';
}

export function sqlLab(db: Db, now: Now): LabStore {
  const atomically = <T>(work: (transaction: Db) => Promise<T>): Promise<T> => db.transaction().execute(work);
  return {
    addLabJob: (job, beside) => atomically((transaction) => add(transaction, now, job, beside)),
    labJob: async (id) => (await heads(db, now).where('id', '=', id).executeTakeFirst()) ?? null,
    openLabJobs: () => openJobs(db, now),
    async labPlan(id) {
      const row = await db.selectFrom('lab_plans').select('body').where('job', '=', id).executeTakeFirst();
      return row === undefined ? null : bufferOf(row.body);
    },
    tendLabJobs: (ids, mostMs) => atomically((transaction) => tend(transaction, now, ids, mostMs)),
    async endLabJob(id, ending) {
      const update = db.updateTable('lab_jobs').set({ ending, ended_at: now });
      await update.where('id', '=', id).where('ending', 'is', null).execute();
    },
    deleteLabJob: (id) => atomically((transaction) => remove(transaction, id)),
    async forgetLabJobs(kept, keptMs) {
      for (const id of await outworn(db, now, kept, keptMs)) await atomically((transaction) => remove(transaction, id));
    },
    isBatchWanted: (batch, version) => isWanted(db, batch, version),
    saveYield: (batch, version, body) => atomically((transaction) => saveYield(transaction, now, batch, version, body)),
    async yieldsAfter(job, arrival, most) {
      const yields = db.selectFrom('lab_yields').select(['batch', 'arrival', 'body']).where('job', '=', job);
      const rows = await yields.where('arrival', '>', arrival).orderBy('arrival').limit(most).execute();
      return rows.map((row) => ({ ...row, body: bufferOf(row.body) }));
    },
  };
}

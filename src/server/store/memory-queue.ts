import type { BatchQueue, JobBatch } from './lab-store.ts';

function keyOf({ job, batch }: JobBatch): string {
  return `${job}/${batch}`;
}

/** For one process. Whoever takes a batch dies with the queue, so there are no leases; and it has only urgent work. */
export function memoryQueue(): BatchQueue {
  const entries = new Map<string, { readonly batch: JobBatch; isTaken: boolean }>();
  return {
    async offer({ job, batches }) {
      for (const batch of batches.map((number) => ({ job, batch: number })))
        if (!entries.has(keyOf(batch))) entries.set(keyOf(batch), { batch, isTaken: false });
    },
    async take() {
      const next = [...entries.values()].find(({ isTaken }) => !isTaken);
      if (next === undefined) return null;
      next.isTaken = true;
      return next.batch;
    },
    async renew() {},
    async drop(batch) {
      entries.delete(keyOf(batch));
    },
    async withdraw(job) {
      for (const [key, { batch }] of entries) if (batch.job === job) entries.delete(key);
    },
    isBusy: async () => [...entries.values()].some(({ isTaken }) => isTaken),
  };
}

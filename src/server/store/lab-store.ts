// What the lab asks of a database. The store says what has been played; the queue only shares out the rest.

export type JobEnding = 'done' | 'cancelled' | 'out_of_time';

export interface NewLabJob {
  readonly id: string;
  /** The jobs of one line are played one after another. */
  readonly line: string;
  /** Of Manafold. No other may play it. */
  readonly version: string;
  /** Both are null for a run from the command line, which no limit counts. */
  readonly ownerHash: string | null;
  readonly clientHash: string | null;
  readonly batches: number;
  readonly plan: Uint8Array;
}

export interface LabJobHead extends Omit<NewLabJob, 'plan'> {
  readonly ending: JobEnding | null;
  /** How many of its batches have a yield. */
  readonly arrived: number;
  /** While it was first in its line, and somebody tended that. */
  readonly spentMs: number;
  readonly untendedMs: number;
}

/** One batch of one job, numbered from 0. */
export interface JobBatch {
  readonly job: string;
  readonly batch: number;
}

export interface StoredYield {
  readonly batch: number;
  /** Counts a job's yields from 1, in the order in which they were stored. */
  readonly arrival: number;
  readonly body: Uint8Array;
}

export interface LabStore {
  /** With `beside`, it is added only if no other jobs than those are open. False if it was not. */
  addLabJob(job: NewLabJob, beside?: readonly string[]): Promise<boolean>;
  labJob(id: string): Promise<LabJobHead | null>;
  /** Those that have not ended, the oldest first. */
  openLabJobs(): Promise<LabJobHead[]>;
  labPlan(id: string): Promise<Uint8Array | null>;
  /** Charges the first for the time since they were last tended, up to `mostMs`. */
  tendLabJobs(ids: readonly string[], mostMs: number): Promise<void>;
  /** A job ends only once. */
  endLabJob(id: string, ending: JobEnding): Promise<void>;
  deleteLabJob(id: string): Promise<void>;
  /** Deletes ended jobs that are too old, and visitors' beyond the latest `kept`. */
  forgetLabJobs(kept: number, keptMs: number): Promise<void>;
  /** Its job is open and of this version, and it has no yield. */
  isBatchWanted(batch: JobBatch, version: string): Promise<boolean>;
  /** Stores nothing unless the batch is wanted. The last yield ends the job. */
  saveYield(batch: JobBatch, version: string, body: Uint8Array): Promise<'stored' | 'last' | 'unwanted'>;
  /** In order of arrival. */
  yieldsAfter(job: string, arrival: number, most: number): Promise<StoredYield[]>;
}

export interface Offer {
  readonly job: string;
  readonly batches: readonly number[];
  /** It goes before those that are not. */
  readonly isUrgent: boolean;
  /** A batch that is taken, and then not renewed for this long, can be taken again after the next offer. */
  readonly leaseMs: number;
}

/** Among the processes of one version of Manafold. It may lose a batch, or deliver one twice. */
export interface BatchQueue {
  /** Batches that are waiting or taken already stay as they are. */
  offer(offer: Offer): Promise<void>;
  take(): Promise<JobBatch | null>;
  renew(batches: readonly JobBatch[]): Promise<void>;
  /** Played or not. If not, it will be offered again. */
  drop(batch: JobBatch): Promise<void>;
  withdraw(job: string): Promise<void>;
  /** Somebody has taken a batch, of whichever job. */
  isBusy(): Promise<boolean>;
}

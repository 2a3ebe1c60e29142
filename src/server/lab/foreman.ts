// Keeps one line of jobs moving. All that it does may be done twice, so every node has one and none is in charge.
import { Chore } from '../cluster/chore.ts';
import type { LabJobHead } from '../store/lab-store.ts';
import { persistently, type Workshop } from './workshop.ts';

/** The most that one job has in the queue, and so about the most that it can have played in a beat. */
const BATCHES_OFFERED = 256;

interface Line {
  readonly name: string;
  /** For each job. */
  readonly jobMs: number;
  readonly afterRound?: () => Promise<void>;
}

export class Foreman {
  readonly #shop: Workshop;
  readonly #line: Line;
  readonly #chore: Chore;
  #lastRoundAt = Number.NEGATIVE_INFINITY;
  #inTouchSince = 0;

  constructor(shop: Workshop, line: Line) {
    this.#shop = shop;
    this.#line = line;
    const round = persistently(shop, "The lab's jobs could not be handed out", () => this.#round());
    this.#chore = new Chore(round, shop.limits.beatMs);
  }

  soon(): Promise<void> {
    return this.#chore.soon();
  }

  stop(): Promise<void> {
    return this.#chore.stop();
  }

  async #round(): Promise<void> {
    const { store, limits } = this.#shop;
    const open = await store.openLabJobs();
    const own = open.filter(({ line }) => line === this.#line.name);
    const ids = own.map(({ id }) => id);
    // A longer gap is downtime, which is not charged.
    if (ids.length > 0) await store.tendLabJobs(ids, limits.leaseMs);
    for (const job of own) if (await this.#advance(job)) break;
    if (this.#hasBeenInTouch()) for (const job of open) if (this.#isOrphan(job)) await this.#abandon(job);
    await this.#line.afterRound?.();
  }

  /** False if the job is over. */
  async #advance(job: LabJobHead): Promise<boolean> {
    const { store, archive, limits } = this.#shop;
    if (job.spentMs >= this.#line.jobMs) {
      await store.endLabJob(job.id, 'out_of_time');
      await store.labQueue.withdraw(job.id);
      return false;
    }
    const batches = (await archive.follow(job))?.missing(job, BATCHES_OFFERED) ?? [];
    if (batches.length === 0) return false;
    await store.labQueue.offer({ job: job.id, batches, isUrgent: job.clientHash !== null, leaseMs: limits.leaseMs });
    return true;
  }

  /** After an outage every job looks untended, until its own foreman has had time to come back. */
  #hasBeenInTouch(): boolean {
    const { leaseMs } = this.#shop.limits;
    const now = performance.now();
    if (now - this.#lastRoundAt > leaseMs) this.#inTouchSince = now;
    this.#lastRoundAt = now;
    return now - this.#inTouchSince > leaseMs;
  }

  /** Its command was killed, or no node of its version is left. Nodes of this version may only be restarting. */
  #isOrphan({ line, version, clientHash, untendedMs }: LabJobHead): boolean {
    if (line === this.#line.name || untendedMs <= this.#shop.limits.labOrphanMs) return false;
    return clientHash === null || version !== this.#shop.version;
  }

  async #abandon({ id, clientHash }: LabJobHead): Promise<void> {
    const { store } = this.#shop;
    await store.labQueue.withdraw(id);
    await (clientHash === null ? store.deleteLabJob(id) : store.endLabJob(id, 'cancelled'));
  }
}

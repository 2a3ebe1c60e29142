// Stored jobs as this process has read them. Any of them can be read again.
import type { LabJobHead, LabStore } from '../store/lab-store.ts';
import { Follower } from './follower.ts';
import { kindOf, parseWork, type Work } from './work.ts';

const IN_MEMORY = 12;

interface Entry {
  readonly work: Work;
  readonly follower: Follower;
}

export class Archive {
  readonly #store: LabStore;
  /** The one that was used last comes last. */
  readonly #entries = new Map<string, Entry>();

  constructor(store: LabStore) {
    this.#store = store;
  }

  /** Null if there is no such job. */
  async work(id: string): Promise<Work | null> {
    return (await this.#entry(id))?.work ?? null;
  }

  /** It has at least the yields that the head counts. Null if the job has been deleted. */
  async follow(head: LabJobHead): Promise<Follower | null> {
    const entry = await this.#entry(head.id);
    return entry !== null && (await entry.follower.catchUp(head)) ? entry.follower : null;
  }

  async #entry(id: string): Promise<Entry | null> {
    const bytes = this.#entries.has(id) ? null : await this.#store.labPlan(id);
    const entry = this.#entries.get(id) ?? (bytes && this.#opened(bytes));
    if (entry === null) return null;
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    for (const old of [...this.#entries.keys()].slice(0, -IN_MEMORY)) this.#entries.delete(old);
    return entry;
  }

  #opened(bytes: Uint8Array): Entry {
    const work = parseWork(bytes);
    return { work, follower: new Follower(this.#store, kindOf(work.plan).newRun()) };
  }
}

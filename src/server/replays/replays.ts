// The change that ends a game stores its replay's id. The replay is written afterwards, on another thread and by any
// node, from what the database holds: so no table waits for it, and a crash in between loses nothing.

import { Piscina } from 'piscina';
import { packagePath } from '../../catalog/package-files.ts';
import { threadEntry } from '../../catalog/thread-entry.ts';
import { Chore } from '../cluster/chore.ts';
import type { House } from '../house.ts';
import { Refusal, stopping } from '../refusal.ts';
import { parseRecord } from '../table/stored-record.ts';
import type { Footage } from './worker.ts';

const IDLE_THREAD_MS = 60_000;
const IDS_AT_ONCE = 100;
/** A sixth of the default, since nobody waits on this thread's collections. */
const YOUNG_HEAP_MB = 8;

export class Replays {
  readonly #house: House;
  readonly #chore: Chore;
  readonly #writing = new Map<string, Promise<Uint8Array>>();
  /** This process does not try these again. Their moves stay, for a release that can. */
  readonly #failed = new Map<string, Refusal>();
  readonly #pool = new Piscina<Footage, Uint8Array | string>({
    ...threadEntry(packagePath('dist/server/replays/worker.js')),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_MS,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  #isClosed = false;

  constructor(house: House) {
    const { node, report, limits } = house;
    this.#house = house;
    this.#pool.on('error', (error) => report("The replays' thread failed", error));
    // The node says so itself when the database is away.
    const failed = (error: unknown): void => {
      if (node.isInTouch && !this.#isClosed) report('Replays could not be stored', error);
    };
    this.#chore = new Chore(() => this.#catchUp().catch(failed), limits.leaseMs);
  }

  /** Compressed; null if there is none. One that has not been written yet is written now. */
  async read(id: string): Promise<Uint8Array | null> {
    const stored = await this.#house.store.replay(id);
    if (stored === null || 'body' in stored) return stored?.body ?? null;
    const writing = this.#writing.get(id) ?? this.#write(id, stored.record).finally(() => this.#writing.delete(id));
    this.#writing.set(id, writing);
    return writing;
  }

  /** Begins on what dead nodes have left unwritten. */
  resume(): void {
    void this.#chore.soon();
  }

  /** What is unwritten stays so, for the next node. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#pool.destroy(), this.#chore.stop()]);
  }

  /** One at a time, so that one which somebody asks for is never far back in the queue. */
  async #catchUp(): Promise<void> {
    const { store, node } = this.#house;
    for (const id of await store.unwrittenReplays(node.id, IDS_AT_ONCE + this.#failed.size)) {
      if (this.#isClosed) return;
      if (this.#failed.has(id)) continue;
      await this.read(id).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        this.#failed.set(id, error);
      });
    }
  }

  async #write(id: string, text: string): Promise<Uint8Array> {
    const { store, quotas } = this.#house;
    const record = parseRecord(text);
    const refusal = this.#failed.get(id);
    if (refusal !== undefined) throw refusal;
    const [moves, cards] = await Promise.all([store.moves(record.id, record.game), store.cards(record.id)]);
    const body = await this.#rendered(id, { record, moves, cards });
    const opener = await quotas.openerOf(record.event ?? record.id);
    if (await store.writeReplay(id, body)) opener.store(body.length);
    return body;
  }

  async #rendered(id: string, footage: Footage): Promise<Uint8Array> {
    if (this.#isClosed) throw stopping();
    const made = await this.#pool.run(footage).catch((error) => {
      if (this.#isClosed) throw stopping();
      this.#house.report(`A replay of table ${footage.record.id} could not be written`, error);
      return null;
    });
    if (made instanceof Uint8Array) return made;
    const refusal =
      made === null
        ? new Refusal('fault', 'A fault in Manafold keeps this replay from being shown.')
        : new Refusal('unreadable', made);
    this.#failed.set(id, refusal);
    throw refusal;
  }
}

import { mapPaced } from '../builder/paced.ts';
import type { LabJobHead, LabStore } from '../store/lab-store.ts';
import { type AnyRun, parseYield } from './work.ts';

const YIELDS_AT_ONCE = 200;

/** A stored job's yields, added up as far as they have been read. */
export class Follower {
  readonly run: AnyRun;
  readonly #store: LabStore;
  readonly #added = new Set<number>();

  /** `run` is empty. */
  constructor(store: LabStore, run: AnyRun) {
    this.#store = store;
    this.run = run;
  }

  /** False if the job was deleted meanwhile. Several calls may overlap. */
  async catchUp({ id, arrived }: LabJobHead): Promise<boolean> {
    while (this.#added.size < arrived) {
      const yields = await this.#store.yieldsAfter(id, this.#added.size, YIELDS_AT_ONCE);
      if (yields.length === 0) return false;
      await mapPaced(yields, ({ batch, body }) => {
        if (!this.#added.has(batch)) this.run.add(parseYield(body));
        this.#added.add(batch);
      });
    }
    return true;
  }

  /** The first batches that have no yield. */
  missing({ batches }: LabJobHead, most: number): number[] {
    const missing: number[] = [];
    for (let batch = 0; batch < batches && missing.length < most; batch++)
      if (!this.#added.has(batch)) missing.push(batch);
    return missing;
  }
}

import { Chore } from '../cluster/chore.ts';
import type { House } from '../house.ts';
import type { Retention } from './policy.ts';
import { prune } from './prune.ts';

/** Prunes a running server's database, once it has started and every `limits.pruneMs`. */
export class Pruner {
  readonly #stopping = new AbortController();
  readonly #chore: Chore | null;

  constructor({ store, limits, log, report }: House, retention: Retention = {}) {
    const pass = (): Promise<void> =>
      prune(store, retention, { signal: this.#stopping.signal }).then(
        (pruned) => log.info(pruned, 'Pruned'),
        (error) => report('Old tables and events could not be deleted', error),
      );
    const isAsked = (retention.finishedDays ?? retention.abandonedDays) !== undefined;
    this.#chore = isAsked ? new Chore(pass, limits.pruneMs) : null;
  }

  start(): void {
    void this.#chore?.soon();
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    await this.#chore?.stop();
  }
}

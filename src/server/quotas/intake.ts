// The bytes that each client has had stored today. They are counted here, and added to the database's count now and then.
import type { QuotaStore } from '../store/quota-store.ts';

const CLIENTS_IN_A_WRITE = 500;

export class Intake {
  readonly #store: QuotaStore;
  readonly #unsaved = new Map<string, number>();
  /** The database's totals, for the clients that have stored something of late. */
  readonly #saved = new Map<string, number>();

  constructor(store: QuotaStore) {
    this.#store = store;
  }

  add(client: string, bytes: number): void {
    const unsaved = (this.#unsaved.get(client) ?? 0) + bytes;
    if (unsaved > 0) this.#unsaved.set(client, unsaved);
    else this.#unsaved.delete(client);
  }

  /** As far as this node knows. */
  known(client: string): number {
    return (this.#saved.get(client) ?? 0) + (this.#unsaved.get(client) ?? 0);
  }

  async read(client: string): Promise<number> {
    this.#saved.set(client, await this.#store.intakeOf(client));
    return this.known(client);
  }

  /** Calls must not overlap. */
  async save(): Promise<void> {
    const unsaved = [...this.#unsaved];
    for (let from = 0; from < unsaved.length; from += CLIENTS_IN_A_WRITE) {
      const added = new Map(unsaved.slice(from, from + CLIENTS_IN_A_WRITE));
      for (const [client, total] of await this.#store.addIntake(added)) this.#saved.set(client, total);
      for (const [client, bytes] of added) this.add(client, -bytes);
    }
  }

  /** A total is learnt again when its client next stores something. */
  forgetTotals(): void {
    this.#saved.clear();
  }
}

// How many connections each client has open to this node.
import type { EventEmitter } from 'node:events';

export class Tally {
  readonly #counts = new Map<string, number>();
  #total = 0;

  get total(): number {
    return this.#total;
  }

  of(client: string): number {
    return this.#counts.get(client) ?? 0;
  }

  /** It counts until it closes. */
  add(client: string, connection: EventEmitter): void {
    this.#move(client, 1);
    connection.once('close', () => this.#move(client, -1));
  }

  #move(client: string, step: number): void {
    const count = this.of(client) + step;
    this.#total += step;
    if (count === 0) this.#counts.delete(client);
    else this.#counts.set(client, count);
  }
}

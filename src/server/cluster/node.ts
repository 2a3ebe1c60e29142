// This process among the nodes of a database. Leases only spare nodes from doing the same work: a change's number is
// what keeps it from being made twice.
import type { House } from '../house.ts';
import { newId } from '../secrets.ts';
import { Chore } from './chore.ts';

type Needs = Pick<House, 'store' | 'limits' | 'report' | 'log'>;

/** One that loses touch with the database has died, and comes back under a new id. So no clock is charged for the gap. */
export class Node {
  readonly #needs: Needs;
  #id = newId();
  /** When its lease ends, at the earliest. */
  #leasedUntil = 0;
  #hasReported = false;
  #pulse: Chore | undefined;

  private constructor(needs: Needs) {
    this.#needs = needs;
  }

  static async join(needs: Needs): Promise<Node> {
    const node = new Node(needs);
    await node.#enrol();
    node.#pulse = new Chore(() => node.#beat(), needs.limits.beatMs);
    return node;
  }

  get id(): string {
    return this.#id;
  }

  /** Once false, it stays so for as long as the id does. */
  get isInTouch(): boolean {
    return performance.now() < this.#leasedUntil;
  }

  /** The others take over at once. If they cannot be told, they do when the lease ends. */
  async leave(): Promise<void> {
    await this.#pulse?.stop();
    try {
      await this.#renew();
      await this.#needs.store.retire(this.#id);
    } catch (error) {
      this.#loseTouch(error);
    }
    this.#leasedUntil = 0;
  }

  async #enrol(): Promise<void> {
    const { store, limits } = this.#needs;
    const [id, askedAt] = [newId(), performance.now()];
    await store.enrol(id, limits.leaseMs);
    this.#id = id;
    this.#leasedUntil = askedAt + limits.leaseMs;
    this.#hasReported = false;
  }

  async #renew(): Promise<void> {
    const { store, limits } = this.#needs;
    const askedAt = performance.now();
    const isRenewed = this.isInTouch && (await store.beat(this.#id, limits.leaseMs)) && this.isInTouch;
    this.#leasedUntil = isRenewed ? askedAt + limits.leaseMs : 0;
  }

  async #beat(): Promise<void> {
    try {
      await this.#renew();
      if (this.isInTouch) return;
      await this.#needs.store.retire(this.#id);
      await this.#enrol();
      this.#needs.log.info('In touch with the database again');
    } catch (error) {
      this.#loseTouch(error);
    }
  }

  #loseTouch(error: unknown): void {
    if (!this.#hasReported) this.#needs.report('The database cannot be written to', error);
    this.#hasReported = true;
    this.#leasedUntil = 0;
  }
}

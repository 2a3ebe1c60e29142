import type { House } from '../house.ts';
import type { Head } from '../store/store.ts';

type Known = Pick<Head, 'seq' | 'driver'>;

/** Which node drives a table, and for how long its clock has run, as far as this node knows. */
export class Helm {
  readonly #house: House;
  #known: Known = { seq: 0, driver: null };
  /** The id that this node had when it learned that. */
  #knownAs: string | null = null;
  #changedAt: number;
  #isExcused = false;

  constructor(house: House) {
    this.#house = house;
    this.#changedAt = house.now();
  }

  /** Since the last change. Downtime is left out, so that it is charged to no clock. */
  get elapsed(): number {
    return this.#house.now() - this.#changedAt;
  }

  /** This node has been out of touch since it last learned anything. */
  get isInDoubt(): boolean {
    const { node } = this.#house;
    return !node.isInTouch || node.id !== this.#knownAs;
  }

  /** By this node. */
  get isHeld(): boolean {
    return !this.isInDoubt && this.#known.driver === this.#knownAs;
  }

  knows({ seq, driver }: Known): boolean {
    return seq === this.#known.seq && driver === this.#known.driver;
  }

  learn({ seq, driver, elapsed }: Omit<Head, 'id'>): void {
    const { node, now } = this.#house;
    if (this.#isExcused) this.#changedAt = now();
    else if (driver === null || this.isInDoubt || !this.knows({ seq, driver })) this.#changedAt = now() - elapsed;
    this.#known = { seq, driver };
    this.#knownAs = node.id;
    this.#isExcused = false;
  }

  /** For a change that this node has stored under the id `driver`. */
  take(driver: string, seq: number, changedAt: number): void {
    this.#known = { seq, driver };
    this.#knownAs = driver;
    this.#changedAt = changedAt;
  }

  /** A write has failed, so whoever is to move may have been kept from it. */
  excuse(): void {
    this.#isExcused = true;
  }
}

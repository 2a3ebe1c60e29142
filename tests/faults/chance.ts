import { createHash } from 'node:crypto';

/** Each part of a run draws from a stream of its own, so that timing does not change what another draws. */
export class Chance {
  readonly #seed: string;
  #draws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  of(part: string | number): Chance {
    return new Chance(`${this.#seed}/${part}`);
  }

  below(bound: number): number {
    return (
      createHash('sha256')
        .update(`${this.#seed} ${this.#draws++}`)
        .digest()
        .readUInt32BE() % bound
    );
  }

  among<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}

import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** FNV-1a, then MurmurHash3's finaliser so that seeds that differ in one digit share no bits. */
function hashOf(text: string, lane: number): number {
  let hash = 0x811c9dc5 ^ Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The natural logarithm of the number of ways to pick each size, from `min` up: the numbers themselves overflow. */
function logWays(count: number, min: number, max: number): number[] {
  const logs: number[] = [];
  let log = 0;
  for (let size = 0; size <= max; size++) {
    if (size >= min) logs.push(log);
    log += Math.log((count - size) / (size + 1));
  }
  return logs;
}

/** How many ways there are to pick from `min` to `max` of `count` things. */
export function waysToPick(count: number, min: number, max: number): number {
  return logWays(count, min, max).reduce((sum, log) => sum + Math.exp(log), 0);
}

/** Seeded uniform choices. */
export class Dice {
  readonly #generator: RandomGenerator;

  constructor(seed: string) {
    this.#generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hashOf(seed, lane)));
  }

  below(count: number): number {
    return count <= 1 ? 0 : uniformInt(this.#generator, 0, count - 1);
  }

  flip(): boolean {
    return this.#generator.next() < 0;
  }

  chance(probability: number): boolean {
    return uniformFloat64(this.#generator) < probability;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length)];
  }

  /** So many of the items, in random order. */
  sample<T>(items: readonly T[], size: number): T[] {
    const left = [...items];
    const picks: T[] = [];
    while (picks.length < size && left.length > 0) picks.push(...left.splice(this.below(left.length), 1));
    return picks;
  }

  /** Every subset of a permitted size is as likely as any other. */
  subset<T>(items: readonly T[], min: number, max: number): T[] {
    if (min >= max) return this.sample(items, min);
    const logs = logWays(items.length, min, Math.min(max, items.length));
    const greatest = logs.reduce((a, b) => Math.max(a, b));
    const weights = logs.map((log) => Math.exp(log - greatest));
    let roll = uniformFloat64(this.#generator) * weights.reduce((sum, weight) => sum + weight);
    let size = min;
    for (const weight of weights.slice(0, -1)) {
      roll -= weight;
      if (roll < 0) break;
      size++;
    }
    return this.sample(items, size);
  }

  /** Every way to write `amount` as so many whole parts is as likely: Floyd's sample of the bars between stars. */
  split(amount: number, parts: number): number[] {
    const places = amount + parts - 1;
    const bars = new Set<number>();
    for (let last = amount; last < places; last++) {
      const place = this.below(last + 1);
      bars.add(bars.has(place) ? last : place);
    }
    const ends = [...bars, places].sort((a, b) => a - b);
    return ends.map((end, index) => end - (ends[index - 1] ?? -1) - 1);
  }
}

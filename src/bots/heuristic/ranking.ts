export interface Scored<T> {
  readonly item: T;
  readonly score: number;
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** The highest first. Ties keep their order. */
export function ranked<T>(items: readonly T[], score: (item: T) => number): Scored<T>[] {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score);
}

export function bestFirst<T>(items: readonly T[], score: (item: T) => number): T[] {
  return ranked(items, score).map(({ item }) => item);
}

export function bestOf<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.length <= 1 ? items[0] : ranked(items, score)[0]?.item;
}

/** The best `min`, and up to `max` of those that gain something. */
export function worthPicking<T>(
  items: readonly T[],
  min: number,
  max: number,
  score: (item: T) => number,
): Scored<T>[] {
  return ranked(items, score).filter((each, index) => index < min || (index < max && each.score > 0));
}

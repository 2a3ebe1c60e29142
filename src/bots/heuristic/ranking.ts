interface Scored<T> {
  readonly item: T;
  readonly score: number;
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += amount(item);
  return sum;
}

/** The highest first. Ties keep their order. */
export function ranked<T>(items: readonly T[], score: (item: T) => number): Scored<T>[] {
  return items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score);
}

export function bestFirst<T>(items: readonly T[], score: (item: T) => number): T[] {
  return ranked(items, score).map(({ item }) => item);
}

export function bestOf<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  if (items.length <= 1) return items[0];
  let best: T | undefined;
  let most = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (best !== undefined && value <= most) continue;
    best = item;
    most = value;
  }
  return best;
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

export type Counters = readonly { readonly counter: string; readonly count: number }[];

export const NO_COUNTERS: Counters = [];

export function countOf(counters: Counters, counter: string): number {
  for (const entry of counters) if (entry.counter === counter) return entry.count;
  return 0;
}

export function withCounters(counters: Counters, counter: string, change: number): Counters {
  const count = countOf(counters, counter) + change;
  const others = counters.filter((entry) => entry.counter !== counter);
  return count > 0 ? [...others, { counter, count }] : others;
}

/** What a "+X/+Y" counter adds (CR 122.1a); null for any other kind. */
export function boostOf(counter: string): readonly [number, number] | null {
  if (counter === '+1/+1') return PLUS_ONE;
  const parts = /^([+-]\d+)\/([+-]\d+)$/.exec(counter);
  return parts && [Number(parts[1]), Number(parts[2])];
}

const PLUS_ONE = [1, 1] as const;

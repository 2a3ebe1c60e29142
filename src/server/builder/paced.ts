import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 5;

/** A `map` that lets the games go on every few milliseconds. */
export async function mapPaced<From, To>(items: Iterable<From>, make: (item: From) => To): Promise<To[]> {
  const made: To[] = [];
  let since = performance.now();
  for (const item of items) {
    made.push(make(item));
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
  return made;
}

import { setImmediate } from 'node:timers/promises';

let last: Promise<void> = Promise.resolve();

/**
 * For work that nobody has asked for. One piece goes ahead in each turn of the event loop, after all the requests that
 * have come. So when a node falls behind, pauses grow longer and people's moves do not wait.
 */
export function lull(): Promise<void> {
  last = last.then(() => setImmediate());
  return last;
}

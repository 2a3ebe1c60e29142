// A server has a large heap and people waiting on its main thread, and V8's defaults suit neither.
import { setFlagsFromString } from 'node:v8';
import { lowerOtherThreads } from '../server/running/priority.ts';

const NICER_BY = 10;

/** A game's state outlives the young heap, so all that is made in the same places would be taken for long-lived. */
const NO_PRETENURING = '--no-allocation-site-pretenuring';

/** By default a busy heap may grow to four times what is alive before it is collected. */
const growingBy = (percent: number): string => `--heap-growing-percent=${percent}`;

/**
 * V8 means to mark the whole heap in half a second, and stops the main thread for what its other threads do not manage.
 * These take that deadline away, in the versions where they were measured. Try any other before it is added: in 12.4,
 * `--predictable` also turns those threads off, and the process crashes.
 */
const BY_VERSION: Readonly<Record<string, readonly string[]>> = {
  // Node 20. The main thread still marks a part, so collections are made rarer.
  '11.3': ['--no-incremental-marking-task', growingBy(70)],
  // Node 24. Marking now lasts longer, and the young heap must be collected meanwhile.
  '13.6': ['--predictable', '--no-separate-gc-phases', growingBy(35)],
  // Node 26.
  '14.6': ['--predictable', growingBy(35)],
};

export function heapFlagsFor(v8: string): string[] {
  return [NO_PRETENURING, ...(BY_VERSION[v8.split('.', 2).join('.')] ?? [growingBy(50)])];
}

/** Call it before the server starts threads of its own, so that it finds only Node's. */
export function tuneRuntime(): void {
  for (const flag of heapFlagsFor(process.versions.v8)) setFlagsFromString(flag);
  // On few cores, the collector's four threads would take most of the main thread's time for as long as they run.
  lowerOtherThreads(NICER_BY);
}

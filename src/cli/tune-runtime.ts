// A server has a large heap and people waiting on its main thread, and V8's defaults suit neither.
import { setFlagsFromString } from 'node:v8';
import { lowerOtherThreads } from '../server/running/priority.ts';

const HEAP_FLAGS = [
  // By default a busy heap may grow to four times what is alive before it is collected.
  '--heap-growing-percent=25',
  // A game's state outlives the young heap, so all that is made in the same places would be taken for long-lived.
  '--no-allocation-site-pretenuring',
];
const NICER_BY = 10;

/** Call it before the server starts threads of its own, so that it finds only Node's. */
export function tuneRuntime(): void {
  for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
  // On few cores, the collector's four threads would take most of the main thread's time for as long as they run.
  lowerOtherThreads(NICER_BY);
}

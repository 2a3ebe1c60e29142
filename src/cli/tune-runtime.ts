// A server has a large heap and people waiting on its main thread, and V8's defaults suit neither.
import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

const HEAP_FLAGS = [
  // By default a busy heap may grow to four times what is alive before it is collected.
  '--heap-growing-percent=25',
  // A game's state outlives the young heap, so all that is made in the same places would be taken for long-lived.
  '--no-allocation-site-pretenuring',
];
const NICER_BY = 10;

/** On few cores, the collector's four threads would take most of the main thread's time for as long as they run. */
function putMainThreadFirst(): void {
  const niceness = Math.min(getPriority() + NICER_BY, constants.priority.PRIORITY_LOW);
  for (const thread of readdirSync('/proc/self/task').map(Number))
    if (thread !== process.pid) setPriority(thread, niceness);
}

/** Call it before the server starts threads of its own. */
export function tuneRuntime(): void {
  for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
  try {
    // Only on Linux has each thread a priority of its own.
    if (process.platform === 'linux') putMainThreadFirst();
  } catch {
    // A sandbox may hide the threads or forbid the change, and the server works without it.
  }
}

import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';

/** The id by which a thread names itself. */
const OWN = 0;

function lower(threads: () => number[], by: number): void {
  // Only on Linux has each thread a priority of its own.
  if (process.platform !== 'linux') return;
  try {
    const niceness = Math.min(getPriority() + by, constants.priority.PRIORITY_LOW);
    for (const thread of threads()) setPriority(thread, niceness);
  } catch {
    // A sandbox may hide the threads or forbid the change, and the server works without it.
  }
}

export function lowerOwnThread(by: number): void {
  lower(() => [OWN], by);
}

/** Those that there are now, apart from the main thread. */
export function lowerOtherThreads(by: number): void {
  lower(
    () =>
      readdirSync('/proc/self/task')
        .map(Number)
        .filter((thread) => thread !== process.pid),
    by,
  );
}

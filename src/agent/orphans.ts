// An agent leads a process group of its own, so that what it starts can be ended with it. Ctrl-C then misses it.
import type { ChildProcess } from 'node:child_process';

export const HAS_GROUPS = process.platform !== 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', ...(HAS_GROUPS ? (['SIGQUIT'] as const) : [])] as const;
const running = new Set<ChildProcess>();

function endAll(): void {
  for (const child of running) endGroup(child);
}

function onSignal(signal: NodeJS.Signals): void {
  endAll();
  // Listening took the place of the signal's own effect, unless the program listens too.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

/** Ends the child's group if this process ends first. */
export function watchOver(child: ChildProcess): void {
  if (running.add(child).size > 1) return;
  process.on('exit', endAll);
  for (const signal of SIGNALS) process.prependListener(signal, onSignal);
}

export function endGroup(child: ChildProcess): void {
  if (!running.delete(child)) return;
  if (running.size === 0) {
    process.off('exit', endAll);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
  try {
    if (HAS_GROUPS && child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // Nothing of the group is left.
  }
}

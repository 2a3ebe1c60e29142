// What Linux says of a process.
import { readFileSync } from 'node:fs';

const TICK_MS = 10;

/** From the third on: the second is a name, which may hold spaces. */
function statFields(path) {
  const text = readFileSync(`${path}/stat`, 'utf8');
  return text.slice(text.lastIndexOf(')') + 2).split(' ');
}

function entryIn(pid, file, name) {
  return Number(readFileSync(`/proc/${pid}/${file}`, 'utf8').match(new RegExp(`^${name}:\\s+(\\d+)`, 'm'))[1]);
}

/** User and system time: of one thread, or of all threads and of the children that have ended. */
export function cpuMsOf(pid, thread) {
  const times = thread
    ? statFields(`/proc/${pid}/task/${thread}`).slice(11, 13)
    : statFields(`/proc/${pid}`).slice(11, 15);
  return times.reduce((sum, ticks) => sum + ticks * TICK_MS, 0);
}

export function parentOf(pid) {
  return Number(statFields(`/proc/${pid}`)[1]);
}

/** Resident bytes. */
export function memoryOf(pid) {
  return { now: entryIn(pid, 'status', 'VmRSS') * 1024, peak: entryIn(pid, 'status', 'VmHWM') * 1024 };
}

export function writtenBy(pid) {
  return entryIn(pid, 'io', 'write_bytes');
}

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The whole process's user and system time, in seconds. */
export function cpuSecondsOf(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** Repeats the work for at least so much CPU time, and returns the time that it took. */
export function repeatFor(seconds, work) {
  let spent = 0;
  while (spent < seconds) spent += cpuSecondsOf(work);
  return spent;
}

export function yardstickSeconds() {
  const script = fileURLToPath(new URL('../yardstick.mjs', import.meta.url));
  const output = execFileSync(process.execPath, [script], { encoding: 'utf8' });
  const milliseconds = /cpu_ms=(\d+)/.exec(output)?.[1];
  if (milliseconds === undefined) throw new Error(`The yardstick printed no time: ${output}`);
  return Number(milliseconds) / 1000;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function whole(number) {
  return Math.round(number).toLocaleString('en-US');
}

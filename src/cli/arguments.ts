// Readers for the values of options.
import { InvalidArgumentError, Option } from 'commander';
import type { LogLevel } from '../server/running/log.ts';
import { amountOf, TIME_UNITS } from '../server/units.ts';

const LOG_LEVELS: readonly LogLevel[] = ['debug', 'info', 'warn', 'error', 'silent'];

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString('en')}.`);
  };
}

/** Gives a number of `unit`. What is read must name its own, since a wrong guess could delete games. */
export function timeIn(unit: keyof typeof TIME_UNITS, least: number, most: number): (value: string) => number {
  return (value) => {
    const time = amountOf(value, TIME_UNITS) / TIME_UNITS[unit];
    if (time >= least && time <= most && (time === 0 || /\D$/.test(value))) return time;
    const units = Object.keys(TIME_UNITS).join(', ');
    throw new InvalidArgumentError(`Give a time from ${least}${unit} to ${most}${unit}, with its unit: ${units}.`);
  };
}

export function logLevelOption(): Option {
  return new Option('--log-level <level>', 'JSON lines on stderr: warn on a terminal, else info').choices(LOG_LEVELS);
}

export const portNumber = wholeNumber(0, 65_535);
export const threadCount = wholeNumber(1, 256);

export function notEmpty(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return value;
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, notEmpty(value)];
}

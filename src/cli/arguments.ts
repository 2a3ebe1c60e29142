// Readers for the values of options.
import { InvalidArgumentError } from 'commander';

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString('en')}.`);
  };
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

// An operator's changes to the limits, each as `name=value`.
import { InputError, quote } from '../input/input-error.ts';
import { LIMITS, type Limits } from './limits.ts';
import { amountOf, SIZE_UNITS, TIME_UNITS } from './units.ts';

/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const NICEST = 19;
const UNITS = { Ms: TIME_UNITS, Bytes: SIZE_UNITS };

function rangeOf(name: string, usual: number): { least: number; most: number } {
  if (name === 'labNiceness') return { least: 0, most: NICEST };
  const isTimer = name.endsWith('Ms') && usual <= LONGEST_TIMER_MS;
  return { least: name.endsWith('PerSecond') ? 0.001 : 1, most: isTimer ? LONGEST_TIMER_MS : Number.MAX_SAFE_INTEGER };
}

function amountIn(text: string, name: string, usual: number): number {
  const [, measured = {}] = Object.entries(UNITS).find(([word]) => name.includes(word)) ?? [];
  const units = Object.keys(measured);
  const value = amountOf(text, measured);
  const { least, most } = rangeOf(name, usual);
  const isWhole = Number.isInteger(least);
  if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
  const suffixes = units.length === 0 ? '' : ` It may end in ${units.join(', ')}.`;
  throw new InputError({
    message: `The limit ${name} cannot be ${quote(text)}.`,
    hint: `Give a ${isWhole ? 'whole ' : ''}number ${range}; the default is ${usual}.${suffixes}`,
  });
}

export function parseLimits(settings: readonly string[]): Limits {
  const defaults = new Map<string, number>(Object.entries(LIMITS));
  let limits = LIMITS;
  for (const setting of settings) {
    const [, name = '', text] = /^([^=]*)=(.*)$/s.exec(setting) ?? [];
    if (text === undefined)
      throw new InputError({ message: `${quote(setting)} sets no limit.`, hint: 'Write it as in onlookers=500.' });
    const usual = defaults.get(name);
    if (usual === undefined) {
      const hint = `The limits are ${[...defaults.keys()].join(', ')}.`;
      throw new InputError({ message: `There is no limit ${quote(name)}.`, hint });
    }
    limits = { ...limits, [name]: amountIn(text, name, usual) };
  }
  if (limits.leaseMs < 2 * limits.beatMs)
    throw new InputError('The limit leaseMs must be at least twice beatMs, or living nodes would be taken for dead.');
  return limits;
}

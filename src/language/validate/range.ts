import type { Amount, Bound } from '../axes.ts';

/** The values that an amount can take, or that a bound admits. It is empty when `least` exceeds `most`. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

function scale({ least, most }: Range, factor: number): Range {
  if (factor === 0) return { least: 0, most: 0 };
  return factor > 0 ? { least: least * factor, most: most * factor } : { least: most * factor, most: least * factor };
}

function add(a: Range, b: Range): Range {
  return { least: a.least + b.least, most: a.most + b.most };
}

/** A number read from the game is taken as zero or more (CR 107.1b). */
export function rangeOf(amount: Amount): Range {
  if (typeof amount === 'number') return { least: amount, most: amount };
  let range: Range = { least: 0, most: Infinity };
  if ('amounts' in amount) range = amount.amounts.map(rangeOf).reduce(add);
  else if ('round' in amount) {
    const { least, most } = rangeOf(amount.amount);
    const round = amount.round === 'up' ? Math.ceil : Math.floor;
    range = { least: round(least / 2), most: round(most / 2) };
  }
  return scale(range, amount.times ?? 1);
}

/** Only the fixed parts narrow it. */
export function admittedBy(bounds: readonly Bound[], floor: number): Range {
  let least = floor;
  let most = Infinity;
  for (const { min, max, equals, above, below } of bounds) {
    if (typeof equals === 'number') [least, most] = [Math.max(least, equals), Math.min(most, equals)];
    if (typeof min === 'number') least = Math.max(least, min);
    if (typeof above === 'number') least = Math.max(least, above + 1);
    if (typeof max === 'number') most = Math.min(most, max);
    if (typeof below === 'number') most = Math.min(most, below - 1);
  }
  return { least, most };
}

export function isEmpty(range: Range): boolean {
  return range.least > range.most;
}

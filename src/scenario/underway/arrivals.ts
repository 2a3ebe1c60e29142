// A file lists objects by seat. These put them back in the order in which they came.
import type { Arrivals } from '../schema/underway.ts';
import { letterOf } from '../schema/words.ts';
import type { Line } from './roster.ts';

/** Spare letters and spare objects are no mistake, so that a report can be trimmed without counting. */
function interleaved(lines: readonly Line[], letters: string): Line[] {
  const waiting = [...lines];
  const arrived = [...letters].flatMap((letter) => {
    const index = waiting.findIndex(({ object }) => letterOf(object.controller ?? object.owner) === letter);
    return index < 0 ? [] : waiting.splice(index, 1);
  });
  return [...arrived, ...waiting];
}

export function inOrderOfArrival(lines: readonly Line[], arrivals: Arrivals): readonly Line[] {
  return Object.entries(arrivals).reduce((sofar, [zone, letters]) => {
    const isThere = ({ object }: Line): boolean => object.zone === zone && !object.departed;
    const queue = interleaved(sofar.filter(isThere), letters);
    return sofar.map((line) => (isThere(line) ? (queue.shift() ?? line) : line));
  }, lines);
}

/** Whatever is given a timestamp is later than all that is not. */
export function timestampOf(written: number | undefined, place: number, places: number): number {
  return 1 + (written === undefined ? place : places + written);
}

import { type Counters, countOf } from '../../engine/index.ts';
import type { JsonPath } from '../../language/violation.ts';
import type { Shown } from '../failure.ts';

export interface Mismatch {
  /** From the key of `expect` down. */
  readonly path: JsonPath;
  readonly expected: Shown;
  readonly found: Shown;
}

export function unless(holds: boolean, path: JsonPath, expected: Shown, found: Shown): Mismatch[] {
  return holds ? [] : [{ path, expected, found }];
}

/** What is not stated is not checked. */
export function equal<T extends string | number | boolean>(field: string, wanted: T | undefined, found: T): Mismatch[] {
  return wanted === undefined ? [] : unless(wanted === found, [field], wanted, found);
}

function asSet(words: readonly string[]): string {
  return JSON.stringify([...new Set(words.map((word) => word.toLowerCase()))].sort());
}

export function sameSet(field: string, wanted: readonly string[] | undefined, found: readonly string[]): Mismatch[] {
  return wanted === undefined ? [] : unless(asSet(wanted) === asSet(found), [field], wanted, found);
}

export function sameCounters(wanted: Counters | undefined, found: Counters): Mismatch[] {
  return (wanted ?? []).flatMap(({ counter, count }) =>
    unless(countOf(found, counter) === count, ['counters', counter], count, countOf(found, counter)),
  );
}

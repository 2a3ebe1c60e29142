// Plain JSON values, seen without their types. The kit's only casts are here.

import { isRecord } from '../../language/nodes.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** A value that came out of a pattern, whose type the compiler checked when the pattern was written. */
export function trusted<T>(value: unknown): T {
  return value as T;
}

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, i) => sameValue(x, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  return Object.keys(a).every((key) => sameValue(a[key], b[key])) && Object.keys(b).every((key) => key in a);
}

function leaves(value: unknown, path: string): string[] {
  if (value === undefined) return [];
  if (Array.isArray(value) && value.length > 0) return value.flatMap((item) => leaves(item, path));
  if (isRecord(value)) return Object.entries(value).flatMap(([key, item]) => leaves(item, `${path}.${key}`));
  return [`${path}=${JSON.stringify(value)}`];
}

/** Equal but for the order of lists, and whether a list of one is written bare. */
export function sameContent(a: unknown, b: unknown): boolean {
  return sameValue(a, b) || sameValue(leaves(a, '').sort(), leaves(b, '').sort());
}

/** Whether the value, or anything within it, passes the test. Fields named in `skip` are not entered. */
export function contains(value: unknown, test: (node: unknown) => boolean, skip: readonly string[] = []): boolean {
  if (test(value)) return true;
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([key, item]) => !skip.includes(key) && contains(item, test, skip));
}

/** Rebuilds a value from the inside out. `change` keeps each node within its type; `field` is where the node stands. */
export function rewrite<T>(
  value: T,
  change: (node: Fields, field: string) => unknown,
  skip: readonly string[] = [],
): T {
  const visit = (node: unknown, field: string): unknown => {
    if (Array.isArray(node)) return node.map((item) => visit(item, field));
    if (!isRecord(node)) return node;
    const entries = Object.entries(node).map(([key, item]) => [key, skip.includes(key) ? item : visit(item, key)]);
    return change(Object.fromEntries(entries), field);
  };
  return trusted(visit(value, ''));
}

/** The value without these fields, and without those that are undefined. */
export function without<T extends object>(value: T, ...fields: readonly string[]): T {
  const kept: Record<string, unknown> = {};
  for (const key in value) if (value[key] !== undefined && !fields.includes(key)) kept[key] = value[key];
  return trusted(kept);
}

/** One value for each field that is present, in the order given and then in its own. */
export function singleFields<T extends object>(value: T, order: readonly string[] = []): T[] {
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  const entries = Object.entries(without(value)).sort(([a], [b]) => rank(a) - rank(b));
  return entries.map(([key, item]) => trusted({ [key]: item }));
}

/** The union of several values' fields. Two values for one field are refused, unless `combine` joins them. */
export function merge<T extends object>(
  parts: readonly T[],
  combine: (field: string, a: unknown, b: unknown) => unknown = () => undefined,
): T | undefined {
  const whole: Record<string, unknown> = {};
  for (const part of parts) {
    for (const [key, item] of Object.entries(part)) {
      if (item === undefined) continue;
      whole[key] = key in whole ? combine(key, whole[key], item) : item;
      if (whole[key] === undefined) return undefined;
    }
  }
  return trusted<T>(whole);
}

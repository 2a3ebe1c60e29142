// How records differ from those of a journal's last entry.
import { hasFields } from '../../language/nodes.ts';
import type { Cell, Cells, Nodes } from './nodes.ts';

/** Nothing else refers to so many levels of these fields' values. As nodes, they would be kept long after their use. */
const OWN_LEVELS: ReadonlyMap<string, number> = new Map([
  ['answers', 4],
  ['combat', 2],
  ['counters', 2],
  ['decision', 4],
  ['departure', 1],
  ['loop', 1],
  ['random', 1],
]);

/** A list of records: how long it is, and by index the fields that have changed. A new one starts as its neighbour. */
export interface Revision {
  readonly length: number;
  readonly changes: readonly (readonly [number, Cells])[];
}

function isSameList(list: readonly unknown[], other: unknown): boolean {
  return Array.isArray(other) && list.length === other.length && list.every((item, at) => item === other[at]);
}

export function changesOf(now: unknown, before: unknown, nodes: Nodes, isWanted?: (field: string) => boolean): Cells {
  const cells: Record<string, Cell> = {};
  if (!hasFields(now)) return cells;
  const old = hasFields(before) ? before : {};
  for (const field in now) {
    const value = now[field];
    if (Object.is(value, old[field]) || isWanted?.(field) === false) continue;
    const levels = OWN_LEVELS.get(field) ?? 0;
    if (!Array.isArray(value)) cells[field] = nodes.cellOf(value, levels);
    else if (!isSameList(value, old[field])) cells[field] = nodes.cellsOf(value, Math.max(0, levels - 1));
  }
  return cells;
}

export function revisionOf(now: readonly unknown[], before: readonly unknown[], nodes: Nodes): Revision {
  const changes: [number, Cells][] = [];
  for (let at = 0; at < now.length; at++) {
    // Unlike `===`, this does not read the record, which is seldom in the processor's cache.
    if (Object.is(now[at], before[at])) continue;
    const cells = changesOf(now[at], before[at] ?? now[at - 1], nodes);
    if (at >= before.length || Object.keys(cells).length > 0) changes.push([at, cells]);
  }
  return { length: now.length, changes };
}

export function revised<T extends object>(
  { length, changes }: Revision,
  before: readonly T[],
  nodes: Nodes,
  make: (fields: object) => T,
): T[] {
  const list = before.slice(0, length);
  for (const [at, cells] of changes) {
    if (!(at <= list.length)) throw new RangeError('A record is missing.');
    list[at] = make({ ...(list[at] ?? list[at - 1]), ...nodes.valuesIn(cells) });
  }
  if (list.length !== length) throw new RangeError('A record is missing.');
  return list;
}

/** The fields that `changes` names. A list is copied too, since its owner may change it. */
export function copyChanged(changes: Cells, from: unknown, to: unknown): void {
  if (!hasFields(from) || !hasFields(to)) throw new TypeError('A journal holds one game, with the same seats.');
  for (const field in changes) {
    const value = from[field];
    Reflect.set(to, field, Array.isArray(value) ? value.slice() : value);
  }
}

export function overwrite<T>(list: T[], items: readonly T[]): void {
  items.forEach((item, at) => {
    if (!Object.is(list[at], item)) list[at] = item;
  });
  list.length = items.length;
}

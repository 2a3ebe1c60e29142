// A pattern is a value with holes. Matching is exact: a field that the pattern does not name refuses the match.

import { isRecord } from '../../language/nodes.ts';
import { type Fields, sameValue } from './data.ts';

export type Pattern =
  | { readonly shape: 'constant'; readonly value: unknown }
  | { readonly shape: 'hole'; readonly slot: number }
  | { readonly shape: 'list'; readonly items: readonly Pattern[]; readonly rest: number | null }
  | { readonly shape: 'record'; readonly fields: readonly Field[]; readonly rest: number | null };

interface Field {
  readonly key: string;
  readonly pattern: Pattern;
}

class ListRest {
  readonly slot: number;
  constructor(slot: number) {
    this.slot = slot;
  }
}

/** Its symbol survives being spread into an object, and its iterator being spread into a list. */
function hole(slot: number): object {
  const marker = { [Symbol()]: slot };
  return Object.defineProperty(marker, Symbol.iterator, { value: () => [new ListRest(slot)].values() });
}

function compile(sample: unknown, used: Set<number>): Pattern {
  if (Array.isArray(sample)) {
    const last: unknown = sample.at(-1);
    const rest = last instanceof ListRest ? last.slot : null;
    if (rest !== null) used.add(rest);
    const items = rest === null ? sample : sample.slice(0, -1);
    return { shape: 'list', items: items.map((item) => compile(item, used)), rest };
  }
  if (sample instanceof ListRest) throw new Error('Only the end of a list can be spread in a pattern');
  if (!isRecord(sample)) return { shape: 'constant', value: sample };
  const symbols = Object.getOwnPropertySymbols(sample).filter((symbol) => symbol !== Symbol.iterator);
  const [rest = null, second] = symbols.map((symbol) => Number(Reflect.get(sample, symbol)));
  if (second !== undefined) throw new Error('Only one slot can be spread into an object of a pattern');
  if (rest !== null) used.add(rest);
  const fields = Object.entries(sample).map(([key, item]) => ({ key, pattern: compile(item, used) }));
  return rest !== null && fields.length === 0 ? { shape: 'hole', slot: rest } : { shape: 'record', fields, rest };
}

/** Learns a pattern by calling its builder once, with holes. */
export function patternOf(build: (...holes: unknown[]) => unknown, slots: number): Pattern {
  const used = new Set<number>();
  const pattern = compile(build(...Array.from({ length: slots }, (_, slot) => hole(slot))), used);
  if (used.size !== slots) throw new Error(`A pattern must use each of its slots: ${build}`);
  return pattern;
}

function bind(slot: number, value: unknown, bound: unknown[]): boolean {
  if (slot in bound) return sameValue(bound[slot], value);
  bound[slot] = value;
  return true;
}

function isNamed(key: string, fields: readonly Field[]): boolean {
  for (const field of fields) if (field.key === key) return true;
  return false;
}

function matchRecord(fields: readonly Field[], rest: number | null, value: Fields, bound: unknown[]): boolean {
  for (const { key, pattern } of fields) if (!match(pattern, value[key], bound)) return false;
  const others: Record<string, unknown> = {};
  for (const key in value) {
    if (value[key] === undefined || isNamed(key, fields)) continue;
    if (rest === null) return false;
    others[key] = value[key];
  }
  return rest === null || bind(rest, others, bound);
}

/** Sets each slot's place in `bound` to its part of the value. */
export function match(pattern: Pattern, value: unknown, bound: unknown[]): boolean {
  switch (pattern.shape) {
    case 'constant':
      return value === pattern.value;
    case 'hole':
      return bind(pattern.slot, value, bound);
    case 'list': {
      const { items, rest } = pattern;
      if (!Array.isArray(value) || value.length < items.length) return false;
      if (!items.every((item, index) => match(item, value[index], bound))) return false;
      return rest === null ? value.length === items.length : bind(rest, value.slice(items.length), bound);
    }
    case 'record':
      return isRecord(value) && matchRecord(pattern.fields, pattern.rest, value, bound);
  }
}

/** What `fill` gives when a spread slot says again what the pattern says. */
export const CLASH = Symbol('clash');

export function fill(pattern: Pattern, slots: readonly unknown[]): unknown {
  switch (pattern.shape) {
    case 'constant':
      return pattern.value;
    case 'hole':
      return slots[pattern.slot];
    case 'list': {
      const items = pattern.items.map((item) => fill(item, slots));
      if (items.includes(CLASH)) return CLASH;
      return pattern.rest === null ? items : items.concat(slots[pattern.rest]);
    }
    case 'record': {
      const rest = pattern.rest === null ? {} : slots[pattern.rest];
      if (!isRecord(rest)) return CLASH;
      const record: Record<string, unknown> = {};
      for (const { key, pattern: field } of pattern.fields) {
        const item = fill(field, slots);
        if (item === CLASH || rest[key] !== undefined) return CLASH;
        if (item !== undefined) record[key] = item;
      }
      return Object.assign(record, rest);
    }
  }
}

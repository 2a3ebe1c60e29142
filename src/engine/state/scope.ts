import type { CardType, Color } from '../../language/vocabulary.ts';
import type { Characteristics, Draft } from './characteristics.ts';
import type { Applied } from './event.ts';
import { type Entity, NONE, type ObjectId, type Seat } from './ids.ts';

/** What a name stands for: a target group, or what an effect affected. */
export interface Binding {
  /** The names that the engine makes for itself have a space in them, which no name on a card can. */
  readonly name: string;
  readonly entities: readonly Entity[];
  /** The same things just after the effect, which makes new objects of those that it moved. */
  readonly results: readonly Entity[];
  /** The life, damage or number of objects concerned. */
  readonly amount: number;
  /** How many more a replacement moved somewhere else. Most bindings have none, and do not store it. */
  readonly diverted?: number;
  /** The part of that damage which was more than lethal. */
  readonly excess: number;
  /** For targets among which something is divided, each one's share. */
  readonly shares: readonly number[];
}

/** The roles of the event that triggered an ability or is being replaced. */
export interface Occasion {
  readonly subjects: readonly Entity[];
  readonly player: Seat;
  readonly source: Entity;
  readonly amount: number;
}

export interface Choices {
  readonly color?: Color;
  readonly name?: string;
  readonly subtype?: string;
  readonly cardType?: CardType;
  /** The modes that may not be chosen again, counted from 0. */
  readonly modes?: readonly number[];
  /** Copiable values are fixed when the copy effect begins (CR 707.2c). */
  readonly object?: { readonly id: ObjectId; readonly copiable: Characteristics };
}

/** Everything that the words of an ability can refer to. */
export interface Scope {
  readonly source: ObjectId;
  readonly controller: Seat;
  /** The spell or ability on the stack, if there is one. */
  readonly entry: ObjectId;
  /** When the ability was put on the stack, or the delayed trigger was created; 0 before then. */
  readonly since: number;
  readonly x: number;
  readonly each: Entity;
  readonly occasion: Occasion | null;
  readonly bindings: readonly Binding[];
  /** Objects that this ability may follow into their next zone (CR 400.7e, 400.7j). */
  readonly tracked: readonly ObjectId[];
  readonly chosen: Choices | null;
  /** Replacements that led to this, and so do not apply to its events (CR 614.5). */
  readonly applied: readonly Applied[];
}

export const NOTHING: readonly never[] = [];

export function newScope(source: ObjectId, controller: Seat, x: number): Draft<Scope> {
  return {
    source,
    controller,
    entry: NONE,
    since: 0,
    x,
    each: NONE,
    occasion: null,
    bindings: NOTHING,
    tracked: NOTHING,
    chosen: null,
    applied: NOTHING,
  };
}

export function copyScope(from: Scope): Draft<Scope> {
  return {
    source: from.source,
    controller: from.controller,
    entry: from.entry,
    since: from.since,
    x: from.x,
    each: from.each,
    occasion: from.occasion,
    bindings: from.bindings,
    tracked: from.tracked,
    chosen: from.chosen,
    applied: from.applied,
  };
}

export function withEach(scope: Scope, each: Entity): Scope {
  if (scope.each === each) return scope;
  const next = copyScope(scope);
  next.each = each;
  return next;
}

export function binding(name: string, entities: readonly Entity[], shares: readonly number[] = NOTHING): Binding {
  return { name, entities, results: entities, amount: entities.length, excess: 0, shares };
}

export function withBinding(scope: Scope, bound: Binding): Scope {
  const next = copyScope(scope);
  next.bindings = [...scope.bindings.filter(({ name }) => name !== bound.name), bound];
  return next;
}

export function withDiverted(bound: Binding, diverted: number): Binding {
  return diverted === 0 ? bound : { ...bound, diverted };
}

const UNBOUND: Binding = binding('', NOTHING);

export function bindingOf(scope: Scope, name: string): Binding {
  for (const bound of scope.bindings) if (bound.name === name) return bound;
  return UNBOUND;
}

/** What an event caused by this scope gives as its source. */
export function causeOf(scope: Scope): ObjectId {
  return scope.entry === NONE ? scope.source : scope.entry;
}

import type { Ability, Cost, Effect, Verb } from '../ability.ts';
import { DEFAULT_TARGET_NAME, type Filter, type Selection, type Subject } from '../axes.ts';
import type { EventPattern } from '../event.ts';
import type { JsonPath, ViolationName } from '../violation.ts';
import type { Payment } from '../vocabulary.ts';
import { listOf, ZONES, type Zone } from '../vocabulary.ts';
import {
  ANYTHING,
  isCreature,
  objectsIn,
  PLAYERS,
  type Referent,
  type Sort,
  sortsOfFilter,
  union,
} from './referent.ts';

/** What has a list of abilities, and is `this` in them. */
export interface Bearer {
  readonly kind: 'card' | 'token' | 'emblem' | 'granted';
  readonly sorts: readonly Sort[];
  readonly subtypes: readonly string[];
  /** Its mana cost has {X}. */
  readonly hasX: boolean;
  readonly canTransform: boolean;
  /** The ways in which it can have been paid for. Absent where they cannot be known. */
  readonly payments?: readonly Payment[];
}

/** What lasts while one card is checked. */
export interface Inspection {
  readonly newSubtypes: readonly string[];
  report(violation: ViolationName, path: JsonPath, message: string, hint: string): void;
  /** Checks a list of abilities, each in a fresh scope. */
  checkAbilities(abilities: readonly Ability[], path: JsonPath, bearer: Bearer): void;
  /** Patterns and costs hold the axes and effects, which hold them in turn. */
  checkPattern(pattern: EventPattern, path: JsonPath, scope: Scope): void;
  checkResolution(effects: readonly Effect[], path: JsonPath, scope: Scope): void;
  checkCastingCost(cost: Cost, path: JsonPath, scope: Scope): void;
}

export type Choice = 'color' | 'creature_type' | 'name' | 'card_type' | 'exile';

/** What can be referred to at one point of an ability. */
export interface Scope extends Inspection {
  readonly bearer: Bearer;
  /** The values that the bearer's `choose` effects choose, and whether it exiles cards: what links its abilities (CR 607). */
  readonly choices: ReadonlySet<Choice>;
  /** What each bound subject stands for by now, under its `keyOf`. */
  readonly known: ReadonlyMap<string, Referent>;
  /** What gave each name. */
  readonly names: ReadonlyMap<string, Verb | 'target'>;
  /** The names of this resolution. Those of an enclosing one may be shadowed. */
  readonly taken: ReadonlySet<string>;
  /** The paths at which targets are chosen. */
  readonly targets: ReadonlySet<string>;
  readonly hasX: boolean;
  readonly hasEventAmount: boolean;
  readonly isCost?: boolean;
  readonly isStatic?: boolean;
  /** This is read while characteristics are still being computed (CR 613). */
  readonly duringLayers: boolean;
}

/** Two mentions of one thing have one key. */
export function keyOf(subject: Subject): string {
  if (typeof subject === 'string') return subject;
  if ('target' in subject) return `ref ${subject.as ?? DEFAULT_TARGET_NAME}`;
  return 'ref' in subject ? `ref ${subject.ref}` : JSON.stringify(subject);
}

/** Binds a subject, or with `undefined` unbinds it. */
export function bind(scope: Scope, subject: Subject, referent: Referent | undefined): Scope {
  const known = new Map(scope.known);
  if (referent === undefined) known.delete(keyOf(subject));
  else known.set(keyOf(subject), { ...referent, spelledOut: false });
  return { ...scope, known };
}

export function bindName(scope: Scope, name: string, origin: Verb | 'target', referent: Referent): Scope {
  const bound = bind(bind(scope, { ref: name }, referent), { rest: name }, referent);
  return { ...bound, names: new Map(scope.names).set(name, origin), taken: new Set(scope.taken).add(name) };
}

/** After one of two branches has run. */
export function merge(a: Scope, b: Scope): Scope {
  const known = new Map(a.known);
  for (const [key, referent] of b.known) {
    const other = known.get(key) ?? referent;
    const either = union(referent, other);
    known.set(key, isCreature(referent) || isCreature(other) ? { ...either, sorts: ['creature'] } : either);
  }
  const names = new Map([...a.names, ...b.names]);
  return { ...a, known, names, taken: new Set([...a.taken, ...b.taken]), hasX: a.hasX || b.hasX };
}

const BATTLEFIELD: readonly Zone[] = ['battlefield'];

/** `zones` are where a filter looks when it does not say. */
export function referentOfFilter(filter: Filter, scope: Scope, zones: readonly Zone[] = BATTLEFIELD): Referent {
  if (filter.among !== undefined) {
    const among = referentOf({ ref: filter.among }, scope);
    return objectsIn(among.zones.length > 0 ? among.zones : ANYTHING.zones, ...sortsOfFilter(filter, among.sorts));
  }
  const where = filter.zone === undefined ? zones : filter.zone === 'anywhere' ? ZONES : [filter.zone];
  return { ...objectsIn(where, ...sortsOfFilter(filter)), spelledOut: where.length === 1 };
}

export function referentOfSelection(selection: Selection, scope: Scope, zones?: readonly Zone[]): Referent {
  if (selection === 'any') return { ...PLAYERS, zones: BATTLEFIELD, sorts: ['creature', 'planeswalker'] };
  return listOf(selection)
    .map((selector) => (typeof selector === 'string' ? PLAYERS : referentOfFilter(selector, scope, zones)))
    .reduce(union);
}

/** It reports nothing: what is unbound fits anywhere. */
export function referentOf(subject: Subject, scope: Scope, zones?: readonly Zone[]): Referent {
  if (subject === 'you' || subject === 'defending_player') return PLAYERS;
  if (typeof subject === 'string' || 'ref' in subject || 'rest' in subject) {
    return scope.known.get(keyOf(subject)) ?? ANYTHING;
  }
  if ('target' in subject) return referentOfSelection(subject.target, scope);
  if ('choose' in subject) return referentOfSelection(subject.choose, scope);
  if ('top' in subject) return { ...objectsIn(['library'], 'permanent'), spelledOut: true };
  if ('those' in subject) return referentOf(subject.those, scope, zones);
  if (!('class' in subject)) return PLAYERS;
  const members = referentOfSelection(subject.class, scope, zones);
  return { ...members, sorts: scope.known.get(keyOf(subject))?.sorts ?? members.sorts };
}

/** From here on, the subject counts as written as a creature. */
export function animate(scope: Scope, subject: Subject): Scope {
  return bind(scope, subject, { ...referentOf(subject, scope), sorts: ['creature'] });
}

/** A reference follows its objects to where this ability moves them. */
export function follow(scope: Scope, subject: Subject, zones: readonly Zone[]): Scope {
  const isFresh = typeof subject === 'object' && ('target' in subject || 'top' in subject);
  const known = new Map(scope.known);
  for (const [key, referent] of scope.known) {
    if (referent.zones.length === 0) continue;
    if (key === keyOf(subject)) known.set(key, { ...referent, zones });
    // Another name may stand for the same objects.
    else if (!isFresh && key.startsWith('ref ')) known.set(key, union(referent, objectsIn(zones)));
  }
  return { ...scope, known };
}

// Turns a filter into the one predicate that decides membership everywhere.

import { type Bound, type Filter, HISTORIES, type Subject } from '../../language/axes.ts';
import type { EventPattern } from '../../language/event.ts';
import { makeMana, parseMana } from '../../language/mana.ts';
import { isKnownSubtype } from '../../language/subtypes.ts';
import { CARD_TYPES, COLORS, listOf, SUPERTYPES } from '../../language/vocabulary.ts';
import {
  type Characteristics,
  CREATURE,
  hasSubtype,
  maskOf,
  namesOf,
  PERMANENT,
  typeMask,
} from '../state/characteristics.ts';
import { countOf } from '../state/counters.ts';
import { spend } from '../state/effort.ts';
import type { Entity, Seat } from '../state/ids.ts';
import { NONE } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import { bindingOf, type Scope } from '../state/scope.ts';
import type { Happening } from '../state/state.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { characteristicsOf, choicesIn, controllerOf, exists, toActOn, toRead } from './objects.ts';
import { manaValueOf, share } from './traits.ts';

export type Predicate = (is: Characteristics, object: GameObject, world: World, scope: Scope) => boolean;

/** Filters hold amounts and subjects, which hold filters; this is the way back. */
export interface Evaluator {
  readonly within: (world: World, value: number, bound: Bound, scope: Scope) => boolean;
  readonly includes: (world: World, subject: Subject, entity: Entity, scope: Scope) => boolean;
  readonly objectsOf: (world: World, subject: Subject, scope: Scope) => readonly GameObject[];
  readonly pastOf: (world: World, pattern: EventPattern, scope: Scope) => readonly Happening[];
}

type Field = keyof Filter;
type Given = { readonly [F in Field]-?: Exclude<Filter[F], undefined> };
type FieldTests = {
  readonly [F in Field]: (value: Given[F], evaluator: Evaluator, whole: Partial<Given>) => Predicate;
};

/** A noncreature permanent has no power or toughness (CR 208.3). */
function creatureBound(read: (is: Characteristics) => number): FieldTests['power'] {
  return (bound, { within }) =>
    (is, _, world, scope) =>
      (is.types & CREATURE) !== 0 && within(world, read(is), bound, scope);
}

function playerTest(read: (world: World, object: GameObject) => Seat): FieldTests['controller'] {
  return (who, { includes }) => {
    if (who === 'you') return (_, object, world, scope) => read(world, object) === scope.controller;
    if (who === 'opponent') return (_, object, world, scope) => read(world, object) !== scope.controller;
    return (_, object, world, scope) => includes(world, who, read(world, object), scope);
  };
}

function isClass(subject: Subject): boolean {
  return typeof subject === 'object' && 'class' in subject;
}

function blocks({ combat }: GameObject, attacker: GameObject): boolean {
  return attacker.combat?.role === 'attacker' && (combat?.blocking.includes(attacker.id) ?? false);
}

// Cheap tests come first.
const FIELD_TESTS: FieldTests = {
  type: (type) => {
    if (type === 'any') return () => true;
    if (type === 'permanent') return (is, object) => object.zone === 'battlefield' || (is.types & PERMANENT) !== 0;
    const mask = maskOf(CARD_TYPES, listOf(type));
    return (is) => (is.types & mask) === mask;
  },
  zone: (zone, _, { ability }) => {
    if (zone === 'anywhere') return (_, object) => object.piece.kind === 'card';
    if (zone === 'stack')
      return (_, object) => object.zone === zone && (object.piece.kind === 'ability') === (ability !== undefined);
    return (_, object) => object.zone === zone && object.piece.kind === 'card';
  },
  ability:
    (kind) =>
    (_, { entry }) =>
      kind === 'any' ? Boolean(entry?.ability) : kind === entry?.ability?.kind,
  exiled_with_this: () => (_, object, __, scope) => object.exiledBy === scope.source,
  single_target:
    () =>
    (_, { entry }) =>
      entry?.targets.flatMap(({ chosen }) => chosen).length === 1,
  face_down: (faceDown) => (_, object) => object.faceDown === faceDown,
  paid: (payment) => (_, object) => object.paid.includes(payment),
  commander:
    () =>
    (_, { piece }, { state }) =>
      state.commanders.some(({ serial }) => serial === piece.serial),
  except_this: () => (_, object, world, scope) =>
    object.id !== scope.source &&
    (scope.tracked.length === 0 ||
      ![toRead, toActOn].some((follow) => follow(world, scope, scope.source) === object.id)),
  controller: playerTest(controllerOf),
  owner: playerTest((_, object) => object.piece.owner),
  supertype: (supertype) => {
    const mask = maskOf(SUPERTYPES, [supertype]);
    return (is) => (is.supertypes & mask) !== 0;
  },
  subtype: (subtype, _, { type }) => {
    const wanted = listOf(subtype);
    // "A Kaela planeswalker" asks for a planeswalker type, which no changeling has.
    if (type === 'planeswalker' && wanted.every((each) => each !== 'chosen' && !isKnownSubtype(each)))
      return (is) => wanted.every((each) => is.subtypes.includes(each));
    return (is, _, world, scope) =>
      wanted.every((each) => hasSubtype(is, each === 'chosen' ? (choicesIn(world, scope).subtype ?? '') : each));
  },
  color: (color) => {
    if (color === 'colorless') return (is) => is.colors === 0;
    if (color === 'monocolored') return (is) => is.colors !== 0 && (is.colors & (is.colors - 1)) === 0;
    if (color === 'multicolored') return (is) => (is.colors & (is.colors - 1)) !== 0;
    if (color === 'chosen')
      return (is, _, world, scope) => (is.colors & maskOf(COLORS, listOf(choicesIn(world, scope).color))) !== 0;
    const mask = maskOf(COLORS, [color]);
    return (is) => (is.colors & mask) !== 0;
  },
  cost: (cost) => (is) => is.cost !== null && makeMana(is.cost) === makeMana(parseMana(cost)),
  chosen_card_type: () => (is, _, world, scope) =>
    (is.types & typeMask(listOf(choicesIn(world, scope).cardType))) !== 0,
  keyword: (keyword) => (is) => is.abilities.keywords.includes(keyword),
  name: (name) => (is, _, world, scope) =>
    namesOf(is).includes(name === 'chosen' ? (choicesIn(world, scope).name ?? '') : name),
  token: (token) => (_, object) => (object.piece.kind === 'token') === token,
  tapped: (tapped) => (_, object) => object.tapped === tapped,
  attacking: (wanted, { includes }) =>
    typeof wanted === 'boolean'
      ? (_, { combat }) => (combat?.role === 'attacker') === wanted
      : (_, { combat }, world, scope) =>
          combat?.role === 'attacker' && combat.attacking !== NONE && includes(world, wanted, combat.attacking, scope),
  blocking: (blocking) => (_, object) => (object.combat?.role === 'blocker') === blocking,
  blocked:
    (blocked) =>
    (_, { combat }, world) =>
      combat?.role === 'attacker' && world.readStep() !== 'declare_attackers' && combat.blocked === blocked,
  counter:
    (counter) =>
    (_, { counters }) =>
      (counter === 'any' ? counters.length : countOf(counters, counter)) > 0,
  history: (history) => {
    if (history === 'newly_controlled')
      return (_, { heldBy, heldSince }, { state }) => heldSince >= playerOf(state, heldBy).turnBefore;
    const mask = maskOf(HISTORIES, [history]);
    return (_, object) => (object.history & mask) !== 0;
  },
  designation: (designation) => (_, object) => object.designations.includes(designation),
  power: creatureBound((is) => is.power),
  toughness: creatureBound((is) => is.toughness),
  mana_value:
    (bound, { within }) =>
    (is, object, world, scope) =>
      within(world, manaValueOf(is, object), bound, scope),
  among: (name) => (_, object, world, scope) =>
    bindingOf(scope, name).entities.some(
      (id) => toRead(world, scope, id) === object.id || toActOn(world, scope, id) === object.id,
    ),
  targets:
    (subject, { includes }) =>
    (_, object, world, scope) =>
      object.entry?.targets.some(({ chosen }) =>
        chosen.some((target) => exists(world, target) && includes(world, subject, target, scope)),
      ) ?? false,
  is:
    (subject, { includes, objectsOf }) =>
    (_, object, world, scope) =>
      includes(world, subject, object.id, scope) ||
      (scope.tracked.length > 0 &&
        !isClass(subject) &&
        objectsOf(world, subject, scope).some(({ id }) => toActOn(world, scope, id) === object.id)),
  attached_to:
    (subject, { includes, objectsOf }) =>
    (_, { id, attachedTo }, world, scope) =>
      (attachedTo !== NONE && includes(world, subject, attachedTo, scope)) ||
      (!isClass(subject) &&
        objectsOf(world, subject, scope).some(({ departure }) => departure?.attachments?.includes(id))),
  blocking_or_blocked_by:
    (subject, { objectsOf }) =>
    (_, object, world, scope) =>
      objectsOf(world, subject, scope).some((other) => blocks(other, object) || blocks(object, other)),
  shares:
    ({ trait, with: subject }, { objectsOf }) =>
    (_, object, world, scope) =>
      objectsOf(world, subject, scope).some((other) => share(world, trait, [object, other])),
  underwent:
    (pattern, { pastOf }) =>
    (_, { id }, world, scope) =>
      pastOf(world, pattern, scope).some(
        ({ subject, to, seen }) =>
          subject !== NONE &&
          id === (to === null ? subject : (seen?.id ?? objectOf(world.state, subject).departure?.successor)),
      ),
  attachment: (filter, evaluator) => {
    const test = compileFilter(filter, evaluator);
    return (_, object, world, scope) => {
      const known = object.departure?.attachments ?? null;
      spend(world.state.battlefield.length);
      return (known ?? world.state.battlefield).some((id) => {
        const other = objectOf(world.state, id);
        const isAttached = known !== null || other.attachedTo === object.id;
        return isAttached && test(characteristicsOf(world, other), other, world, scope);
      });
    };
  },
  not: (filters, evaluator) => {
    const anyMatches = anyOf(listOf(filters), evaluator);
    return (is, object, world, scope) => !anyMatches(is, object, world, scope);
  },
  any_of: anyOf,
};

function anyOf(filters: readonly Filter[], evaluator: Evaluator): Predicate {
  const tests = filters.map((filter) => compileFilter(filter, evaluator));
  return (is, object, world, scope) => {
    spend(tests.length);
    for (const test of tests) if (test(is, object, world, scope)) return true;
    return false;
  };
}

function isField(field: string): field is Field {
  return field in FIELD_TESTS;
}

const FIELDS: readonly Field[] = Object.keys(FIELD_TESTS).filter(isField);

function fieldTest<F extends Field>(filter: Partial<Given>, field: F, evaluator: Evaluator): Predicate[] {
  const value: Given[F] | undefined = filter[field];
  return value === undefined ? [] : [FIELD_TESTS[field](value, evaluator, filter)];
}

/** Tests what the filter says, and implies no zone. */
export function compileFilter(filter: Filter, evaluator: Evaluator): Predicate {
  const tests = FIELDS.flatMap((field) => fieldTest(filter, field, evaluator));
  if (tests.length === 1 && tests[0]) return tests[0];
  return (is, object, world, scope) => {
    for (const test of tests) if (!test(is, object, world, scope)) return false;
    return true;
  };
}

// Turns the language's "where to" and "how it enters" into zone-change events.
import type { Arrival, Destination } from '../../language/ability.ts';
import type { Subject } from '../../language/axes.ts';
import type { EventKind } from '../../language/event.ts';
import { withExceptions } from '../layers/modify.ts';
import { readValues, valuesToCopy } from '../layers/values.ts';
import { amountOf, membersOf } from '../query/evaluate.ts';
import { exists, toActOn } from '../query/objects.ts';
import { type Characteristics, type Draft, printedOn } from '../state/characteristics.ts';
import { withCounters } from '../state/counters.ts';
import { type GameEvent, newEvent, type Place, type Placement } from '../state/event.ts';
import { backOf } from '../state/faces.ts';
import { type Entity, isObject, isSeat, NONE, type Seat } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import type { Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

export function zoneChange(
  kind: EventKind,
  object: GameObject,
  to: Place,
  player: Seat,
  source: Entity = NONE,
): Draft<GameEvent> {
  const event = newEvent(kind, object.id, player, source);
  event.from = object.zone;
  event.to = to;
  return event;
}

export function sentTo(
  placement: Placement,
  { position = 'top', depth = 1, random_order, reveal }: Destination,
): Placement {
  return {
    ...placement,
    position,
    below: depth - 1,
    randomOrder: random_order ?? false,
    revealed: reveal ?? placement.revealed,
  };
}

export function excepted(world: World, original: Characteristics, { except }: Arrival, scope: Scope): Characteristics {
  return except === undefined ? original : withExceptions(original, except, readValues(world, except, scope));
}

function hostIn(world: World, host: Subject, scope: Scope): Placement['attachedTo'] {
  return (
    membersOf(world, host, scope)
      .map((member) => toActOn(world, scope, member))
      .find((member) => member !== NONE) ?? 'lost'
  );
}

function defenderIn(world: World, attacking: true | Subject, scope: Scope): Placement['attacking'] {
  if (attacking === true) return 'undecided';
  const [named = NONE] = membersOf(world, attacking, scope);
  const defender = isObject(named) ? (objectOf(world.state, named).combat?.attacking ?? NONE) : named;
  return exists(world, defender) ? defender : NONE;
}

/** `copy` overrides the arrival's own, for one that a player has just chosen. */
export function arriving(
  world: World,
  placement: Placement,
  arrival: Arrival,
  owner: Seat,
  scope: Scope,
  copy?: Characteristics | null,
): Placement {
  const { controller: under, counters = [], face_down, change } = arrival;
  const controller =
    under === undefined
      ? placement.controller
      : under === 'owner'
        ? owner
        : membersOf(world, under, scope).find(isSeat);
  const copied = copy === undefined && arrival.copy !== undefined ? valuesToCopy(world, arrival.copy, scope) : copy;
  return {
    ...placement,
    controller: controller ?? placement.controller,
    tapped: arrival.tapped ?? placement.tapped,
    transformed: arrival.transformed ?? placement.transformed,
    attacking: arrival.attacking === undefined ? placement.attacking : defenderIn(world, arrival.attacking, scope),
    attachedTo: arrival.attached_to === undefined ? placement.attachedTo : hostIn(world, arrival.attached_to, scope),
    counters: counters.reduce(
      (all, { counter, amount }) => withCounters(all, counter, Math.max(0, amountOf(world, amount, scope))),
      placement.counters,
    ),
    copy: copied ? excepted(world, copied, arrival, scope) : placement.copy,
    faceDown: face_down === undefined ? placement.faceDown : printedOn(face_down),
    changes: change === undefined ? placement.changes : [...placement.changes, { change, scope }],
  };
}

/** The copiable values that it would enter with; null if it has no such face (CR 712.14a). */
export function enteringAs({ piece }: GameObject, { faceDown, copy, transformed }: Placement): Characteristics | null {
  const face = transformed ? piece.card && backOf(piece.card) : piece.printed;
  return face && (faceDown ?? copy ?? face);
}

export function enteringUnder({ placement, player }: GameEvent): Seat {
  return placement.controller === NONE ? player : placement.controller;
}

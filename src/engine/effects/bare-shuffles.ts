// CR 701.24c-d: a library is shuffled even if nothing that was to be shuffled into it arrives.
import type { EffectOf } from '../../language/ability.ts';
import type { Selection, Subject } from '../../language/axes.ts';
import { membersOf, selectorsOf } from '../query/evaluate.ts';
import { exists } from '../query/objects.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import { type Entity, isObject, NONE, type Seat } from '../state/ids.ts';
import { causeOf } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { type Part, playersIn } from './operands.ts';

function ownersOf({ state }: World, things: readonly Entity[]): Seat[] {
  return things.filter(isObject).map((id) => objectOf(state, id).piece.owner);
}

function ownersNamedIn(world: World, selection: Selection, { scope }: Part): Seat[] {
  return selectorsOf(selection).flatMap((each) => {
    if (typeof each === 'string' || each.owner === 'opponent') return [];
    if (each.owner !== undefined) return playersIn(world, each.owner, scope);
    return each.among === undefined ? [] : ownersOf(world, membersOf(world, { ref: each.among }, scope));
  });
}

function librariesMeant(world: World, subject: Subject, part: Part): Seat[] {
  if (typeof subject === 'object') {
    if ('class' in subject) return ownersNamedIn(world, subject.class, part);
    if ('choose' in subject) return ownersNamedIn(world, subject.choose, part);
    if ('target' in subject) return ownersNamedIn(world, subject.target, part);
    if ('rest' in subject) return librariesMeant(world, { ref: subject.rest }, part);
  }
  return ownersOf(world, membersOf(world, subject, part.scope, part.actor));
}

export function bareShuffles(world: World, { subject }: EffectOf<'move'>, part: Part): GameEvent[] {
  const reached = ownersOf(world, part.things);
  return [...new Set(librariesMeant(world, subject, part))]
    .filter((seat) => !reached.includes(seat) && exists(world, seat))
    .map((seat) => newEvent('shuffle', NONE, seat, causeOf(part.scope)));
}

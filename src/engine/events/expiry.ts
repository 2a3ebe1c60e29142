// CR 611.2: when what a resolution left behind ends.
import type { Duration } from '../../language/ability.ts';
import { membersOf } from '../query/evaluate.ts';
import { exists, isPermanent, playerBehind, toRead } from '../query/objects.ts';
import type { GameEvent } from '../state/event.ts';
import { type Entity, isSeat, NONE, type Seat } from '../state/ids.ts';
import type { Expiry, Lasting } from '../state/lasting.ts';
import { endLasting } from '../state/mutation.ts';
import { NOTHING, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { zoneChange } from './placement.ts';

/** Null for a duration that is already over, whose effect never begins (CR 611.2b). */
export function expiryOf(world: World, duration: Duration, scope: Scope): Expiry | null {
  if (typeof duration !== 'string') {
    const seat = membersOf(world, duration.next_untap_of, scope).find(isSeat);
    return seat === undefined ? null : { at: 'next_untap', of: seat };
  }
  if (duration !== 'source_leaves')
    return { at: duration, of: duration === 'your_next_turn' ? scope.controller : NONE };
  const source = objectOf(world.state, toRead(world, scope, scope.source));
  return isPermanent(source) ? { at: duration, of: source.id } : null;
}

export function expire(world: World, at: Expiry['at'], of: Entity = NONE): void {
  if (world.state.lasting.length > 0) endLasting(world, ({ expiry }) => expiry.at === at && expiry.of === of);
}

export function expireAfterUntap(world: World, seat: Seat): void {
  if (world.state.lasting.length === 0) return;
  endLasting(world, ({ expiry }) => expiry.at === 'next_untap' && playerBehind(world, expiry.of) === seat);
}

/** Ends what lasted while a permanent remained, and returns the moves that bring exiled cards back (CR 610.3). */
export function endDepartedEffects(world: World): readonly GameEvent[] {
  const { state } = world;
  if (state.lasting.length === 0) return NOTHING;
  const isOver = ({ expiry }: Lasting): boolean => expiry.at === 'source_leaves' && !exists(world, expiry.of);
  const absences = state.lasting.filter(isOver).filter((lasting) => lasting.kind === 'absence');
  endLasting(world, isOver);
  return absences.map(({ object, returnsTo }) => {
    const card = objectOf(state, object);
    return zoneChange('move', card, returnsTo, card.piece.owner);
  });
}

/** Drops effects on objects that are all gone, so that a long game does not gather them. */
export function dropSpentEffects(world: World): void {
  endLasting(
    world,
    (lasting) =>
      lasting.kind === 'continuous' &&
      lasting.reach === null &&
      !lasting.members.some((member) => exists(world, member)),
  );
}

// CR 611.2: when what a resolution left behind ends.

import type { Duration } from '../../language/ability.ts';
import { wordsIn } from '../../language/nodes.ts';
import { membersOf } from '../query/evaluate.ts';
import { controllerOf, exists, isPermanent, playerBehind, toRead } from '../query/objects.ts';
import type { GameEvent } from '../state/event.ts';
import { type Entity, isSeat, NONE, type Seat } from '../state/ids.ts';
import type { Expiry, Lasting } from '../state/lasting.ts';
import { memoised } from '../state/memo.ts';
import { editStatus, endLasting, setLasting } from '../state/mutation.ts';
import { binding, NOTHING, type Scope, withBinding } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { zoneChange } from './placement.ts';

/** Null for a duration that is already over, whose effect never begins (CR 611.2b). */
export function expiryOf(world: World, duration: Duration, scope: Scope): Expiry | null {
  if (typeof duration !== 'string') {
    const isTurn = 'next_turn_of' in duration;
    const seat = membersOf(world, isTurn ? duration.next_turn_of : duration.next_untap_of, scope).find(isSeat);
    return seat === undefined ? null : { at: isTurn ? 'next_turn' : 'next_untap', of: seat };
  }
  if (duration === 'your_next_turn' || duration === 'end_of_your_next_turn')
    return { at: duration, of: scope.controller };
  if (!isTiedToSource(duration)) return { at: duration, of: NONE };
  const expiry = { at: duration, of: toRead(world, scope, scope.source) };
  return hasLapsed(world, expiry, scope) || scope.bindings.some(({ name }) => name === lapseOf(duration))
    ? null
    : expiry;
}

const lapseOf = (duration: string): string => `${duration} has lapsed`;
const wordsOf = memoised((ability: object): readonly string[] => wordsIn(ability));

/** A duration that ends while its ability is on the stack does not begin again (CR 611.2b). */
export function noteLapse(world: World, source: Entity, duration: 'source_changes_control' | 'source_untaps'): void {
  for (const id of world.state.stack) {
    const { entry } = objectOf(world.state, id);
    if (!entry?.ability || entry.scope.source !== source || !wordsOf(entry.ability).includes(duration)) continue;
    editStatus(world, id).entry = { ...entry, scope: withBinding(entry.scope, binding(lapseOf(duration), [source])) };
  }
}

export function isTiedToSource(at: Expiry['at']): boolean {
  return at === 'source_leaves' || at === 'source_changes_control' || at === 'source_untaps';
}

function hasLapsed(world: World, { at, of }: Expiry, scope: Scope): boolean {
  if (!isTiedToSource(at)) return false;
  const source = objectOf(world.state, of);
  if (!isPermanent(source)) return true;
  return at === 'source_changes_control'
    ? controllerOf(world, source) !== scope.controller
    : at === 'source_untaps' && !source.tapped;
}

/** What lasts until the end of this player's next turn now lasts until the end of this one. */
export function beginLastTurnOf(world: World, seat: Seat): void {
  const isDue = ({ expiry }: Lasting): boolean =>
    (expiry.at === 'end_of_your_next_turn' || expiry.at === 'next_turn') && expiry.of === seat;
  const { lasting } = world.state;
  if (lasting.some(isDue))
    setLasting(
      world,
      lasting.map((each) => (isDue(each) ? { ...each, expiry: { at: 'end_of_turn', of: NONE } } : each)),
    );
}

export function expire(world: World, at: Expiry['at'], of: Entity = NONE): void {
  if (world.state.lasting.length > 0) endLasting(world, ({ expiry }) => expiry.at === at && expiry.of === of);
}

export function expireAfterUntap(world: World, seat: Seat): void {
  if (world.state.lasting.length === 0) return;
  endLasting(world, ({ expiry }) => expiry.at === 'next_untap' && playerBehind(world, expiry.of) === seat);
}

/** Ends what lasted while a permanent remained as it was, and returns the moves that bring exiled cards back (CR 610.3). */
export function endDepartedEffects(world: World): readonly GameEvent[] {
  const { state } = world;
  if (state.lasting.length === 0) return NOTHING;
  const over = state.lasting.filter(({ expiry, scope }) => hasLapsed(world, expiry, scope));
  if (over.length === 0) return NOTHING;
  const absences = over.filter((lasting) => lasting.kind === 'absence');
  endLasting(world, (lasting) => over.includes(lasting));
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

/** CR 611.2b. The end of one such effect can change the control of another's source. */
export function endWithControl(world: World): void {
  const isOver = ({ expiry, scope }: Lasting): boolean =>
    expiry.at === 'source_changes_control' && hasLapsed(world, expiry, scope);
  while (world.state.lasting.some(isOver)) endLasting(world, isOver);
}

// CR 103.5: opening hands and the London mulligan.
import { asking, confirm, group, select } from '../decision/ask.ts';
import { zoneChange } from '../events/placement.ts';
import { propose } from '../events/propose.ts';
import { changeZones } from '../events/zone-change.ts';
import { exists } from '../query/objects.ts';
import { hasRule } from '../query/rules.ts';
import { type GameEvent, newEvent, PLAINLY } from '../state/event.ts';
import type { Frame, FrameOf } from '../state/frame.ts';
import { NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { editPlayer, shuffleLibrary } from '../state/mutation.ts';
import { objectOf, playerOf, schedule } from '../state/state.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';

const HAND_SIZE = 7;

/** The game has not begun, so these moves are neither replaced nor seen by any ability. */
function moveCards(world: World, seat: Seat, cards: readonly ObjectId[], to: 'hand' | 'library'): void {
  const events = cards.map((id): GameEvent => {
    const event = zoneChange('move', objectOf(world.state, id), to, seat);
    if (to === 'library') event.placement = { ...PLAINLY, position: 'bottom' };
    return event;
  });
  changeZones(world, events);
}

export function dealHand(world: World, seat: Seat): void {
  shuffleLibrary(world, seat);
  moveCards(world, seat, playerOf(world.state, seat).library.slice(-HAND_SIZE).reverse(), 'hand');
}

export function runMulligan(world: World, { undecided, taking }: FrameOf<'mulligan'>): void {
  const { state } = world;
  const [seat, ...others] = undecided;
  if (seat !== undefined) {
    const takes =
      exists(world, seat) && playerOf(state, seat).hand.length > 0 && confirm(asking(world, seat), 'mulligan');
    if (world.log !== null)
      record(world, [newEvent(takes ? 'mulligan' : 'keep', NONE, seat, NONE, playerOf(state, seat).hand.length)]);
    state.frames.push({ kind: 'mulligan', undecided: others, taking: takes ? [...taking, seat] : taking });
    return;
  }
  const again = taking.filter((each) => exists(world, each));
  if (again.length === 0) return;
  for (const each of again) {
    editPlayer(world, each).mulligans++;
    moveCards(world, each, playerOf(state, each).hand.slice(), 'library');
    dealHand(world, each);
  }
  schedule(state, [
    ...again.map((each): Frame => ({ kind: 'bottom', seat: each })),
    { kind: 'mulligan', undecided: again, taking: [] },
  ]);
}

export function runBottom(world: World, { seat }: FrameOf<'bottom'>): void {
  const { state } = world;
  const { hand, mulligans } = playerOf(state, seat);
  // In a multiplayer game the first mulligan is free (CR 103.5c).
  const count = mulligans - (state.players.length > 2 ? 1 : 0);
  moveCards(world, seat, select(asking(world, seat), 'mulligan', group(hand.slice(), count)), 'library');
}

/** CR 103.6a */
export function runOpening(world: World, { seat }: FrameOf<'opening'>): void {
  const { state } = world;
  const able = playerOf(state, seat).hand.filter((id) =>
    hasRule(world, objectOf(state, id), 'may_begin_on_battlefield'),
  );
  const cards = select(asking(world, seat), 'opening', group(able, 0, able.length));
  propose(
    world,
    cards.map((id) => zoneChange('move', objectOf(state, id), 'battlefield', seat)),
  );
}

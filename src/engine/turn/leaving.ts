// CR 800.4: a player leaves a game that goes on.
import { batch, commit } from '../events/commit.ts';
import { zoneChange } from '../events/placement.ts';
import { controllerOf, exists } from '../query/objects.ts';
import { detailed, type GameEvent, newEvent } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE, type Seat } from '../state/ids.ts';
import { editPlayer } from '../state/mutation.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { passCrown } from '../variants/titles.ts';
import type { World } from '../world.ts';

/** What a departed player still controls is exiled (CR 800.4a, 800.4c). */
export function orphans(world: World): readonly GameEvent[] {
  const { state } = world;
  if (state.players.length === 2) return NOTHING;
  return [...state.battlefield, ...state.stack]
    .map((id) => objectOf(state, id))
    .filter((object) => !exists(world, controllerOf(world, object)))
    .map((object) => zoneChange('move', object, 'exile', object.piece.owner));
}

/** The layers already ignore effects that would give this player control. */
export function runLeave(world: World, { seat }: FrameOf<'leave'>): void {
  const { state } = world;
  const { library, hand, graveyard } = playerOf(state, seat);
  const owned = [
    ...state.battlefield,
    ...state.stack,
    ...state.exile,
    ...state.command,
    ...library,
    ...hand,
    ...graveyard,
  ]
    .map((id) => objectOf(state, id))
    .filter(({ piece }) => piece.owner === seat);
  editPlayer(world, seat).pool = NOTHING;
  passCrown(world, seat);
  commit(
    world,
    owned.map((object) => zoneChange('move', object, 'nowhere', seat)),
  );
  state.frames.push(batch(orphans(world)));
}

/** At any time, and nothing can replace it (CR 104.3a). A question that was being asked is asked afresh. */
export function concede(world: World, seat: Seat): void {
  const { state } = world;
  state.decision = null;
  state.answers = NOTHING;
  state.passes = 0;
  commit(world, [detailed(newEvent('lose_game', NONE, seat, NONE), 'concession')]);
}

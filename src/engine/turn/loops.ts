// CR 104.4b: a loop of mandatory actions is a draw. It shows as a position that comes round again with nobody acting.

import { characteristicsOf } from '../query/objects.ts';
import { EFFORT, spend } from '../state/effort.ts';
import { isSeat, type ObjectId } from '../state/ids.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

const FIRST_LOOK = 16;

/** Everything that could make the game go differently, with ids left out since each lap makes new objects. */
function positionOf(world: World, before: string): string {
  const { state } = world;
  const describe = (id: ObjectId): string => {
    if (isSeat(id)) return `seat ${id}`;
    spend(EFFORT.record);
    const object = objectOf(state, id);
    const { name, power, toughness } = characteristicsOf(world, object);
    const { tapped, damage, counters, entry, heldBy, uses } = object;
    const doing = entry && [objectOf(state, entry.scope.source).base.name, entry.modes, entry.scope.occasion?.amount];
    return JSON.stringify([name, power, toughness, tapped, damage, counters, heldBy, uses.length, doing]);
  };
  const zones = [state.battlefield, state.exile].map((zone) => zone.map(describe).sort());
  const players = state.players.map(({ life, counters, hand, library, graveyard }) => [
    life,
    counters,
    [hand, library, graveyard].map((zone) => zone.map(describe)),
  ]);
  return JSON.stringify([before, zones, state.stack.map(describe), players, state.random.uses]);
}

/** Brent's method: the position is kept at powers of two and compared in between. */
export function isLooping(world: World, before: 'resolution' | 'state-based actions'): boolean {
  const { state } = world;
  const { resolutions: earlier, stackSize, position } = state.loop ?? { resolutions: 0, stackSize: 0, position: '' };
  if (stackSize === state.stack.length && position === positionOf(world, before)) return true;
  const resolutions = earlier + 1;
  const keeps = resolutions >= FIRST_LOOK && (resolutions & (resolutions - 1)) === 0;
  state.loop = keeps
    ? { resolutions, stackSize: state.stack.length, position: positionOf(world, before) }
    : { resolutions, stackSize, position };
  return false;
}

import { removeLapsedFromCombat } from '../combat/roles.ts';
import { endWithControl, noteLapse } from '../events/expiry.ts';
import { controllerOf } from '../query/objects.ts';
import { editStatus } from '../state/mutation.ts';
import { objectOf } from '../state/state.ts';
import { noticeAscension } from '../variants/titles.ts';
import type { World } from '../world.ts';

/** Control follows from the layers. This records a change of it, for summoning sickness and combat (CR 302.6, 506.4). */
export function noteChangesOfControl(world: World): void {
  const { state } = world;
  endWithControl(world);
  noticeAscension(world);
  if (state.attackers.length > 0) removeLapsedFromCombat(world);
  if (!world.board().changesHands) return;
  for (const id of state.battlefield) {
    const controller = controllerOf(world, objectOf(state, id));
    if (objectOf(state, id).heldBy === controller) continue;
    noteLapse(world, id, 'source_changes_control');
    const permanent = editStatus(world, id);
    permanent.heldBy = controller;
    permanent.heldSince = state.turn;
  }
}

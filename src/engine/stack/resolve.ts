// CR 608: the top of the stack resolves.
import { effectsFrame } from '../effects/instructions.ts';
import { zoneChange } from '../events/placement.ts';
import { propose } from '../events/propose.ts';
import { ceaseToExist } from '../events/zone-change.ts';
import { holds } from '../query/evaluate.ts';
import { exists } from '../query/objects.ts';
import { PERMANENT } from '../state/characteristics.ts';
import { newEvent, PLAINLY } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE } from '../state/ids.ts';
import type { TargetGroup } from '../state/object.ts';
import { objectOf, schedule } from '../state/state.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';
import { stillLegal, withTargets } from './targets.ts';

function hasAny(groups: readonly TargetGroup[]): boolean {
  return groups.some(({ chosen }) => chosen.length > 0);
}

export function runResolve(world: World): void {
  const { state } = world;
  const object = objectOf(state, state.stack.at(-1) ?? NONE);
  const { id, entry, controller } = object;
  state.frames.push({ kind: 'resolved', object: id });
  if (entry === null) return;
  const { ability, scope, modes } = entry;
  const targets = stillLegal(world, entry.targets, scope);
  // CR 608.2a-b
  const fails =
    (ability?.kind === 'triggered' && !holds(world, ability.if, scope)) || (hasAny(entry.targets) && !hasAny(targets));
  if (world.log !== null) record(world, [newEvent(fails ? 'fizzle' : 'resolve', id, controller, NONE)]);
  if (fails) return;
  if (object.base.types & PERMANENT) {
    const event = zoneChange('move', object, 'battlefield', controller, id);
    const host = targets[0]?.chosen[0];
    if (host !== undefined) event.placement = { ...PLAINLY, attachedTo: host };
    propose(world, [event]);
  } else
    schedule(
      state,
      modes.map((effects, mode) => effectsFrame(effects, withTargets(scope, targets, mode))),
    );
}

/** CR 608.2n */
export function runResolved(world: World, frame: FrameOf<'resolved'>): void {
  if (!exists(world, frame.object)) return;
  const object = objectOf(world.state, frame.object);
  if (object.piece.kind === 'ability') ceaseToExist(world, object.id);
  else propose(world, [zoneChange('move', object, 'graveyard', object.controller)]);
}

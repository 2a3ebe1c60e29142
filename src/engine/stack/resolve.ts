// CR 608: the top of the stack resolves.

import type { Effect, Instructions } from '../../language/ability.ts';
import { hasWord } from '../../language/nodes.ts';
import { effectsFrame } from '../effects/instructions.ts';
import { noteUse } from '../events/past.ts';
import { zoneChange } from '../events/placement.ts';
import { propose } from '../events/propose.ts';
import { ceaseToExist } from '../events/zone-change.ts';
import { holds } from '../query/evaluate.ts';
import { characteristicsOf, exists, labelOfAbility } from '../query/objects.ts';
import { PERMANENT } from '../state/characteristics.ts';
import { detailed, newEvent, PLAINLY } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE } from '../state/ids.ts';
import { flatMapped } from '../state/lists.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject, TargetGroup } from '../state/object.ts';
import type { Scope } from '../state/scope.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf, schedule } from '../state/state.ts';
import { ascend } from '../variants/titles.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';
import { stillLegal, withTargets } from './targets.ts';

function hasAny(groups: readonly TargetGroup[]): boolean {
  return groups.some(({ chosen }) => chosen.length > 0);
}

const countsResolutions = memoised((ability: Instructions): boolean => hasWord(ability, 'resolutions'));

/** CR 715.3d and 720.3d */
const ENDINGS: ReadonlyMap<string, readonly Effect[]> = new Map<string, readonly Effect[]>([
  [
    'Adventure',
    [
      { do: 'move', subject: 'this', to: 'exile', as: 'exiled' },
      {
        do: 'modify',
        subject: { ref: 'exiled' },
        change: { rules: [{ rule: 'may_play', except_adventure: true }] },
        until: 'indefinitely',
      },
    ],
  ],
  ['Omen', [{ do: 'move', subject: 'this', to: 'library', position: 'shuffled' }]],
]);

/** What a spell does last. An instant or sorcery can go to only one place. */
function epilogueOf(world: World, spell: GameObject, scope: Scope): readonly Effect[] {
  const { abilities, subtypes, types } = characteristicsOf(world, spell);
  const own = abilities.epilogues.filter((epilogue) => holds(world, epilogue.if, scope)).map(({ effects }) => effects);
  if (types & PERMANENT) return flatMapped(own, (effects) => effects);
  return own[0] ?? flatMapped(subtypes, (subtype) => ENDINGS.get(subtype) ?? NOTHING);
}

export function runResolve(world: World): void {
  const { state } = world;
  const object = objectOf(state, state.stack.at(-1) ?? NONE);
  const { id, entry, controller } = object;
  state.frames.push({ kind: 'resolved', object: id });
  if (entry === null) return;
  const { ability, scope, modes } = entry;
  const targets = stillLegal(world, entry.targets, scope);
  // CR 608.2a-b and 702.103e
  const hasLostTargets = hasAny(entry.targets) && !hasAny(targets) && !object.paid.includes('bestow');
  const fails = (ability?.kind === 'triggered' && !holds(world, ability.if, scope)) || hasLostTargets;
  if (world.log !== null) {
    const notice = newEvent(fails ? 'fizzle' : 'resolve', id, controller, NONE);
    record(world, [detailed(notice, object.base.types & PERMANENT ? 'permanent' : '')]);
  }
  if (fails) return;
  if (ability !== null && countsResolutions(ability))
    noteUse(world, 'resolve', scope.source, labelOfAbility(world, object) ?? '');
  if (!(object.base.types & PERMANENT)) ascend(world, object);
  const ending = epilogueOf(world, object, scope);
  if (ending.length > 0) state.frames.push(effectsFrame(ending, scope));
  if (object.base.types & PERMANENT) {
    const event = zoneChange('move', object, 'battlefield', controller, id);
    const attachedTo = targets[0]?.chosen[0] ?? NONE;
    const { transformed, faceDown, base } = object;
    if (attachedTo !== NONE || transformed || faceDown)
      event.placement = { ...PLAINLY, attachedTo, transformed, faceDown: faceDown ? base : null };
    propose(world, [event], ending.length > 0 ? { depth: state.frames.length - 1, name: null } : null);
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

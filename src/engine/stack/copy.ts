// CR 707.10: a copy of a spell has its choices, and is not cast.
import type { EffectOf } from '../../language/ability.ts';
import { asking, selectGroups } from '../decision/ask.ts';
import type { Part } from '../effects/operands.ts';
import { objectsOf } from '../query/evaluate.ts';
import { copiableValuesOf } from '../query/objects.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import { type Entity, NONE, type ObjectId } from '../state/ids.ts';
import { addObject, newPiece } from '../state/mutation.ts';
import type { GameObject, StackEntry, TargetGroup } from '../state/object.ts';
import { causeOf, copyScope, type Scope, withEach } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { scopeOnStack } from './announce.ts';
import { legalTargets, targetEvents, withTargets } from './targets.ts';

/** Any target may stay as it is, even an illegal one; a new one must be legal (CR 707.10c). */
function retargeted(
  world: World,
  effect: EffectOf<'copy'>,
  part: Part,
  targets: readonly TargetGroup[],
  scope: Scope,
): readonly TargetGroup[] {
  const groups = targets.map(({ selection, chosen, mode, each }) => {
    const legal = legalTargets(world, selection, withEach(withTargets(scope, targets, mode), each), NONE);
    return { options: [...new Set([...chosen, ...legal])], min: chosen.length, max: chosen.length };
  });
  if (groups.every(({ options, max }) => max === 0 || options.length === max)) return targets;
  const picks = selectGroups(asking(world, part.actor, causeOf(part.scope), effect), 'new_targets', groups, true);
  return targets.map((group, index) => (picks[index]?.length ? { ...group, chosen: picks[index] } : group));
}

interface Plan {
  readonly spell: GameObject;
  readonly entry: StackEntry;
}

/** A spell that has left the stack is copied from its last known information. */
function plansOf(world: World, effect: EffectOf<'copy'>, part: Part): Plan[] {
  const { subject } = effect;
  const isChoice = typeof subject !== 'string' && 'choose' in subject;
  const spells = isChoice ? part.things.map((id) => objectOf(world.state, id)) : objectsOf(world, subject, part.scope);
  return spells.flatMap((spell) => {
    if (spell.entry === null || spell.piece.kind === 'ability') return [];
    const scope = copyScope(spell.entry.scope);
    scope.controller = part.actor;
    const targets = effect.new_targets
      ? retargeted(world, effect, part, spell.entry.targets, scope)
      : spell.entry.targets;
    return [{ spell, entry: { ...spell.entry, targets, scope } }];
  });
}

export function copySpells(
  world: World,
  effect: EffectOf<'copy'>,
  parts: readonly Part[],
): { events: GameEvent[]; named: Entity[] } {
  const events: GameEvent[] = [];
  const named: ObjectId[] = [];
  for (const { spell, entry } of parts.flatMap((part) => plansOf(world, effect, part))) {
    const { controller } = entry.scope;
    const copy = addObject(world, newPiece(world.state, 'copy', controller, copiableValuesOf(world, spell)), 'stack');
    copy.x = spell.x;
    copy.entry = { ...entry, scope: scopeOnStack(entry.scope, copy.id, copy.id) };
    named.push(copy.id);
    events.push(newEvent('copy', copy.id, controller, spell.id), ...targetEvents(entry.targets, controller, copy.id));
  }
  return { events, named };
}

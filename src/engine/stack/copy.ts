// CR 707.10: a copy of a spell or ability has its choices, and is not cast. CR 115.7: new targets.
import type { EffectOf } from '../../language/ability.ts';
import { refersTo } from '../../language/nodes.ts';
import { asking, Refusal, selectGroups } from '../decision/ask.ts';
import type { SelectGroup } from '../decision/decision.ts';
import type { Part } from '../effects/operands.ts';
import { amountOf, objectsOf } from '../query/evaluate.ts';
import { copiableValuesOf } from '../query/objects.ts';
import { inTurnOrder } from '../query/players.ts';
import { spend } from '../state/effort.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import { type Entity, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { distinct } from '../state/lists.ts';
import { addObject, editStatus, newPiece } from '../state/mutation.ts';
import type { GameObject, StackEntry, TargetGroup } from '../state/object.ts';
import { binding, causeOf, copyScope, NOTHING, type Scope, withBinding, withEach } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { scopeOnStack } from './announce.ts';
import { legalTargets, stillLegal, targetEvents, withTargets } from './targets.ts';

/** Only the final set counts: it may leave illegal only what was illegal and has not changed (CR 115.7d-e). */
function holdTogether(
  world: World,
  before: readonly TargetGroup[],
  after: readonly TargetGroup[],
  scope: Scope,
): boolean {
  const [was, is] = [stillLegal(world, before, scope), stillLegal(world, after, scope)];
  return after.every(({ subject, chosen, mode }, index) => {
    const excused = before[index]?.chosen.filter((target) => !was[index]?.chosen.includes(target)) ?? NOTHING;
    const earlier = after
      .slice(0, index)
      .flatMap((other) => (subject.other && other.mode === mode ? other.chosen : NOTHING));
    return chosen.every(
      (target) => !earlier.includes(target) && [excused, is[index]?.chosen].some((list) => list?.includes(target)),
    );
  });
}

/** For a group that speaks of earlier targets: as they are, and with each of their `offered` replacements. */
function possibleScopes(
  { subject, mode }: TargetGroup,
  targets: readonly TargetGroup[],
  offered: readonly SelectGroup[],
  now: Scope,
): Scope[] {
  let scopes = [now];
  for (const [index, { options }] of offered.entries()) {
    const earlier = targets[index];
    if (earlier?.mode !== mode || !refersTo(subject.target, earlier.name)) continue;
    spend(scopes.length * options.length);
    scopes = scopes.flatMap((scope) => [
      scope,
      ...options.map((option) => withBinding(scope, binding(earlier.name, [option]))),
    ]);
  }
  return scopes;
}

/** Any target may stay as it is, even an illegal one, unless it must change; a new one must be legal (CR 115.7, 707.10c). */
function retargeted(
  world: World,
  effect: EffectOf<'copy' | 'retarget'>,
  part: Part,
  { targets, scope }: StackEntry,
  itself: ObjectId,
): readonly TargetGroup[] {
  const mustChange = 'must_change' in effect;
  const groups: SelectGroup[] = [];
  for (const target of targets) {
    const { subject, chosen, mode, each } = target;
    const now = withEach(withTargets(scope, targets, mode), each);
    const scopes = mustChange ? [now] : possibleScopes(target, targets, groups, now);
    const legal = distinct(scopes.flatMap((possible) => legalTargets(world, subject.target, possible, itself)));
    const others = legal.filter((option) => !chosen.includes(option));
    groups.push({ options: mustChange ? others : [...chosen, ...others], min: chosen.length, max: chosen.length });
  }
  const isStuck = mustChange
    ? groups.some(({ options, min }) => options.length < min)
    : groups.every(({ options, max }) => max === 0 || options.length === max);
  if (isStuck) return targets;
  const picks = selectGroups(
    asking(world, part.actor, causeOf(part.scope), effect),
    'new_targets',
    groups,
    !mustChange,
  );
  const changed = targets.map((group, index) => (picks[index]?.length ? { ...group, chosen: picks[index] } : group));
  if (!mustChange && !holdTogether(world, targets, changed, scope))
    throw new Refusal('Those targets cannot go together.');
  return changed;
}

export function retarget(world: World, effect: EffectOf<'retarget'>, parts: readonly Part[]): GameEvent[] {
  const changes = parts.flatMap((part) =>
    part.things.flatMap((id) => {
      const { entry } = objectOf(world.state, id);
      return entry === null
        ? []
        : [{ id, entry, actor: part.actor, targets: retargeted(world, effect, part, entry, id) }];
    }),
  );
  return changes.flatMap(({ id, entry, actor, targets }) => {
    editStatus(world, id).entry = { ...entry, targets };
    const before = entry.targets.flatMap(({ chosen }) => chosen);
    const fresh = targetEvents(targets, entry.scope.controller, id).filter(({ subject }) => !before.includes(subject));
    return fresh.length === 0 ? [] : [newEvent('retarget', id, actor, NONE), ...fresh];
  });
}

/** Of one spell by one effect. */
const MOST_COPIES = 1000;

interface Plan {
  readonly spell: GameObject;
  readonly entry: StackEntry;
}

/** "For each opponent" means those of the copy's controller (CR 109.5), so the two controllers change places. */
function targetsUnder({ state }: World, { targets, scope }: StackEntry, controller: Seat): readonly TargetGroup[] {
  if (controller === scope.controller) return targets;
  const order = inTurnOrder(state);
  const declared = ({ mode, name }: TargetGroup): number =>
    targets.findIndex((other) => other.mode === mode && other.name === name);
  return targets
    .map((group) =>
      group.subject.for_each === 'opponent' && group.each === controller ? { ...group, each: scope.controller } : group,
    )
    .sort((a, b) => declared(a) - declared(b) || order.indexOf(a.each) - order.indexOf(b.each));
}

/** A spell that has left the stack is copied from its last known information. */
function plansOf(world: World, effect: EffectOf<'copy'>, part: Part): Plan[] {
  const { subject } = effect;
  const isChoice = typeof subject !== 'string' && 'choose' in subject;
  const spells = isChoice ? part.things.map((id) => objectOf(world.state, id)) : objectsOf(world, subject, part.scope);
  return spells.flatMap((spell) => {
    if (spell.entry === null) return [];
    const scope = copyScope(spell.entry.scope);
    scope.controller = part.actor;
    const entry = { ...spell.entry, scope, targets: targetsUnder(world, spell.entry, part.actor) };
    const length = Math.min(amountOf(world, effect.amount ?? 1, part.scope), MOST_COPIES);
    return Array.from({ length }, () => ({
      spell,
      entry: effect.new_targets ? { ...entry, targets: retargeted(world, effect, part, entry, NONE) } : entry,
    }));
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
    const isAbility = spell.piece.kind === 'ability';
    const values = copiableValuesOf(world, spell);
    // A bestowed copy is an Aura only for as long as the original would be (CR 702.103c).
    const printed = spell.paid.includes('bestow') ? spell.piece.printed : values;
    const copy = addObject(world, newPiece(world.state, isAbility ? 'ability' : 'copy', controller, printed), 'stack');
    copy.base = values;
    copy.x = spell.x;
    copy.paid = spell.paid;
    copy.entry = { ...entry, scope: scopeOnStack(entry.scope, isAbility ? entry.scope.source : copy.id, copy.id) };
    named.push(copy.id);
    events.push(newEvent('copy', copy.id, controller, spell.id), ...targetEvents(entry.targets, controller, copy.id));
  }
  return { events, named };
}

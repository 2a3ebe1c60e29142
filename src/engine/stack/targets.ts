// CR 115 and 601.2c-d: choosing targets, and checking them again.

import type { Effect } from '../../language/ability.ts';
import type { Selection } from '../../language/axes.ts';
import { refersTo } from '../../language/nodes.ts';
import { type TargetDeclaration, targetsOf } from '../../language/targets.ts';
import { type Asking, divide, selectGroups } from '../decision/ask.ts';
import type { SelectGroup } from '../decision/decision.ts';
import { completion, type LinkedChoice, type Picks, selectLinked } from '../decision/linked.ts';
import { amountOf, recordOf, selected, selects, selectsSome } from '../query/evaluate.ts';
import { exists } from '../query/objects.ts';
import { inTurnOrder, opponentsOf } from '../query/players.ts';
import { rangeOf } from '../query/quantity.ts';
import { canBeTargeted } from '../query/rules.ts';
import { share } from '../query/traits.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import { type Entity, isObject, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { distinct, flatMapped } from '../state/lists.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject, TargetGroup } from '../state/object.ts';
import { binding, NOTHING, type Scope, withBinding, withEach } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

export type Modes = readonly (readonly Effect[])[];

interface Slot {
  readonly mode: number;
  readonly declaration: TargetDeclaration;
  readonly each: Seat;
}

const declarationsOf = memoised(targetsOf);

/** Whether what one group may target depends on what was chosen for another. */
const areLinked = memoised((effects: readonly Effect[]): boolean => {
  const declarations = declarationsOf(effects);
  const tested = declarations.map(({ subject }) => [subject.target, subject.count]);
  return declarations.some(
    ({ name, subject }) => (subject.other ?? subject.alike ?? subject.unlike) !== undefined || refersTo(tested, name),
  );
});

function slotsOf(world: World, modes: Modes, scope: Scope): Slot[] {
  const slots: Slot[] = [];
  modes.forEach((effects, mode) => {
    for (const declaration of declarationsOf(effects)) {
      const { for_each } = declaration.subject;
      const players =
        for_each === undefined
          ? [NONE]
          : for_each === 'player'
            ? inTurnOrder(world.state)
            : opponentsOf(world.state, scope.controller);
      for (const each of players) slots.push({ mode, declaration, each });
    }
  });
  return slots;
}

function scopeOfGroup(scope: Scope, each: Seat): Scope {
  return each === NONE ? scope : withEach(scope, each);
}

/** `itself` is the card being cast, which is on the stack by now and cannot target itself (CR 115.5). */
export function legalTargets(world: World, selection: Selection, scope: Scope, itself: ObjectId): Entity[] {
  return selected(world, selection, scope).filter((target) => target !== itself && canBeTargeted(world, target, scope));
}

function groupFor(world: World, { declaration, each }: Slot, scope: Scope, itself: ObjectId): SelectGroup {
  const own = scopeOfGroup(scope, each);
  const options = legalTargets(world, declaration.subject.target, own, itself);
  const { min, max } = rangeOf(world, declaration.subject.count, own);
  const shareable = declaration.divides === null ? max : Math.max(0, amountOf(world, declaration.divides, own));
  return { options, min: Math.min(min, shareable), max: Math.min(max, shareable, options.length) };
}

/** Most groups want one target, and the first that is found settles it. */
function hasEnough(world: World, slot: Slot, scope: Scope, itself: ObjectId): boolean {
  const { subject, divides } = slot.declaration;
  const own = scopeOfGroup(scope, slot.each);
  if (subject.count === undefined && divides === null)
    return selectsSome(world, subject.target, own, (target) => target !== itself && canBeTargeted(world, target, own));
  const { options, min } = groupFor(world, slot, scope, itself);
  return options.length >= min;
}

function asGroups(slots: readonly Slot[], picks: Picks): TargetGroup[] {
  return slots.slice(0, picks.length).map(({ mode, declaration: { name, subject }, each }, index) => ({
    mode,
    name,
    subject,
    each,
    chosen: picks[index] ?? NOTHING,
    shares: NOTHING,
  }));
}

/** For a spell or ability whose targets are already known. */
export function groupsChosen(world: World, modes: Modes, scope: Scope, picks: Picks): TargetGroup[] {
  return asGroups(slotsOf(world, modes, scope), picks);
}

/** The scope in which one mode is followed: each target name stands for what was chosen. */
export function withTargets(scope: Scope, groups: readonly TargetGroup[], mode: number): Scope {
  let result = scope;
  for (const group of groups) {
    if (group.mode !== mode) continue;
    const alike =
      group.each === NONE ? [group] : groups.filter((other) => other.mode === mode && other.name === group.name);
    result = withBinding(
      result,
      binding(group.name, alike.length === 1 ? group.chosen : alike.flatMap(({ chosen }) => chosen), group.shares),
    );
  }
  return result;
}

/** What else the targets must allow: a cost that depends on them. */
export type Proviso = ((groups: readonly TargetGroup[]) => boolean) | null;

function agree(world: World, { subject: { alike, unlike }, chosen }: TargetGroup): boolean {
  if (chosen.length < 2 || (alike ?? unlike) === undefined) return true;
  const objects = chosen.filter(isObject).map((id) => objectOf(world.state, id));
  const differs = (one: GameObject, index: number): boolean =>
    unlike === undefined || objects.slice(0, index).every((other) => !share(world, unlike, [one, other]));
  return (alike === undefined || share(world, alike, objects)) && objects.every(differs);
}

function linkedChoice(
  world: World,
  slots: readonly Slot[],
  scope: Scope,
  itself: ObjectId,
  proviso: Proviso,
): LinkedChoice {
  return {
    slots: slots.map((slot) => (earlier) => {
      const groups = asGroups(slots, earlier);
      const found = groupFor(world, slot, withTargets(scope, groups, slot.mode), itself);
      if (!slot.declaration.subject.other) return found;
      const taken = groups.flatMap(({ mode, chosen }) => (mode === slot.mode ? chosen : NOTHING));
      return { ...found, options: found.options.filter((option) => !taken.includes(option)) };
    }),
    accepts(picks) {
      const groups = asGroups(slots, picks);
      return groups.every((each) => agree(world, each)) && (proviso?.(groups) ?? true);
    },
  };
}

export function hasTargets(effects: readonly Effect[]): boolean {
  return declarationsOf(effects).length > 0;
}

export function canChooseTargets(
  world: World,
  effects: readonly Effect[],
  scope: Scope,
  itself: ObjectId,
  proviso: Proviso = null,
): boolean {
  if (!hasTargets(effects)) return proviso?.(NOTHING) ?? true;
  const slots = slotsOf(world, [effects], scope);
  if (proviso !== null || areLinked(effects))
    return completion(linkedChoice(world, slots, scope, itself, proviso)) !== null;
  return slots.every((slot) => hasEnough(world, slot, scope, itself));
}

function withShares(who: Asking, group: TargetGroup, { declaration }: Slot, scope: Scope): TargetGroup {
  if (declaration.divides === null || group.chosen.length === 0) return group;
  const amount = amountOf(who.world, declaration.divides, scope);
  const recipients = group.chosen.map((entity) => ({ entity, min: 1, lethal: 0 }));
  const [shares = NOTHING] = divide(who, 'effect', [
    { source: scope.source, amount, recipients, trample: false, deathtouch: false },
  ]);
  return { ...group, shares };
}

/** One question for all the groups, unless one depends on another. */
export function chooseTargets(
  who: Asking,
  modes: Modes,
  scope: Scope,
  itself: ObjectId,
  proviso: Proviso = null,
): readonly TargetGroup[] {
  const { world } = who;
  if (!modes.some(hasTargets)) return NOTHING;
  const slots = slotsOf(world, modes, scope);
  const picks =
    proviso !== null || modes.some(areLinked)
      ? selectLinked(() => who, 'targets', linkedChoice(world, slots, scope, itself, proviso))
      : selectGroups(
          who,
          'targets',
          slots.map((slot) => groupFor(world, slot, scope, itself)),
        );
  return asGroups(slots, picks).map((group, index) =>
    slots[index] ? withShares(who, group, slots[index], scope) : group,
  );
}

/** The groups with their illegal targets left out (CR 608.2b). */
export function stillLegal(world: World, groups: readonly TargetGroup[], scope: Scope): TargetGroup[] {
  return groups.map((group) => {
    const own = scopeOfGroup(groups.length === 1 ? scope : withTargets(scope, groups, group.mode), group.each);
    const isLegal = (target: Entity | undefined): boolean =>
      target !== undefined &&
      exists(world, target) &&
      agree(world, group) &&
      selects(world, group.subject.target, recordOf(world, target), own) &&
      canBeTargeted(world, target, own);
    if (group.chosen.every(isLegal)) return group;
    return {
      ...group,
      chosen: group.chosen.filter(isLegal),
      shares: group.shares.filter((_, index) => isLegal(group.chosen[index])),
    };
  });
}

/** Something targeted twice by one spell becomes its target once. */
export function targetEvents(groups: readonly TargetGroup[], controller: Seat, object: ObjectId): GameEvent[] {
  if (groups.length === 0) return [];
  return distinct(flatMapped(groups, ({ chosen }) => chosen)).map((target) =>
    newEvent('target', target, controller, object),
  );
}

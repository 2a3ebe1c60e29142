// Who does an effect, and to what. Every verb gets its operands from here.
import type { Effect, EffectOf } from '../../language/ability.ts';
import {
  type ChoiceSubject,
  DEFAULT_TARGET_NAME,
  type Selection,
  type Selector,
  type Subject,
} from '../../language/axes.ts';
import { asking, group, select } from '../decision/ask.ts';
import type { SelectGroup } from '../decision/decision.ts';
import { canAttach } from '../query/attachment.ts';
import { membersOf, selected, selectorsOf, selects, whereToLook } from '../query/evaluate.ts';
import { controllerOf, exists, toActOn } from '../query/objects.ts';
import { inTurnOrder } from '../query/players.ts';
import { rangeOf } from '../query/quantity.ts';
import { hasRule } from '../query/rules.ts';
import type { Counters } from '../state/counters.ts';
import { playableFaces } from '../state/faces.ts';
import type { Instruction } from '../state/frame.ts';
import { type Entity, isSeat, NONE, type Seat } from '../state/ids.ts';
import { inRandomOrder } from '../state/mutation.ts';
import type { GameObject } from '../state/object.ts';
import { copyObject } from '../state/object.ts';
import { bindingOf, causeOf, NOTHING, type Scope, withEach } from '../state/scope.ts';
import { ownShares, sharesOfEach } from '../state/shares.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { isVisibleTo } from '../view/visibility.ts';
import type { World } from '../world.ts';

/** One acting player's share of an effect. */
export interface Part {
  readonly actor: Seat;
  readonly scope: Scope;
  /** The members of its subject that it can still act on. */
  readonly things: readonly Entity[];
}

export function subjectOf(effect: Effect): Subject | undefined {
  return 'subject' in effect ? effect.subject : undefined;
}

export function choiceOf(effect: Effect): ChoiceSubject | null {
  const subject = subjectOf(effect);
  return subject !== undefined && typeof subject !== 'string' && 'choose' in subject ? subject : null;
}

export function whoOf(effect: Effect): Subject | undefined {
  return 'who' in effect ? effect.who : undefined;
}

export function playersIn(world: World, subject: Subject, scope: Scope): Seat[] {
  const members = membersOf(world, subject, scope);
  return inTurnOrder(world.state).filter((seat) => members.includes(seat));
}

export function countersOn({ state }: World, holder: Entity): Counters {
  return (isSeat(holder) ? playerOf(state, holder) : objectOf(state, holder)).counters;
}

function hostsOf(world: World, { enters }: EffectOf<'move'>, scope: Scope): readonly Entity[] {
  const hosts = enters?.attached_to === undefined ? NOTHING : membersOf(world, enters.attached_to, scope);
  return hosts.map((host) => toActOn(world, scope, host));
}

/** Whether this player can do this verb to it at all: CR 701.9a, 701.21a and 701.26. */
function isFit(world: World, effect: Effect, actor: Seat, entity: Entity, scope: Scope, isChosen: boolean): boolean {
  if (effect.do === 'put_counters' && effect.counter === undefined && countersOn(world, entity).length === 0)
    return false;
  if (isSeat(entity)) return true;
  const object = objectOf(world.state, entity);
  switch (effect.do) {
    case 'sacrifice':
      return object.zone === 'battlefield' && controllerOf(world, object) === actor;
    case 'discard':
      return object.zone === 'hand' && object.piece.owner === actor;
    case 'destroy':
    case 'fight':
    case 'exchange_control':
      return object.zone === 'battlefield';
    case 'counter':
    case 'retarget':
      return object.zone === 'stack';
    case 'tap':
    case 'untap':
      return !isChosen || object.tapped === (effect.do === 'untap');
    case 'move':
      // CR 303.4i
      if (!isChosen || !object.base.subtypes.includes('Aura')) return true;
      return hostsOf(world, effect, scope).every((host) => canAttach(world, object, host));
    case 'put_counters':
      // CR 614.17b
      return !isChosen || !hasRule(world, object, 'cant_get_counters');
    default:
      return true;
  }
}

export function actable(
  world: World,
  effect: Effect,
  actor: Seat,
  members: readonly Entity[],
  scope: Scope,
  isChosen = false,
): Entity[] {
  const things: Entity[] = [];
  for (const member of members) {
    const entity = toActOn(world, scope, member);
    if (entity !== NONE && isFit(world, effect, actor, entity, scope, isChosen)) things.push(entity);
  }
  return things;
}

function isInLibrary(selector: Selector): boolean {
  return typeof selector !== 'string' && selector.zone === 'library';
}

/** The card as it would be with each face that it can be played with (CR 601.3e). */
export function facesOf(card: GameObject): GameObject[] {
  const faces = card.piece.card && playableFaces(card.piece.card);
  return faces ? faces.map((base) => Object.assign(copyObject(card), { base })) : [card];
}

function withSomeFace(world: World, selection: Selection, scope: Scope): Entity[] {
  const places = selectorsOf(selection).flatMap((each) =>
    typeof each === 'string' ? NOTHING : whereToLook(world, each, scope),
  );
  return [...new Set(places)].filter((id) =>
    facesOf(objectOf(world.state, id)).some((face) => selects(world, selection, face, scope)),
  );
}

/** A card that has been taken from among others cannot be taken from among them again. */
function stillInPool({ choose }: ChoiceSubject, members: readonly Entity[], scope: Scope): readonly Entity[] {
  const pools = selectorsOf(choose).map((each) => (typeof each === 'string' ? undefined : each.among));
  return members.filter((member) =>
    pools.some((pool) => pool === undefined || bindingOf(scope, pool).results.includes(member)),
  );
}

/** What may be picked, and how many the effect wants, which can be more than there are. */
export function candidatesFor(
  world: World,
  effect: Effect,
  choice: ChoiceSubject,
  actor: Seat,
  scope: Scope,
): SelectGroup {
  const isPlayed = effect.do === 'cast' || effect.do === 'play';
  const members = isPlayed ? withSomeFace(world, choice.choose, scope) : selected(world, choice.choose, scope);
  const options = actable(
    world,
    effect,
    actor,
    effect.do === 'move' ? stillInPool(choice, members, scope) : members,
    scope,
    true,
  );
  // The order of a library must not show in the order of the options.
  if (selectorsOf(choice.choose).some(isInLibrary)) options.sort((a, b) => a - b);
  const { min, max } = rangeOf(world, choice.count, scope);
  return { options, min, max };
}

export function chooserOf(world: World, { by }: ChoiceSubject, actor: Seat, scope: Scope): Seat {
  return by === undefined || by === 'random' ? actor : (playersIn(world, by, scope)[0] ?? actor);
}

function thingsFor(
  world: World,
  { effect, picks }: Pick<Instruction, 'effect' | 'picks'>,
  actor: Seat,
  scope: Scope,
  before: readonly Part[] = NOTHING,
): readonly Entity[] {
  const subject = subjectOf(effect);
  if (subject === undefined) return NOTHING;
  if (picks !== null) return picks.filter((pick) => exists(world, pick));
  // What an earlier instruction has moved is no longer the object that was targeted (CR 400.7).
  if (typeof subject === 'object' && 'target' in subject) {
    const targets = bindingOf(scope, subject.as ?? DEFAULT_TARGET_NAME).entities;
    return actable(
      world,
      effect,
      actor,
      targets.filter((target) => exists(world, target)),
      scope,
    );
  }
  const choice = choiceOf(effect);
  if (choice === null) return actable(world, effect, actor, membersOf(world, subject, scope, actor), scope);
  const { options, min, max } = candidatesFor(world, effect, choice, actor, scope);
  if (choice.by === 'random') return inRandomOrder(world, options).slice(0, max);
  const isOpen = (thing: Entity): boolean => isSeat(thing) || isVisibleTo(objectOf(world.state, thing), 'spectator');
  const earlier = before.flatMap(({ things }) => things.filter(isOpen));
  return select(
    { ...asking(world, chooserOf(world, choice, actor, scope), causeOf(scope), effect), earlier },
    'effect',
    group(options, min, max),
  );
}

/** "Each player" or "each opponent", however many that is now. */
function isEveryone(who: Subject): boolean {
  return typeof who === 'object' && ('class' in who || 'those' in who);
}

/** Each acting player chooses in turn order, and only then does anything happen (CR 608.2e). */
export function partsOf(
  world: World,
  instruction: Pick<Instruction, 'effect' | 'picks' | 'actor'>,
  outer: Scope,
): Part[] {
  const who = whoOf(instruction.effect);
  const scope = sharesOfEach(outer);
  if (who === undefined) {
    const actor = instruction.actor === NONE ? scope.controller : instruction.actor;
    return exists(world, actor) ? [{ actor, scope, things: thingsFor(world, instruction, actor, scope) }] : [];
  }
  const parts: Part[] = [];
  const actors = playersIn(world, who, scope);
  for (const actor of actors) {
    const own = withEach(actors.length > 1 || isEveryone(who) ? ownShares(scope, actor) : scope, actor);
    parts.push({ actor, scope: own, things: thingsFor(world, instruction, actor, own, parts) });
  }
  return parts;
}

/** The scope in which to read an amount for one member of the subject. */
export function scopeFor(effect: Effect, { scope }: Part, thing: Entity): Scope {
  return whoOf(effect) === undefined ? withEach(scope, thing) : scope;
}

// Who does an effect, and to what. Every verb gets its operands from here.
import type { Effect } from '../../language/ability.ts';
import type { ChoiceSubject, Selector, Subject } from '../../language/axes.ts';
import { asking, group, select } from '../decision/ask.ts';
import type { SelectGroup } from '../decision/decision.ts';
import { membersOf, selected, selectorsOf } from '../query/evaluate.ts';
import { controllerOf, exists, toActOn } from '../query/objects.ts';
import { inTurnOrder } from '../query/players.ts';
import { rangeOf } from '../query/quantity.ts';
import { hasRule } from '../query/rules.ts';
import type { Instruction } from '../state/frame.ts';
import { type Entity, isSeat, NONE, type Seat } from '../state/ids.ts';
import { inRandomOrder } from '../state/mutation.ts';
import { causeOf, NOTHING, type Scope, withEach } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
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

/** Whether this player can do this verb to it at all: CR 701.9a, 701.21a and 701.26. */
function isFit(world: World, effect: Effect, actor: Seat, entity: Entity, isChosen: boolean): boolean {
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
      return object.zone === 'stack';
    case 'tap':
    case 'untap':
      return !isChosen || object.tapped === (effect.do === 'untap');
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
    if (entity !== NONE && isFit(world, effect, actor, entity, isChosen)) things.push(entity);
  }
  return things;
}

function isInLibrary(selector: Selector): boolean {
  return typeof selector !== 'string' && selector.zone === 'library';
}

/** What may be picked, and how many the effect wants, which can be more than there are. */
export function candidatesFor(
  world: World,
  effect: Effect,
  choice: ChoiceSubject,
  actor: Seat,
  scope: Scope,
): SelectGroup {
  const options = actable(world, effect, actor, selected(world, choice.choose, scope), scope, true);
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

/** Each acting player chooses in turn order, and only then does anything happen (CR 608.2e). */
export function partsOf(
  world: World,
  instruction: Pick<Instruction, 'effect' | 'picks' | 'actor'>,
  scope: Scope,
): Part[] {
  const who = whoOf(instruction.effect);
  if (who === undefined) {
    const actor = instruction.actor === NONE ? scope.controller : instruction.actor;
    return exists(world, actor) ? [{ actor, scope, things: thingsFor(world, instruction, actor, scope) }] : [];
  }
  const parts: Part[] = [];
  for (const actor of playersIn(world, who, scope)) {
    const own = withEach(scope, actor);
    parts.push({ actor, scope: own, things: thingsFor(world, instruction, actor, own, parts) });
  }
  return parts;
}

/** The scope in which to read an amount for one member of the subject. */
export function scopeFor(effect: Effect, { scope }: Part, thing: Entity): Scope {
  return whoOf(effect) === undefined ? withEach(scope, thing) : scope;
}

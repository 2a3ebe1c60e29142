// Whether an effect can be done in full, which costs and "may" both need to know (CR 118.3, 608.2d).
import type { Effect, EffectOf } from '../../language/ability.ts';
import type { Subject } from '../../language/axes.ts';
import { amountOf, membersOf, selectorsOf } from '../query/evaluate.ts';
import type { Entity, Seat } from '../state/ids.ts';
import type { Scope } from '../state/scope.ts';
import { copyScope } from '../state/scope.ts';
import { playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { actable, candidatesFor, choiceOf, countersOn, subjectOf } from './operands.ts';

/** True for any effect but one that removes more counters than these have. */
export function hasCountersFor(world: World, effect: Effect, things: readonly Entity[], scope: Scope): boolean {
  if (effect.do !== 'remove_counters' || effect.amount === 'all') return true;
  const wanted = amountOf(world, effect.amount, scope);
  const held = (holders: readonly Entity[]): number =>
    holders
      .flatMap((holder) => countersOn(world, holder))
      .reduce((sum, { counter, count }) => sum + ((effect.counter ?? counter) === counter ? count : 0), 0);
  return effect.from_among ? held(things) >= wanted : things.every((thing) => held([thing]) >= wanted);
}

export function canDoInFull(world: World, effect: Effect, actor: Seat, scope: Scope): boolean {
  const { state } = world;
  if (effect.do === 'lose_life')
    return Math.max(0, playerOf(state, actor).life) >= amountOf(world, effect.amount, scope);
  if (effect.do === 'mill') return playerOf(state, actor).library.length >= amountOf(world, effect.amount, scope);
  if (effect.do === 'where' && effect.effects[0] !== undefined)
    return canDoInFull(
      world,
      effect.effects[0],
      actor,
      Object.assign(copyScope(scope), { x: amountOf(world, effect.x, scope) }),
    );
  if (effect.do === 'either')
    return effect.options.some(([first]) => first === undefined || canDoInFull(world, first, actor, scope));
  const choice = choiceOf(effect);
  if (choice !== null) {
    const { options, min } = candidatesFor(world, effect, choice, actor, scope);
    return options.filter((option) => hasCountersFor(world, effect, [option], scope)).length >= min;
  }
  const subject = subjectOf(effect);
  // A spell that has left is still copied (CR 707.10), and a library is shuffled though nothing goes in (CR 701.24d).
  const needsNothing =
    effect.do === 'for_each' || effect.do === 'copy' || (effect.do === 'move' && isShuffledSet(effect));
  if (subject === undefined || needsNothing) return true;
  const things = actable(world, effect, actor, membersOf(world, subject, scope, actor), scope, true);
  if (!hasCountersFor(world, effect, things, scope)) return false;
  if (typeof subject === 'string') return things.length > 0;
  if ('top' in subject && (typeof subject.top !== 'object' || 'per' in subject.top || 'of' in subject.top)) {
    return things.length >= amountOf(world, subject.top, scope);
  }
  return things.length > 0 || isWholeZone(effect, subject);
}

/** All of nothing can be done: an empty hand can be discarded, and an empty graveyard exiled. */
function isWholeZone(effect: Effect, subject: Exclude<Subject, string>): boolean {
  if (!('class' in subject) || !['discard', 'move', 'reveal'].includes(effect.do)) return false;
  return selectorsOf(subject.class).every(
    (each) => typeof each === 'object' && each.zone !== undefined && each.is === undefined,
  );
}

function isShuffledSet({ position, subject }: EffectOf<'move'>): boolean {
  return position === 'shuffled' && typeof subject === 'object' && 'target' in subject;
}

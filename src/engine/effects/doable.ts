// Whether an effect can be done in full, which costs and "may" both need to know (CR 118.3, 608.2d).
import type { Effect } from '../../language/ability.ts';
import { amountOf, membersOf } from '../query/evaluate.ts';
import { countOf } from '../state/counters.ts';
import { isSeat, type Seat } from '../state/ids.ts';
import type { Scope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { actable, candidatesFor, choiceOf, subjectOf } from './operands.ts';

export function canDoInFull(world: World, effect: Effect, actor: Seat, scope: Scope): boolean {
  const { state } = world;
  if (effect.do === 'lose_life')
    return Math.max(0, playerOf(state, actor).life) >= amountOf(world, effect.amount, scope);
  if (effect.do === 'mill') return playerOf(state, actor).library.length >= amountOf(world, effect.amount, scope);
  const choice = choiceOf(effect);
  if (choice !== null) {
    const { options, min } = candidatesFor(world, effect, choice, actor, scope);
    return options.length >= min;
  }
  const subject = subjectOf(effect);
  if (subject === undefined || effect.do === 'for_each') return true;
  const things = actable(world, effect, actor, membersOf(world, subject, scope, actor), scope, true);
  if (effect.do === 'remove_counters' && effect.amount !== 'all') {
    const { counter } = effect;
    const wanted = amountOf(world, effect.amount, scope);
    const holders = things.map((thing) => (isSeat(thing) ? playerOf(state, thing) : objectOf(state, thing)));
    const hasEnough = holders.every(({ counters }) =>
      counter === undefined ? counters.some(({ count }) => count >= wanted) : countOf(counters, counter) >= wanted,
    );
    if (!hasEnough) return false;
  }
  if (typeof subject === 'string') return things.length > 0;
  if ('top' in subject && (typeof subject.top !== 'object' || 'per' in subject.top || 'of' in subject.top)) {
    return things.length >= amountOf(world, subject.top, scope);
  }
  // All of nothing can be done: an empty hand can be discarded.
  return things.length > 0 || ('class' in subject && effect.do === 'discard');
}

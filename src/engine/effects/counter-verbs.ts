// CR 122: putting counters on things, and taking them off.

import type { EffectOf } from '../../language/ability.ts';
import type { Amount } from '../../language/axes.ts';
import { DEFAULT_TARGET_NAME } from '../../language/axes.ts';
import type { Asking } from '../decision/ask.ts';
import { asking, chooseOptions } from '../decision/ask.ts';
import { amountOf, GREATEST_AMOUNT } from '../query/evaluate.ts';
import { countOf } from '../state/counters.ts';
import type { GameEvent } from '../state/event.ts';
import { detailed, newEvent } from '../state/event.ts';
import type { Entity } from '../state/ids.ts';
import { NONE } from '../state/ids.ts';
import { bindingOf, causeOf } from '../state/scope.ts';
import type { World } from '../world.ts';
import type { Part } from './operands.ts';
import { countersOn, scopeFor } from './operands.ts';

interface Pile {
  readonly holder: Entity;
  readonly counter: string;
  readonly count: number;
}

function pilesOn(world: World, holders: readonly Entity[], kind: string | undefined): Pile[] {
  return holders.flatMap((holder) =>
    countersOn(world, holder)
      .filter(({ counter }) => (kind ?? counter) === counter)
      .map(({ counter, count }) => ({ holder, counter, count })),
  );
}

/** A divided amount was shared out as the targets were chosen (CR 601.2d). */
export function shareFor(
  world: World,
  effect: EffectOf<'damage' | 'put_counters'>,
  amount: Amount,
  part: Part,
  thing: Entity,
): number {
  const { subject } = effect;
  if (!effect.divided || typeof subject === 'string' || !('target' in subject))
    return amountOf(world, amount, scopeFor(effect, part, thing));
  const { entities, shares } = bindingOf(part.scope, subject.as ?? DEFAULT_TARGET_NAME);
  return shares[entities.indexOf(thing)] ?? 0;
}

export function putCounters(world: World, effect: EffectOf<'put_counters'>, part: Part): GameEvent[] {
  const { counter: kind, amount } = effect;
  return part.things.flatMap((holder) => {
    const held = countersOn(world, holder);
    return (kind === undefined ? held.map(({ counter }) => counter) : [kind]).map((counter) => {
      const count =
        amount === 'as_many'
          ? Math.min(countOf(held, counter), GREATEST_AMOUNT)
          : shareFor(world, effect, amount, part, holder);
      return detailed(newEvent('put_counters', holder, part.actor, causeOf(part.scope), count), counter);
    });
  });
}

/** So many counters from these piles, picked one at a time for as long as there is a choice. */
function taken(who: Asking, piles: readonly Pile[], wanted: number): Pile[] {
  const left = piles.filter(({ count }) => count > 0);
  if (wanted <= 0) return [];
  if (left.length <= 1 || left.reduce((sum, { count }) => sum + count, 0) <= wanted)
    return left.map((pile) => ({ ...pile, count: Math.min(pile.count, wanted) }));
  const options = left.map((pile) => ({ value: `${pile.counter} #${pile.holder}`, source: pile.holder }));
  const [chosen] = chooseOptions(who, 'counter', options, 1, 1);
  const picked = chosen && left[options.indexOf(chosen)];
  const rest = left.map((pile) => (pile === picked ? { ...pile, count: pile.count - 1 } : pile));
  return picked === undefined ? [] : [{ ...picked, count: 1 }, ...taken(who, rest, wanted - 1)];
}

export function removeCounters(world: World, effect: EffectOf<'remove_counters'>, part: Part): GameEvent[] {
  const { actor, scope, things } = part;
  const { amount } = effect;
  const who = asking(world, actor, causeOf(scope), effect);
  const removed = (effect.from_among ? [things] : things.map((thing) => [thing])).flatMap((holders) => {
    const piles = pilesOn(world, holders, effect.counter);
    return amount === 'all'
      ? piles
      : taken(who, piles, amountOf(world, amount, scopeFor(effect, part, holders[0] ?? NONE)));
  });
  return pilesOn(world, things, effect.counter).map(({ holder, counter }) => {
    const count = removed.reduce(
      (sum, pile) => sum + (pile.holder === holder && pile.counter === counter ? pile.count : 0),
      0,
    );
    return detailed(newEvent('remove_counters', holder, actor, causeOf(scope), count), counter);
  });
}

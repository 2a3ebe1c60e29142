import type { EffectOf } from '../../language/ability.ts';
import type { Filter } from '../../language/axes.ts';
import { asking, group, putInOrder, select } from '../decision/ask.ts';
import type { SelectGroup } from '../decision/decision.ts';
import { zoneChange } from '../events/placement.ts';
import { amountOf, fits } from '../query/evaluate.ts';
import { rangeOf } from '../query/quantity.ts';
import { type GameEvent, newEvent, PLAINLY } from '../state/event.ts';
import { NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { causeOf, type Scope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { topOfLibrary } from './event-verbs.ts';
import type { Part } from './operands.ts';

/** CR 701.22 and 701.25 */
export function scryOrSurveil(world: World, effect: EffectOf<'scry' | 'surveil'>, { actor, scope }: Part): GameEvent[] {
  const cause = causeOf(scope);
  const who = asking(world, actor, cause, effect);
  const amount = amountOf(world, effect.amount, scope);
  const cards = topOfLibrary(world, actor, amount);
  const picked = select(who, effect.do, group(cards, 0, cards.length));
  const arranged = (position: 'top' | 'bottom', some: readonly ObjectId[]): GameEvent[] =>
    putInOrder(who, position, some, (object) => ({ object })).map((card) => {
      const event = newEvent('arrange', card, actor, cause);
      event.placement = { ...PLAINLY, position };
      return event;
    });
  const looked = cards.map((card) => newEvent('look', card, actor, cause));
  const away = cards.filter((card) => picked.includes(card));
  const kept = arranged(
    'top',
    cards.filter((card) => !picked.includes(card)),
  );
  if (effect.do === 'scry')
    return [...looked, ...kept, ...arranged('bottom', away), newEvent('scry', NONE, actor, cause, amount)];
  const isKept = ({ subject }: GameEvent): boolean => !picked.includes(subject);
  return [
    ...looked.filter(isKept),
    ...kept,
    ...away.map((card) => zoneChange('move', objectOf(world.state, card), 'graveyard', actor, cause)),
  ];
}

function statesQuality(filter: Filter): boolean {
  return filter.type !== 'any' || Object.keys(filter).some((field) => field !== 'type' && field !== 'zone');
}

/** A player need not find cards of a stated quality (CR 701.23b). The options hide the order of the library. */
export function findable(world: World, effect: EffectOf<'search'>, actor: Seat, scope: Scope): SelectGroup {
  const { state } = world;
  const cards = playerOf(state, actor).library.filter((id) => fits(world, effect.for, objectOf(state, id), scope));
  const { min, max } = rangeOf(world, effect.count, scope);
  return group(
    cards.sort((a, b) => a - b),
    statesQuality(effect.for) ? 0 : min,
    max,
  );
}

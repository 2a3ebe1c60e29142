import type { EffectOf } from '../../language/ability.ts';
import type { Filter } from '../../language/axes.ts';
import { asking, group, putInOrder, select } from '../decision/ask.ts';
import type { SelectGroup } from '../decision/decision.ts';
import { batch } from '../events/commit.ts';
import { zoneChange } from '../events/placement.ts';
import { propose } from '../events/propose.ts';
import { fits } from '../query/evaluate.ts';
import { rangeOf } from '../query/quantity.ts';
import { detailed, type GameEvent, newEvent, PLAINLY } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import type { ObjectId, Seat } from '../state/ids.ts';
import { NONE } from '../state/ids.ts';
import { causeOf, type Scope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';
import { topOfLibrary } from './event-verbs.ts';
import { playersIn } from './operands.ts';

/** CR 701.22 and 701.25 */
export function runLookAtTop(
  world: World,
  { verb, seat: actor, amount, source: cause, report }: FrameOf<'look_at_top'>,
): void {
  const who = asking(world, actor, cause, { do: verb, amount });
  const cards = topOfLibrary(world, actor, amount);
  const picked = select(who, verb, group(cards, 0, cards.length));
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
  const sent =
    verb === 'scry'
      ? arranged('bottom', away)
      : away.map((card) => zoneChange('move', objectOf(world.state, card), 'graveyard', actor, cause));
  if (verb === 'surveil' && amount > 0) world.state.frames.push(batch([newEvent(verb, NONE, actor, cause, amount)]));
  propose(
    world,
    [...looked.filter(({ subject }) => verb === 'scry' || !picked.includes(subject)), ...kept, ...sent],
    report,
  );
}

function statesQuality(filter: Filter): boolean {
  return filter.type !== 'any' || Object.keys(filter).some((field) => field !== 'type' && field !== 'zone');
}

function ownersSearched(world: World, effect: EffectOf<'search'>, actor: Seat, scope: Scope): readonly Seat[] {
  return effect.of === undefined ? [actor] : playersIn(world, effect.of, scope);
}

/** Everyone sees whose library is searched and how many cards are taken from it, though not which. */
export function noteSearch(world: World, effect: EffectOf<'search'>, actor: Seat, scope: Scope, found: number): void {
  if (world.log === null) return;
  const search = (owner: Seat): GameEvent => detailed(newEvent('look', owner, actor, causeOf(scope), found), 'search');
  record(world, ownersSearched(world, effect, actor, scope).map(search));
}

/** A player need not find cards of a stated quality (CR 701.23b). The options hide the order of the library. */
export function findable(world: World, effect: EffectOf<'search'>, actor: Seat, scope: Scope): SelectGroup {
  const { state } = world;
  const cards = ownersSearched(world, effect, actor, scope)
    .flatMap((owner) => playerOf(state, owner).library)
    .filter((id) => fits(world, effect.for, objectOf(state, id), scope));
  const { min, max } = rangeOf(world, effect.count, scope);
  return group(
    cards.sort((a, b) => a - b),
    statesQuality(effect.for) ? 0 : min,
    max,
  );
}

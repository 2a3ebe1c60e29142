// The verbs that only propose events. Each turns one player's part into the events that it stands for.
import type { EffectOf, SIMULTANEOUS_VERBS } from '../../language/ability.ts';
import { tokenOf } from '../../language/tokens.ts';
import { asking, group, putInOrder, select } from '../decision/ask.ts';
import { expiryOf } from '../events/expiry.ts';
import { arriving, excepted, sentTo, zoneChange } from '../events/placement.ts';
import { allValuesToCopy } from '../layers/values.ts';
import { amountOf, membersOf, objectsOf } from '../query/evaluate.ts';
import { characteristicsOf, controllerOf, hasType, toActOn } from '../query/objects.ts';
import { hasRule } from '../query/rules.ts';
import { type Characteristics, CREATURE, copyCharacteristics, definedFor } from '../state/characteristics.ts';
import { detailed, type GameEvent, inManner, newEvent, PLAINLY } from '../state/event.ts';
import { reverseOf } from '../state/faces.ts';
import { type Entity, isObject, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { flatMapped } from '../state/lists.ts';
import type { GameObject } from '../state/object.ts';
import { causeOf, type Scope, withEach } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { bareShuffles } from './bare-shuffles.ts';
import { putCounters, removeCounters, shareFor } from './counter-verbs.ts';
import { actable, type Part, scopeFor } from './operands.ts';

export type EventVerb =
  | (typeof SIMULTANEOUS_VERBS)[number]
  | 'counter'
  | 'transform'
  | 'turn_up'
  | 'set_life'
  | 'designate'
  | 'reveal'
  | 'look'
  | 'attach'
  | 'fight'
  | 'shuffle'
  | 'win_game'
  | 'lose_game';

function objectsIn(world: World, things: readonly Entity[]): GameObject[] {
  return things.filter(isObject).map((id) => objectOf(world.state, id));
}

function damage(world: World, effect: EffectOf<'damage'>, part: Part): GameEvent[] {
  return flatMapped(part.things, (thing) =>
    objectsOf(world, effect.source ?? 'this', scopeFor(effect, part, thing)).map((source) =>
      newEvent('damage', thing, NONE, source.id, shareFor(world, effect, effect.amount, part, thing)),
    ),
  );
}

/** The owner orders cards that go into a library together (CR 401.4), unless they are only being rearranged there. */
function inLibraryOrder(
  world: World,
  effect: EffectOf<'move'>,
  { actor, scope }: Part,
  cards: readonly GameObject[],
): readonly GameObject[] {
  if (effect.to !== 'library' || effect.random_order || effect.position === 'shuffled') return cards;
  return [...new Set(cards.map(({ piece }) => piece.owner))].flatMap((owner) => {
    const own = cards.filter(({ piece }) => piece.owner === owner);
    const arranger = own.every(({ zone }) => zone === 'library') ? actor : owner;
    const reason = effect.position === 'bottom' ? 'bottom' : 'top';
    return putInOrder(asking(world, arranger, causeOf(scope), effect), reason, own, ({ id }) => ({ object: id }));
  });
}

function move(world: World, effect: EffectOf<'move'>, part: Part): GameEvent[] {
  const { actor, scope } = part;
  const until = effect.until === undefined ? NONE : expiryOf(world, effect.until, scope)?.of;
  // CR 610.3a-b
  if (until === undefined) return [];
  const sent = { ...sentTo(PLAINLY, effect), until };
  return inLibraryOrder(world, effect, part, objectsIn(world, part.things)).map((object) => {
    const isRearranged = object.zone === 'library' && effect.to === 'library';
    const event = isRearranged
      ? newEvent('arrange', object.id, actor, causeOf(scope))
      : zoneChange('move', object, effect.to, actor, causeOf(scope));
    event.placement = effect.enters
      ? arriving(world, sent, effect.enters, object.piece.owner, scopeFor(effect, part, object.id))
      : sent;
    return event;
  });
}

/** The face that a double-faced model does not show, unless it is itself a copy or face down (CR 707.8a). */
function faceDownOf(model: GameObject | undefined, shown: Characteristics): Characteristics | null {
  const reverse = model && reverseOf(model.piece);
  if (!model || !reverse) return null;
  const [up, down] = model.transformed ? [reverse, model.piece.printed] : [model.piece.printed, reverse];
  return up.name === shown.name ? down : null;
}

/** One for each original: an ability may have exiled several cards where it speaks of one (CR 607.3). */
function tokensOf(world: World, { token, enters }: EffectOf<'create'>, scope: Scope): Characteristics[] {
  if (token) return [definedFor(tokenOf(token))];
  if (enters?.copy === undefined) return [];
  const models = enters.copy === 'chosen' ? [] : objectsOf(world, enters.copy, scope);
  return allValuesToCopy(world, enters.copy, scope).map((values, index) => {
    const [up, down] = [values, faceDownOf(models[index], values)].map(
      (face) => face && excepted(world, face, enters, scope),
    );
    return Object.assign(copyCharacteristics(up ?? values), down && { reverse: down });
  });
}

function create(world: World, effect: EffectOf<'create'>, { actor, scope }: Part): GameEvent[] {
  const { enters, amount = 1 } = effect;
  const size = effect.size === undefined ? null : amountOf(world, effect.size, scope);
  return tokensOf(world, effect, scope).map((token) => {
    const event = newEvent('create', NONE, actor, causeOf(scope), amountOf(world, amount, scope));
    event.token = size === null ? token : { ...token, power: size, toughness: size };
    if (enters) event.placement = arriving(world, PLAINLY, enters, actor, scope, null);
    return event;
  });
}

/** The two permanents of a fight or an exchange, which happens in full or not at all (CR 701.12a, 701.14b). */
export function pairOf(
  world: World,
  effect: EffectOf<'fight' | 'exchange_control'>,
  { actor, scope, things }: Part,
): [GameObject, GameObject] | null {
  const others =
    effect.with === undefined ? [] : actable(world, effect, actor, membersOf(world, effect.with, scope), scope);
  const [first, second, ...more] = objectsIn(world, [...things, ...others]);
  return first && second && more.length === 0 ? [first, second] : null;
}

function fight(world: World, effect: EffectOf<'fight'>, part: Part): GameEvent[] {
  const pair = pairOf(world, effect, part);
  if (!pair?.every((fighter) => hasType(world, fighter, CREATURE))) return [];
  const hit = (from: GameObject, to: GameObject): GameEvent =>
    newEvent('damage', to.id, NONE, from.id, characteristicsOf(world, from).power);
  return [hit(pair[0], pair[1]), hit(pair[1], pair[0])];
}

function attach(world: World, effect: EffectOf<'attach'>, { actor, scope, things }: Part): GameEvent[] {
  return things.flatMap((thing) => {
    const hosts = membersOf(world, effect.to, withEach(scope, thing));
    const [host] = select(asking(world, actor, causeOf(scope), effect), 'effect', group(hosts, 1));
    return host === undefined ? [] : [newEvent('attach', thing, actor, toActOn(world, scope, host))];
  });
}

export function topOfLibrary(world: World, seat: Seat, count: number): ObjectId[] {
  return count > 0 ? playerOf(world.state, seat).library.slice(-count).reverse() : [];
}

export function eventsOf(world: World, effect: EffectOf<EventVerb>, part: Part): GameEvent[] {
  const { actor, scope, things } = part;
  const cause = causeOf(scope);
  switch (effect.do) {
    case 'gain_life':
    case 'lose_life':
      return [newEvent(effect.do, NONE, actor, cause, amountOf(world, effect.amount, scope))];
    case 'set_life': {
      // CR 119.5
      const change = amountOf(world, effect.amount, scope) - playerOf(world.state, actor).life;
      return [newEvent(change > 0 ? 'gain_life' : 'lose_life', NONE, actor, cause, Math.abs(change))];
    }
    case 'mill': {
      const cards = topOfLibrary(world, actor, amountOf(world, effect.amount, scope));
      return objectsIn(world, cards).map((card) => zoneChange('mill', card, 'graveyard', actor, cause));
    }
    case 'sacrifice':
    case 'discard':
    case 'destroy': {
      const verb = effect.do;
      const manner = 'no_regeneration' in effect ? 'no_regeneration' : 'plain';
      return objectsIn(world, things).map((object) =>
        inManner(zoneChange(verb, object, 'graveyard', actor, cause), manner),
      );
    }
    case 'counter':
      return objectsIn(world, things).map((object) => {
        const event = zoneChange(
          'counter',
          object,
          object.piece.kind === 'ability' ? 'nowhere' : (effect.into?.to ?? 'graveyard'),
          actor,
          cause,
        );
        if (effect.into) event.placement = sentTo(PLAINLY, effect.into);
        return event;
      });
    case 'transform':
      // A permanent's own ability does not turn it back (CR 701.27f).
      return objectsIn(world, things)
        .filter(({ id, faceSince }) => id !== scope.source || scope.since === 0 || faceSince < scope.since)
        .map((object) => newEvent('transform', object.id, controllerOf(world, object), cause));
    case 'designate':
      return objectsIn(world, things).map((object) =>
        detailed(newEvent('designate', object.id, controllerOf(world, object), cause), effect.designation),
      );
    case 'turn_up':
    case 'tap':
    case 'untap': {
      const verb = effect.do;
      return objectsIn(world, things).map((object) => newEvent(verb, object.id, controllerOf(world, object), cause));
    }
    case 'reveal':
    case 'look': {
      const verb = effect.do;
      return things.filter(isObject).map((id) => newEvent(verb, id, actor, cause));
    }
    case 'put_counters':
      return putCounters(world, effect, part);
    case 'remove_counters':
      return removeCounters(world, effect, part);
    case 'damage':
      return damage(world, effect, part);
    case 'move':
      return effect.position === 'shuffled'
        ? [...move(world, effect, part), ...bareShuffles(world, effect, part)]
        : move(world, effect, part);
    case 'create':
      return create(world, effect, part);
    case 'fight':
      return fight(world, effect, part);
    case 'attach':
      return attach(world, effect, part);
    case 'shuffle':
      return [newEvent('shuffle', NONE, actor, cause)];
    case 'lose_game':
      return [detailed(newEvent('lose_game', NONE, actor, cause), 'effect')];
    case 'win_game':
      if (hasRule(world, actor, 'cant_win')) return [];
      // CR 104.3h
      return world.state.players.flatMap((_, seat) =>
        seat === actor ? [] : [detailed(newEvent('lose_game', NONE, seat, cause), 'effect')],
      );
  }
}

// Reads the language's axes against a game: how much, which and who. They refer to each other, so they share a file.

import type { AmountSource } from '../../language/axes.ts';
import {
  type Amount,
  type Bound,
  type Condition,
  type CountedAmount,
  DEFAULT_TARGET_NAME,
  type DerivedAmount,
  type Filter,
  type NamedSubject,
  type ObjectNumber,
  type PlayerNumber,
  type Selection,
  type Selector,
  type Subject,
} from '../../language/axes.ts';
import type { EventPattern } from '../../language/event.ts';
import type { Color } from '../../language/vocabulary.ts';
import { COLORS, listOf } from '../../language/vocabulary.ts';
import { CREATURE, maskOf } from '../state/characteristics.ts';
import { spend } from '../state/effort.ts';
import { fixedIn } from '../state/fixed.ts';
import { type Entity, isObject, isSeat, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { distinct, flatMapped } from '../state/lists.ts';
import { memoised } from '../state/memo.ts';
import { zoneList } from '../state/mutation.ts';
import type { GameObject } from '../state/object.ts';
import { bindingOf, NOTHING, type Scope, withEach } from '../state/scope.ts';
import type { Happening } from '../state/state.ts';
import { objectOf, type Player, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { compileFilter, type Predicate } from './filter.ts';
import { characteristicsOf, choicesIn, controllerOf, exists, labelOfAbility, playerBehind, toRead } from './objects.ts';
import type { Occurrence, RoleReader } from './pattern.ts';
import { isOfKind, rolesMatch } from './pattern.ts';
import { inTurnOrder, opponentsOf } from './players.ts';
import { manaValueOf, mostAlike, traitsOf } from './traits.ts';

/** No amount is read as more than this, so that doubling without end stays in whole numbers. */
export const GREATEST_AMOUNT = 1_000_000_000;

// Which

const predicateOf = memoised(
  (filter: Filter): Predicate => compileFilter(filter, { within, includes, objectsOf, pastOf }),
);

/** Tests an object wherever it is, unless the filter names a zone. */
export function fits(world: World, filter: Filter, object: GameObject, scope: Scope): boolean {
  return predicateOf(filter)(characteristicsOf(world, object), object, world, scope);
}

/** The one test of membership. A filter that does not say where to look means the battlefield. */
function matches(world: World, filter: Filter, object: GameObject, scope: Scope): boolean {
  const inPlace = object.zone === 'battlefield' || filter.zone !== undefined || filter.among !== undefined;
  return inPlace && fits(world, filter, object, scope);
}

function placeOf(world: World, { among, zone, owner }: Filter, scope: Scope): readonly ObjectId[] {
  const { state } = world;
  if (among !== undefined) return membersOf(world, { ref: among }, scope).filter(isObject);
  if (zone === undefined) return state.battlefield;
  if (zone === 'anywhere') return state.objects.filter(({ departure }) => departure === null).map(({ id }) => id);
  if (zone === 'stack' || zone === 'exile' || owner === 'you') return zoneList(state, zone, scope.controller);
  return flatMapped(inTurnOrder(state), (seat) => zoneList(state, zone, seat));
}

export function whereToLook(world: World, filter: Filter, scope: Scope): readonly ObjectId[] {
  const place = placeOf(world, filter, scope);
  spend(1 + (filter.zone === 'anywhere' ? world.state.objects : place).length);
  return place;
}

function matching(world: World, filter: Filter, scope: Scope): ObjectId[] {
  const test = predicateOf(filter);
  const found: ObjectId[] = [];
  for (const id of whereToLook(world, filter, scope)) {
    const object = objectOf(world.state, id);
    if (test(characteristicsOf(world, object), object, world, scope)) found.push(id);
  }
  return found;
}

/** CR 115.4 */
const ANY_TARGET: readonly Selector[] = ['player', { any_of: [{ type: 'creature' }, { type: 'planeswalker' }] }];

export function selectorsOf(selection: Selection): readonly Selector[] {
  return selection === 'any' ? ANY_TARGET : listOf(selection);
}

function selectsPlayer(selector: Selector, seat: Seat, scope: Scope): boolean {
  return selector === 'player' || selector === (seat === scope.controller ? 'you' : 'opponent');
}

export function selected(world: World, selection: Selection, scope: Scope): Entity[] {
  const lists = selectorsOf(selection).map((selector) =>
    typeof selector === 'string'
      ? inTurnOrder(world.state).filter((seat) => selectsPlayer(selector, seat, scope))
      : matching(world, selector, scope),
  );
  return lists.length === 1 && lists[0] ? lists[0] : distinct(flatMapped(lists, (list) => list));
}

export function selectsSome(
  world: World,
  selection: Selection,
  scope: Scope,
  isWanted: (entity: Entity) => boolean,
): boolean {
  return selectorsOf(selection).some((selector) => {
    if (typeof selector === 'string')
      return inTurnOrder(world.state).some((seat) => selectsPlayer(selector, seat, scope) && isWanted(seat));
    const test = predicateOf(selector);
    return whereToLook(world, selector, scope).some((id) => {
      const object = objectOf(world.state, id);
      return test(characteristicsOf(world, object), object, world, scope) && isWanted(id);
    });
  });
}

/** Takes the record rather than the id, so that a card can be tested as the spell that it would become. */
export function selects(world: World, selection: Selection, candidate: Seat | GameObject, scope: Scope): boolean {
  return selectorsOf(selection).some((selector) =>
    typeof candidate === 'number'
      ? selectsPlayer(selector, candidate, scope)
      : typeof selector !== 'string' && matches(world, selector, candidate, scope),
  );
}

export function recordOf(world: World, entity: Entity): Seat | GameObject {
  return isSeat(entity) ? entity : objectOf(world.state, entity);
}

// Who

/** CR 508.5 */
function defendingPlayer(world: World, scope: Scope): Seat {
  const { state } = world;
  const host = objectOf(state, scope.source).attachedTo;
  const { subjects = NOTHING, source = NONE } = scope.occasion ?? {};
  for (const id of [...subjects, scope.source, host, source, scope.each].filter(isObject)) {
    const defender = objectOf(state, id).combat?.defendingPlayer ?? NONE;
    if (defender !== NONE) return defender;
  }
  const opponents = opponentsOf(state, state.active);
  return opponents.length === 1 ? (opponents[0] ?? NONE) : NONE;
}

function named(world: World, subject: Exclude<NamedSubject, 'event_subject'>, scope: Scope): Entity {
  switch (subject) {
    case 'this':
      return scope.source;
    case 'you':
      return scope.controller;
    case 'attached':
      return objectOf(world.state, scope.source).attachedTo;
    case 'each':
      return scope.each;
    case 'chosen':
      return choicesIn(world, scope).object?.id ?? NONE;
    case 'defending_player':
      return defendingPlayer(world, scope);
    case 'event_player':
      return scope.occasion?.player ?? NONE;
    case 'event_source':
      return scope.occasion?.source ?? NONE;
  }
}

/** Top card first. */
function topCards(world: World, top: Extract<Subject, { top: unknown }>['top'], seat: Seat, scope: Scope): ObjectId[] {
  const { library } = playerOf(world.state, seat);
  const from = (index: number): ObjectId[] => library.slice(Math.max(0, index)).reverse();
  if (typeof top === 'object' && 'all_but' in top) return from(top.all_but);
  if (typeof top === 'object' && 'until' in top) {
    return from(library.findLastIndex((id) => fits(world, top.until, objectOf(world.state, id), scope)));
  }
  return from(library.length - Math.max(0, amountOf(world, top, scope)));
}

function readAll(world: World, entities: readonly Entity[], scope: Scope): readonly Entity[] {
  spend(entities.length);
  return scope.tracked.length === 0 ? entities : entities.map((entity) => toRead(world, scope, entity));
}

const DEEDS: readonly DerivedAmount['of'][] = ['happened', 'life_gained', 'life_lost', 'cards_drawn', 'spells_cast'];

/** Whether it asks that something was done this turn, which a player who has left may have done (CR 800.4i). */
function asksOfDeeds(condition: Condition): boolean {
  if (!('amount' in condition) || (condition.is.min ?? 0) === 0) return false;
  return typeof condition.amount === 'object' && 'of' in condition.amount && DEEDS.includes(condition.amount.of);
}

/** The players of a class who have left the game. */
function departedOf({ state }: World, subject: Subject, scope: Scope): readonly Seat[] {
  if (typeof subject === 'string' || !('class' in subject)) return NOTHING;
  const selectors = selectorsOf(subject.class);
  return state.players.flatMap(({ lost }, seat) =>
    lost && selectors.some((selector) => selectsPlayer(selector, seat, scope)) ? [seat] : [],
  );
}

/** The players and objects that a subject stands for, departed ones included. `actor` owns an unowned "top". */
export function membersOf(
  world: World,
  subject: Subject,
  scope: Scope,
  actor: Seat = scope.controller,
): readonly Entity[] {
  if (subject === 'event_subject') return readAll(world, scope.occasion?.subjects ?? NOTHING, scope);
  if (typeof subject === 'string') {
    const fixed = subject === 'attached' || subject === 'defending_player' ? fixedIn(scope, subject) : undefined;
    if (fixed !== undefined) return fixed;
    const entity = named(world, subject, scope);
    return entity === NONE ? NOTHING : [toRead(world, scope, entity)];
  }
  if ('class' in subject) return selected(world, subject.class, scope);
  if ('target' in subject) return readAll(world, bindingOf(scope, subject.as ?? DEFAULT_TARGET_NAME).entities, scope);
  if ('ref' in subject) return readAll(world, bindingOf(scope, subject.ref).entities, scope);
  if ('rest' in subject) return bindingOf(scope, subject.rest).results.filter((entity) => exists(world, entity));
  if ('top' in subject) {
    const owners = subject.of === undefined ? [actor] : membersOf(world, subject.of, scope).filter(isSeat);
    return owners.flatMap((seat) => topCards(world, subject.top, seat, scope));
  }
  if ('those' in subject)
    return [
      ...membersOf(world, subject.those, scope, actor),
      ...(asksOfDeeds(subject.if) ? departedOf(world, subject.those, scope) : NOTHING),
    ].filter((member) => holds(world, subject.if, withEach(scope, member)));
  if ('choose' in subject) throw new Error('A choice can stand only as the subject of a verb');
  if ('controller_of' in subject) {
    const held = membersOf(world, subject.controller_of, scope);
    return fixedIn(scope, subject) ?? [...new Set(held.map((entity) => playerBehind(world, entity)))];
  }
  return [...new Set(objectsOf(world, subject.owner_of, scope).map((object) => object.piece.owner))];
}

export function objectsOf(world: World, subject: Subject, scope: Scope): GameObject[] {
  return membersOf(world, subject, scope)
    .filter(isObject)
    .map((id) => objectOf(world.state, id));
}

export function includes(world: World, subject: Subject, entity: Entity, scope: Scope): boolean {
  if (subject === 'this' && entity === scope.source) return true;
  if (typeof subject !== 'string' && 'class' in subject)
    return selects(world, subject.class, recordOf(world, entity), scope);
  return membersOf(world, subject, scope).includes(entity);
}

// What happens

const ROLES: RoleReader = { includes, fits, selectorsOf };

/** Everything but the subject, which for an entering permanent may have to be read in another world. */
export function matchesRoles(world: World, pattern: EventPattern, event: Occurrence, scope: Scope): boolean {
  return rolesMatch(ROLES, world, pattern, event, scope);
}

export function matchesSubject(world: World, { subject }: EventPattern, entity: Entity, scope: Scope): boolean {
  return subject === undefined || (entity !== NONE && includes(world, subject, entity, scope));
}

/** Such a pattern looks at the card where it has arrived (CR 603.6c). */
export function isFromAnywhere({ subject }: EventPattern): boolean {
  return (
    typeof subject === 'object' &&
    'class' in subject &&
    selectorsOf(subject.class).some((each) => typeof each === 'object' && each.zone === 'anywhere')
  );
}

function wasSubject(world: World, pattern: EventPattern, { subject, seen }: Happening, scope: Scope): boolean {
  const wanted = pattern.subject;
  const arrival = isObject(subject) && isFromAnywhere(pattern) ? objectOf(world.state, subject).departure : null;
  if (arrival && arrival.successor !== NONE && seen === null)
    return matchesSubject(world, pattern, arrival.successor, scope);
  if (seen === null) return matchesSubject(world, pattern, subject, scope);
  if (typeof wanted === 'object' && 'class' in wanted) return selects(world, wanted.class, seen, scope);
  return matchesSubject(world, pattern, seen.id, scope);
}

/** This turn's events that match, in order. */
export function pastOf(world: World, pattern: EventPattern, scope: Scope): Happening[] {
  spend(1 + world.state.past.length);
  return world.state.past.filter(
    (past) =>
      isOfKind(pattern, past) && matchesRoles(world, pattern, past, scope) && wasSubject(world, pattern, past, scope),
  );
}

function happened(
  world: World,
  { event, total: isTotal, before }: Extract<AmountSource, { of: 'happened' }>,
  scope: Scope,
): number {
  const { past } = world.state;
  const [spell] = before === undefined ? NOTHING : membersOf(world, before, scope);
  const end = past.findIndex(({ kind, subject }) => kind === 'cast' && subject === spell);
  const earlier = end < 0 ? null : new Set(past.slice(0, end));
  const found = pastOf(world, event, scope).filter((each) => earlier?.has(each) ?? true);
  return isTotal ? total(found.map(({ amount }) => amount)) : found.length;
}

// How much

const PLAYER_NUMBERS: Readonly<Record<PlayerNumber, (player: Player) => number>> = {
  life: (player) => player.life,
  starting_life: (player) => player.startingLife,
  life_gained: (player) => player.lifeGained,
  life_lost: (player) => player.lifeLost,
  cards_drawn: (player) => player.cardsDrawn,
  spells_cast_last_turn: (player) => player.spellsCastLastTurn,
  life_lost_last_turn: (player) => player.lifeLostLastTurn,
  turns_begun: (player) => player.turnsBegun,
  spells_cast: (player) => player.spellsCast,
};

function objectNumber(world: World, object: GameObject, which: ObjectNumber): number {
  const is = characteristicsOf(world, object);
  if (which === 'mana_value') return manaValueOf(is, object);
  if (which === 'colors') return traitsOf(world, object, 'color').length;
  if (which === 'mana_spent') return object.manaSpent;
  if (which === 'colors_spent') return object.colorsSpent;
  return object.zone === 'battlefield' && !(is.types & CREATURE) ? 0 : is[which];
}

/** A card that has left a graveyard is read as it last was there, unless it is now a permanent or spell (CR 608.2h). */
function asLastKnown(world: World, subject: Subject, scope: Scope): GameObject[] {
  const objects = objectsOf(world, subject, scope);
  if (scope.tracked.length === 0) return objects;
  const before = scope.tracked.map((id) => objectOf(world.state, id)).filter(({ zone }) => zone === 'graveyard');
  return objects.map(
    (object) =>
      (object.zone === 'exile' && before.find(({ departure }) => departure?.successor === object.id)) || object,
  );
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

function counted(world: World, { per, distinct: trait }: CountedAmount, scope: Scope): number {
  const all = matching(world, per, scope);
  const found = world.arriving === NONE ? all : all.filter((id) => id !== world.arriving);
  if (trait === undefined) return found.length;
  return new Set(found.flatMap((id) => traitsOf(world, objectOf(world.state, id), trait))).size;
}

/** CR 700.5 */
function devotion(world: World, colors: readonly Color[], seat: Seat): number {
  const mask = maskOf(COLORS, colors);
  spend(world.state.battlefield.length);
  const own = world.state.battlefield
    .map((id) => objectOf(world.state, id))
    .filter((each) => each.id !== world.arriving && controllerOf(world, each) === seat);
  return own.flatMap((each) => characteristicsOf(world, each).cost?.pips ?? NOTHING).filter((pip) => pip & mask).length;
}

function derived(world: World, amount: DerivedAmount, scope: Scope): number {
  const { state } = world;
  switch (amount.of) {
    case 'x':
      return scope.x;
    case 'event':
      return scope.occasion?.amount ?? 0;
    case 'life':
    case 'starting_life':
    case 'turns_begun':
    case 'life_lost_last_turn':
    case 'spells_cast_last_turn':
    case 'life_gained':
    case 'life_lost':
    case 'cards_drawn':
    case 'spells_cast': {
      const departed = DEEDS.includes(amount.of) ? departedOf(world, amount.subject, scope) : NOTHING;
      const seats = [...membersOf(world, amount.subject, scope).filter(isSeat), ...departed];
      return total(seats.map((seat) => PLAYER_NUMBERS[amount.of](playerOf(state, seat))));
    }
    case 'power':
    case 'toughness':
    case 'colors':
    case 'mana_spent':
    case 'colors_spent':
    case 'mana_value': {
      const values = asLastKnown(world, amount.subject, scope).map((object) => objectNumber(world, object, amount.of));
      if (amount.take === undefined || values.length === 0) return total(values);
      return values.reduce((a, b) => (amount.take === 'greatest' ? Math.max(a, b) : Math.min(a, b)));
    }
    case 'times_paid':
      return asLastKnown(world, amount.subject, scope)
        .flatMap(({ paid }) => paid)
        .filter((payment) => payment === amount.paid).length;
    case 'counters': {
      const holders = membersOf(world, amount.subject, scope).map((id) =>
        isSeat(id) ? playerOf(state, id) : objectOf(state, id),
      );
      const piles = holders.flatMap(({ counters }) => counters);
      return total(piles.map(({ counter, count }) => ((amount.counter ?? counter) === counter ? count : 0)));
    }
    case 'members':
      return membersOf(world, amount.subject, scope).length;
    case 'happened':
      return happened(world, amount, scope);
    case 'resolutions': {
      const label = scope.entry === NONE ? null : labelOfAbility(world, objectOf(state, scope.entry));
      return state.past.filter(
        (past) => past.kind === 'resolve' && past.source === scope.source && past.detail === label,
      ).length;
    }
    case 'most_alike':
      return mostAlike(world, amount.trait, objectsOf(world, amount.subject, scope));
    case 'devotion':
      return devotion(world, amount.colors, scope.controller);
    case 'excess_damage':
      return bindingOf(scope, amount.ref).excess;
    case 'this_way': {
      const filter = amount.matches;
      const { amount: done, diverted = 0 } = bindingOf(scope, amount.ref);
      if (filter === undefined) return amount.or_diverted ? done + diverted : done;
      return objectsOf(world, { ref: amount.ref }, scope).filter((object) => fits(world, filter, object, scope)).length;
    }
    case 'half':
      return (amount.round === 'up' ? Math.ceil : Math.floor)(amountOf(world, amount.amount, scope) / 2);
    case 'sum':
      return total(amount.amounts.map((part) => signedAmountOf(world, part, scope)));
  }
}

function read(world: World, amount: Amount, scope: Scope, least: number): number {
  if (typeof amount === 'number') return amount;
  spend(1);
  const value = 'per' in amount ? counted(world, amount, scope) : derived(world, amount, scope);
  const scaled = ('signed' in amount ? value : Math.max(least, value)) * (amount.times ?? 1);
  return Math.max(-GREATEST_AMOUNT, Math.min(GREATEST_AMOUNT, scaled)) | 0;
}

/** The one place where an amount is read. A negative number from the game counts as zero (CR 107.1b). */
export function amountOf(world: World, amount: Amount, scope: Scope): number {
  return read(world, amount, scope, 0);
}

/** For comparing, and for setting power and toughness, where a negative number stands (CR 107.1b). */
export function signedAmountOf(world: World, amount: Amount, scope: Scope): number {
  return read(world, amount, scope, -GREATEST_AMOUNT);
}

function within(world: World, value: number, { min, max, equals, above, below }: Bound, scope: Scope): boolean {
  return (
    (min === undefined || value >= signedAmountOf(world, min, scope)) &&
    (max === undefined || value <= signedAmountOf(world, max, scope)) &&
    (equals === undefined || value === signedAmountOf(world, equals, scope)) &&
    (above === undefined || value > signedAmountOf(world, above, scope)) &&
    (below === undefined || value < signedAmountOf(world, below, scope))
  );
}

export function holds(world: World, condition: Condition | undefined, scope: Scope): boolean {
  if (condition === undefined) return true;
  spend(1);
  if ('amount' in condition) return within(world, signedAmountOf(world, condition.amount, scope), condition.is, scope);
  if ('matches' in condition) {
    const objects = objectsOf(world, condition.subject, scope);
    return objects.length > 0 && objects.every((object) => fits(world, condition.matches, object, scope));
  }
  if ('turn' in condition) return (world.state.active === scope.controller) === (condition.turn === 'you');
  if ('title' in condition)
    return membersOf(world, condition.who, scope).some(
      (seat) => isSeat(seat) && playerOf(world.state, seat).titles.includes(condition.title),
    );
  if ('step' in condition) return listOf(condition.step).includes(world.readStep());
  if ('not' in condition) return !holds(world, condition.not, scope);
  if ('all_of' in condition) return condition.all_of.every((part) => holds(world, part, scope));
  return condition.any_of.some((part) => holds(world, part, scope));
}

// Reads the card language against a view. It is an estimate: what a view cannot tell is taken to hold.

import type { ObjectId } from '../../engine/index.ts';
import { type Entity, isSeat, type ObjectView, type Seat } from '../../engine/index.ts';
import type {
  Amount,
  AmountSource,
  Bound,
  Condition,
  Filter,
  Quantity,
  Selection,
  Subject,
} from '../../language/axes.ts';
import { DEFAULT_TARGET_NAME } from '../../language/axes.ts';
import { targetsOf } from '../../language/targets.ts';
import { listOf } from '../../language/vocabulary.ts';
import { ponder } from './patience.ts';
import { sumOf } from './ranking.ts';
import type { Scene } from './scene.ts';
import { agrees, devotionOf, distinctAmong, hasSubtype, hasType, isHidden, share } from './traits.ts';

/** For a number that depends on what has not happened yet. */
const TYPICAL_AMOUNT = 2;
const USUAL_LIFE = 20;

/** What an ability's words refer to. */
export interface Reading {
  readonly scene: Scene;
  readonly self: ObjectView | undefined;
  readonly you: Seat;
  readonly x: number;
  /** Targets and earlier results by name, and `each`. */
  readonly named: Readonly<Record<string, readonly Entity[]>>;
}

export function readingOf(scene: Scene, self: ObjectView | undefined, you: Seat = scene.me, x = 0): Reading {
  return { scene, self, you, x, named: {} };
}

export function naming(reading: Reading, name: string, entities: readonly Entity[]): Reading {
  return { ...reading, named: { ...reading.named, [name]: entities } };
}

/** The reading of a spell or ability that is on the stack, with its targets. */
export function readingOfSource(scene: Scene, id: ObjectId | null): Reading {
  const asker = scene.object(id);
  if (!asker?.stack) return readingOf(scene, asker, asker?.controller);
  const { source, modes, targets, x } = asker.stack;
  return modes
    .flatMap(targetsOf)
    .reduce(
      (reading, { name }, index) => naming(reading, name, targets[index] ?? []),
      readingOf(scene, scene.object(source) ?? asker, asker.controller, x),
    );
}

function within(reading: Reading, value: number | null, bound: Bound | undefined): boolean {
  if (bound === undefined) return true;
  if (value === null) return false;
  const { min, max, equals, above, below } = bound;
  return (
    (min === undefined || value >= amountOf(reading, min)) &&
    (max === undefined || value <= amountOf(reading, max)) &&
    (equals === undefined || value === amountOf(reading, equals)) &&
    (above === undefined || value > amountOf(reading, above)) &&
    (below === undefined || value < amountOf(reading, below))
  );
}

function isPlayer(reading: Reading, seat: Seat, who: 'opponent' | Subject | undefined): boolean {
  if (who === undefined) return true;
  return who === 'opponent' ? seat !== reading.you : membersOf(reading, who).includes(seat);
}

function hasColor(reading: Reading, { colors }: ObjectView, { color }: Filter): boolean {
  if (color === undefined) return true;
  if (color === 'colorless') return colors.length === 0;
  if (color === 'monocolored') return colors.length === 1;
  if (color === 'multicolored') return colors.length > 1;
  return colors.some((each) => isWord(reading, color, each));
}

function isWord({ self }: Reading, wanted: string, word: string): boolean {
  return wanted === 'chosen' ? (self?.chosen.includes(word) ?? false) : wanted === word;
}

function isRelated(reading: Reading, object: ObjectView, filter: Filter): boolean {
  const { is, attached_to, attachment, attacking, blocking_or_blocked_by: facing, shares, targets } = filter;
  const isAmong = (subject: Subject | undefined, entities: () => readonly (Entity | null)[]): boolean =>
    subject === undefined || membersOf(reading, subject).some((member) => entities().includes(member));
  const faces = (other: ObjectView): boolean =>
    other.blocking.includes(object.id) || object.blocking.includes(other.id);
  return (
    isAmong(is, () => [object.id]) &&
    isAmong(attached_to, () => [object.attachedTo]) &&
    (typeof attacking === 'boolean'
      ? attacking === object.isAttacking
      : isAmong(attacking, () => [object.attacking])) &&
    isAmong(targets, () => object.stack?.targets.flat() ?? []) &&
    (attachment === undefined || reading.scene.attachedTo(object.id).some((each) => fits(reading, each, attachment))) &&
    (facing === undefined || objectsIn(reading, facing).some(faces)) &&
    (shares === undefined || objectsIn(reading, shares.with).some((other) => share(object, other, shares.trait)))
  );
}

export function fits(reading: Reading, object: ObjectView, filter: Filter): boolean {
  const { supertype, keyword, name, counter, blocked, paid, any_of } = filter;
  ponder(1);
  return (
    hasType(object, filter) &&
    isPlayer(reading, object.controller, filter.controller) &&
    isPlayer(reading, object.owner, filter.owner) &&
    hasColor(reading, object, filter) &&
    listOf(filter.subtype).every((wanted) =>
      (wanted === 'chosen' ? (reading.self?.chosen ?? []) : [wanted]).some((each) => hasSubtype(object, each)),
    ) &&
    (supertype === undefined || object.supertypes.includes(supertype)) &&
    (keyword === undefined || object.keywords.includes(keyword)) &&
    (name === undefined || isWord(reading, name, object.name)) &&
    (counter === undefined ||
      object.counters.some((each) => each.count > 0 && (counter === 'any' || counter === each.counter))) &&
    within(reading, object.power, filter.power) &&
    within(reading, object.toughness, filter.toughness) &&
    within(reading, object.manaValue, filter.mana_value) &&
    agrees(filter.token, object.kind === 'token') &&
    agrees(filter.tapped, object.tapped) &&
    agrees(filter.blocking, object.blocking.length > 0) &&
    !(filter.except_this && object.id === reading.self?.id) &&
    agrees(filter.face_down, object.faceDown) &&
    agrees(filter.commander, object.isCommander) &&
    (blocked === undefined || (object.isAttacking && object.blocked === blocked)) &&
    (paid === undefined || object.paid.includes(paid)) &&
    (filter.designation === undefined || object.designations.includes(filter.designation)) &&
    isRelated(reading, object, filter) &&
    !listOf(filter.not).some((each) => !isHidden(each) && fits(reading, object, each)) &&
    (any_of === undefined || any_of.some((each) => fits(reading, object, each)))
  );
}

export function matching(reading: Reading, filter: Filter): ObjectView[] {
  const { scene, named } = reading;
  const { zone, among } = filter;
  const isInZone = (object: ObjectView): boolean =>
    (object.zone === zone || zone === 'anywhere') &&
    !object.departed &&
    (object.kind === 'ability') === (filter.ability !== undefined);
  const pool =
    among !== undefined
      ? scene.objects(named[among] ?? [])
      : zone === undefined
        ? scene.permanents
        : Object.values(scene.view.objects).filter(isInZone);
  return pool.filter((object) => fits(reading, object, filter));
}

const ANY_TARGET: Selection = ['player', { any_of: [{ type: 'creature' }, { type: 'planeswalker' }] }];

export function selected(reading: Reading, selection: Selection): Entity[] {
  if (selection === 'any') return selected(reading, ANY_TARGET);
  const { scene, you } = reading;
  return listOf(selection).flatMap((selector) => {
    if (selector === 'you') return [you];
    if (selector === 'player') return scene.seats;
    if (selector === 'opponent') return scene.opponentsOf(you);
    return matching(reading, selector).map(({ id }) => id);
  });
}

export function membersOf(reading: Reading, subject: Subject): readonly Entity[] {
  const { scene, self, you, named } = reading;
  if (subject === 'you') return [you];
  if (subject === 'this') return self === undefined ? [] : [self.id];
  if (subject === 'defending_player') return scene.opponentsOf(self?.power === null ? scene.view.active : you);
  if (subject === 'attached') return named.attached ?? listOf(self?.attachedTo ?? undefined);
  if (typeof subject === 'string') return named[subject] ?? [];
  if ('target' in subject) return named[subject.as ?? DEFAULT_TARGET_NAME] ?? [];
  if ('class' in subject) return selected(reading, subject.class);
  if ('ref' in subject) return named[subject.ref] ?? [];
  if ('those' in subject)
    return membersOf(reading, subject.those).filter((each) => holds(naming(reading, 'each', [each]), subject.if));
  if ('controller_of' in subject) return objectsIn(reading, subject.controller_of).map(({ controller }) => controller);
  if ('owner_of' in subject) return objectsIn(reading, subject.owner_of).map(({ owner }) => owner);
  return [];
}

/** `this` may be as the bot imagines it: with another face up, or kicked. */
export function objectsIn(reading: Reading, subject: Subject): ObjectView[] {
  if (subject === 'this') return listOf(reading.self).slice();
  return reading.scene.objects(membersOf(reading, subject));
}

export function seatsIn(reading: Reading, subject: Subject): Seat[] {
  return membersOf(reading, subject).filter(isSeat);
}

function numberOf(reading: Reading, source: AmountSource): number {
  switch (source.of) {
    case 'x':
      return reading.x;
    case 'life':
      return sumOf(seatsIn(reading, source.subject), (seat) => reading.scene.life(seat));
    case 'power':
    case 'toughness':
    case 'mana_value': {
      const field = source.of === 'mana_value' ? 'manaValue' : source.of;
      const numbers = objectsIn(reading, source.subject).map((object) => object[field] ?? 0);
      if (source.take === undefined || numbers.length === 0) return sumOf(numbers, (each) => each);
      return source.take === 'greatest' ? Math.max(...numbers) : Math.min(...numbers);
    }
    case 'counters':
      return sumOf(objectsIn(reading, source.subject), ({ counters }) =>
        sumOf(counters, ({ counter, count }) => ((source.counter ?? counter) === counter ? count : 0)),
      );
    case 'half':
      return (source.round === 'up' ? Math.ceil : Math.floor)(amountOf(reading, source.amount) / 2);
    case 'sum':
      return sumOf(source.amounts, (amount) => amountOf(reading, amount));
    case 'this_way':
      return reading.named[source.ref]?.length || TYPICAL_AMOUNT;
    case 'members':
      return membersOf(reading, source.subject).length;
    case 'starting_life':
      return USUAL_LIFE;
    case 'colors':
      return sumOf(objectsIn(reading, source.subject), ({ colors }) => colors.length);
    case 'times_paid':
      return sumOf(
        objectsIn(reading, source.subject),
        ({ paid }) => paid.filter((each) => each === source.paid).length,
      );
    case 'devotion': {
      const { scene, self, you } = reading;
      // A permanent that is about to enter counts itself.
      const arriving = self?.zone === 'hand' && hasType(self, { type: 'permanent' }) ? [self] : [];
      return devotionOf([...scene.controlledBy(you), ...arriving], source.colors);
    }
    case 'happened':
    case 'resolutions':
    case 'excess_damage':
    case 'event':
    case 'life_gained':
    case 'life_lost':
    case 'cards_drawn':
    case 'spells_cast':
    case 'turns_begun':
    case 'mana_spent':
    case 'colors_spent':
    case 'life_lost_last_turn':
    case 'most_alike':
    case 'spells_cast_last_turn':
      return TYPICAL_AMOUNT;
  }
}

export function amountOf(reading: Reading, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const { times = 1 } = amount;
  if (!('per' in amount)) return times * numberOf(reading, amount);
  const objects = matching(reading, amount.per);
  return times * (amount.distinct === undefined ? objects.length : distinctAmong(objects, amount.distinct));
}

export function rangeOf(reading: Reading, quantity: Quantity = 1): { min: number; max: number } {
  if (quantity === 'any') return { min: 0, max: Infinity };
  if (typeof quantity !== 'number' && 'up_to' in quantity)
    return { min: quantity.at_least ?? 0, max: amountOf(reading, quantity.up_to) };
  const count = amountOf(reading, quantity);
  return { min: count, max: count };
}

export function holds(reading: Reading, condition: Condition | undefined): boolean {
  if (condition === undefined) return true;
  if ('amount' in condition) return within(reading, amountOf(reading, condition.amount), condition.is);
  if ('turn' in condition) return (reading.scene.view.active === reading.you) === (condition.turn === 'you');
  if ('step' in condition) return listOf(condition.step).includes(reading.scene.view.step);
  if ('title' in condition)
    return seatsIn(reading, condition.who).some((seat) =>
      reading.scene.view.players[seat]?.titles.includes(condition.title),
    );
  if ('not' in condition) return !holds(reading, condition.not);
  if ('all_of' in condition) return condition.all_of.every((each) => holds(reading, each));
  if ('any_of' in condition) return condition.any_of.some((each) => holds(reading, each));
  return objectsIn(reading, condition.subject).every((object) => fits(reading, object, condition.matches));
}

// How much, which and who. The three refer to each other, so they share a file.
import type { Amount, Bound, Condition, Filter, NamedSubject, Quantity, Selection, Subject } from '../axes.ts';
import type { EventPattern } from '../event.ts';
import { FORGOTTEN_EVENTS } from '../event.ts';
import { type JsonPath, makePath } from '../violation.ts';
import { ZONES, type Zone } from '../vocabulary.ts';
import { EVENT_SHAPES } from './event-shapes.ts';
import { checkPastSource } from './excluded.ts';
import { checkCounterKind, checkFilterWords, hasType, POWER_DURING_LAYERS } from './filter-words.ts';
import { members, type Placed } from './members.ts';
import { admittedBy, isEmpty, rangeOf } from './range.ts';
import { checkName, checkNamedSubject, checkThisWay } from './references.ts';
import { describeKinds, fits, NEEDS, type Need, type Referent } from './referent.ts';
import { findContradiction } from './satisfiable.ts';
import { bind, referentOf, referentOfFilter, type Scope } from './scope.ts';

/** A pattern that is held against what has happened this turn. */
function checkPast(pattern: EventPattern | undefined, path: JsonPath, scope: Scope): void {
  if (pattern === undefined) return;
  scope.checkPattern(pattern, path, scope);
  checkPastSource(pattern, path, scope);
  if (FORGOTTEN_EVENTS.includes(pattern.event))
    scope.report(
      'MalformedPattern',
      [...path, 'event'],
      `"${pattern.event}" events are not remembered.`,
      'Ask about another event.',
    );
  for (const field of ['one_or_more', 'nth', 'while', 'reaches'] as const) {
    if (pattern[field] !== undefined)
      scope.report('MalformedPattern', [...path, field], `"${field}" is for an event as it happens.`, 'Leave it out.');
  }
}

export function checkAmount(amount: Amount | undefined, path: JsonPath, scope: Scope): void {
  if (amount === undefined || typeof amount === 'number') return;
  if (amount.times === 0) {
    scope.report('MeaninglessAmount', [...path, 'times'], 'Zero times anything is zero.', 'Leave "times" out for 1.');
  }
  if ('per' in amount) {
    checkFilter(amount.per, [...path, 'per'], scope);
    return;
  }
  switch (amount.of) {
    case 'x': {
      const hint = 'X comes from {X} in the mana cost of this spell, in an activation cost, or in an earlier "pay".';
      if (!scope.hasX) scope.report('MeaninglessAmount', path, 'There is no X to read here.', hint);
      break;
    }
    case 'event': {
      const hint = '"That much" needs a trigger or replacement of damage, life, counters, tokens or scry.';
      if (!scope.hasEventAmount) scope.report('MeaninglessAmount', path, 'No event has an amount here.', hint);
      break;
    }
    case 'this_way':
      checkThisWay(amount, path, scope);
      checkFilterPart(amount.matches, [...path, 'matches'], scope);
      break;
    case 'half':
      checkAmount(amount.amount, [...path, 'amount'], scope);
      break;
    case 'sum':
      for (const [term, at] of members(amount.amounts, [...path, 'amounts'])) checkAmount(term, at, scope);
      break;
    case 'excess_damage':
      if (scope.names.get(amount.ref) !== 'damage')
        scope.report(
          'MeaninglessAmount',
          [...path, 'ref'],
          `No earlier damage is named "${amount.ref}".`,
          'Name it with "as".',
        );
      break;
    case 'happened':
      checkPast(amount.event, [...path, 'event'], scope);
      if (amount.total && EVENT_SHAPES[amount.event.event].amount === undefined)
        scope.report(
          'MeaninglessAmount',
          [...path, 'total'],
          `A "${amount.event.event}" event has no amount to add up.`,
          'Leave "total" out to count the events.',
        );
      checkSubject(amount.before, [...path, 'before'], scope, NEEDS.objects);
      break;
    case 'resolutions':
      if (scope.bearer.sorts.includes('spell') || scope.duringLayers)
        scope.report(
          'MeaninglessAmount',
          path,
          'Only an ability that resolves can count its resolutions.',
          'Write another amount.',
        );
      break;
    case 'colors_spent':
      if (amount.subject !== 'this')
        scope.report(
          'ExcludedMechanic',
          [...path, 'subject'],
          'Colours are told apart only in paying for a spell that asks.',
          'Write "this".',
        );
      break;
    case 'devotion':
      break;
    case 'colors':
    case 'most_alike':
    case 'times_paid':
    case 'mana_spent':
      checkSubject(amount.subject, [...path, 'subject'], scope, NEEDS.objects);
      break;
    case 'members':
      checkSubject(amount.subject, [...path, 'subject'], scope, NEEDS.anything);
      break;
    case 'counters':
      checkCounterKind(amount.counter, [...path, 'counter'], scope);
      checkSubject(amount.subject, [...path, 'subject'], scope, NEEDS.anything);
      break;
    case 'power':
    case 'toughness':
    case 'mana_value':
      if (scope.duringLayers && amount.of !== 'mana_value')
        scope.report('PowerInStaticCondition', path, ...POWER_DURING_LAYERS);
      checkSubject(amount.subject, [...path, 'subject'], scope, NEEDS.objects);
      break;
    default:
      checkSubject(amount.subject, [...path, 'subject'], scope, NEEDS.players);
  }
}

/** An amount of cards, life, damage or the like, which must be able to reach `least`. */
export function checkCount(amount: Amount | undefined, path: JsonPath, scope: Scope, least = 1): void {
  if (amount === undefined) return;
  checkAmount(amount, path, scope);
  const { most } = rangeOf(amount);
  if (most >= least || (typeof amount === 'object' && amount.times === 0)) return;
  const hint = 'Write a positive amount. The verb says which way it goes.';
  scope.report('MeaninglessAmount', path, `This amount is never more than ${most}.`, hint);
}

export function checkQuantity(quantity: Quantity | undefined, path: JsonPath, scope: Scope): void {
  if (quantity === 'any') return;
  if (typeof quantity !== 'object' || !('up_to' in quantity)) {
    checkCount(quantity, path, scope);
    return;
  }
  checkCount(quantity.up_to, [...path, 'up_to'], scope);
  if (quantity.at_least !== undefined && quantity.at_least > rangeOf(quantity.up_to).most) {
    scope.report('MeaninglessAmount', [...path, 'at_least'], '"at_least" is more than "up_to".', 'Swap them.');
  }
}

function checkBound(bound: Bound | undefined, path: JsonPath, scope: Scope): void {
  if (bound === undefined) return;
  const parts = ['min', 'max', 'equals', 'above', 'below'] as const;
  for (const part of parts) checkAmount(bound[part], [...path, part], scope);
  if (parts.every((part) => bound[part] === undefined)) {
    scope.report('MalformedFilter', path, 'This bound tests nothing.', `Give it one of: ${parts.join(', ')}.`);
  }
}

/** `outer` are the filters that this is an alternative of. */
function checkFields(
  [filter, path]: Placed<Filter>,
  scope: Scope,
  zones: readonly Zone[],
  outer: readonly Filter[] | null,
): void {
  checkFilterWords(filter, path, scope);
  for (const field of ['power', 'toughness', 'mana_value'] as const) checkBound(filter[field], [...path, field], scope);
  for (const field of ['controller', 'owner'] as const) {
    const player = filter[field];
    if (player !== 'opponent') checkSubject(player, [...path, field], scope, NEEDS.players);
  }
  checkSubject(filter.targets, [...path, 'targets'], scope, NEEDS.anything);
  for (const field of ['is', 'attached_to', 'attacking'] as const) {
    const subject = filter[field];
    if (typeof subject !== 'boolean') checkSubject(subject, [...path, field], scope, NEEDS.anything);
  }
  checkSubject(filter.blocking_or_blocked_by, [...path, 'blocking_or_blocked_by'], scope, NEEDS.permanents);
  checkSubject(filter.shares?.with, [...path, 'shares', 'with'], scope, NEEDS.objects);
  checkPast(filter.underwent, [...path, 'underwent'], scope);
  checkFilterPart(filter.attachment, [...path, 'attachment'], scope, ['battlefield']);
  // Under a filter that is already refused, `outer` is null and nothing more is said about what can match.
  const parts = outer === null ? null : [...outer, filter];
  const reason = parts === null ? null : findContradiction(parts, zones);
  if (reason !== null) {
    const hint = 'Every field of a filter must hold. Write alternatives with "any_of".';
    scope.report('UnsatisfiableFilter', path, `Nothing can match this filter: ${reason}.`, hint);
  }
  const sound = reason === null ? parts : null;
  for (const part of members(filter.not, [...path, 'not'])) checkFields(part, scope, ZONES, sound && []);
  for (const part of members(filter.any_of, [...path, 'any_of'])) checkFields(part, scope, zones, sound);
}

/** A filter that tests objects found some other way, and so needs no type. */
export function checkFilterPart(
  filter: Filter | undefined,
  path: JsonPath,
  scope: Scope,
  zones: readonly Zone[] = ZONES,
): void {
  if (filter !== undefined) checkFields([filter, path], scope, zones, []);
}

/** A filter that finds objects. `zones` are all that its place looks in; without them, the filter says where. */
export function checkFilter(filter: Filter | undefined, path: JsonPath, scope: Scope, zones?: readonly Zone[]): void {
  if (filter === undefined) return;
  if (!hasType(filter)) {
    const hint = 'Add "type": a card type, "permanent" for any permanent, or "any" for any card or spell.';
    scope.report('ImpliedType', path, 'This filter does not say its type.', hint);
  }
  checkFields([filter, path], scope, zones ?? referentOfFilter(filter, scope).zones, []);
}

export function checkSelection(selection: Selection, path: JsonPath, scope: Scope, zones?: readonly Zone[]): void {
  if (selection === 'any') return;
  for (const [selector, at] of members(selection, path)) {
    if (typeof selector !== 'string') checkFilter(selector, at, scope, zones);
  }
}

export interface SubjectPlace extends Need {
  /** A `choose` may stand here. */
  readonly choice?: boolean;
  /** Where a class looks when it does not say. */
  readonly classZones?: readonly Zone[];
}

function checkForm(subject: Exclude<Subject, NamedSubject>, path: JsonPath, scope: Scope, place: SubjectPlace): void {
  if ('target' in subject) {
    if (scope.targets.has(makePath(path))) return;
    const hint =
      'Declare targets in the effects of a spell, an activated or a triggered ability, not inside one another.';
    scope.report('MisplacedTarget', path, 'No target is chosen here.', hint);
  } else if ('choose' in subject) {
    if (place.choice !== true) {
      const hint =
        'Choose earlier with { "do": "choose", "subject": ..., "as": name }, and write { "ref": name } here.';
      scope.report('MisplacedChoice', path, 'A choice can only be the "subject" of a verb.', hint);
    }
    checkSelection(subject.choose, [...path, 'choose'], scope);
    checkQuantity(subject.count, [...path, 'count'], scope);
    const { by, count } = subject;
    if (subject.total_power !== undefined && (!scope.isCost || count !== 'any'))
      scope.report(
        'MalformedEffect',
        [...path, 'total_power'],
        'A total power is asked of any number of creatures, in a cost.',
        'Write it in a cost, with "count": "any".',
      );
    if (by !== 'random') checkSubject(by, [...path, 'by'], scope, NEEDS.players);
    else if (count === 'any' || (typeof count === 'object' && 'up_to' in count)) {
      scope.report(
        'MeaninglessAmount',
        [...path, 'count'],
        'Chance cannot decide how many to pick.',
        'Write an amount.',
      );
    }
  } else if ('top' in subject) {
    const { top } = subject;
    if (typeof top === 'object' && 'until' in top)
      checkFilter(top.until, [...path, 'top', 'until'], scope, ['library']);
    else if (typeof top === 'number' || !('all_but' in top)) checkCount(top, [...path, 'top'], scope);
    checkSubject(subject.of, [...path, 'of'], scope, NEEDS.players);
  } else if ('class' in subject) checkSelection(subject.class, [...path, 'class'], scope, place.classZones);
  else if ('those' in subject) {
    checkSubject(subject.those, [...path, 'those'], scope, { ...NEEDS.anything, classZones: place.classZones });
    checkCondition(subject.if, [...path, 'if'], bind(scope, 'each', referentOf(subject.those, scope)));
  } else if ('ref' in subject) checkName(subject.ref, [...path, 'ref'], scope);
  else if ('rest' in subject) checkName(subject.rest, [...path, 'rest'], scope);
  else if ('owner_of' in subject) checkSubject(subject.owner_of, [...path, 'owner_of'], scope, NEEDS.objects);
  else checkSubject(subject.controller_of, [...path, 'controller_of'], scope, NEEDS.objects);
}

export function checkFit(referent: Referent, path: JsonPath, scope: Scope, need: Need, what = 'This place'): boolean {
  if (fits(referent, need)) return true;
  const message = `${what} takes ${describeKinds(need)}, but this can be ${describeKinds(referent)}.`;
  let hint = 'Without a "zone", a filter or an ability means the battlefield.';
  if (need.zones.length === 0) hint = 'For the player behind an object, write "controller_of" or "owner_of".';
  else if (referent.players && !need.players) hint = 'Write a filter for the objects. The acting player is "who".';
  scope.report('WrongSubject', path, message, hint);
  return false;
}

/** Whether it fits its place, whatever else is wrong inside it. */
export function checkSubject(subject: Subject | undefined, path: JsonPath, scope: Scope, place: SubjectPlace): boolean {
  if (subject === undefined) return true;
  if (typeof subject === 'string') checkNamedSubject(subject, path, scope);
  else checkForm(subject, path, scope, place);
  return checkFit(referentOf(subject, scope, place.classZones), path, scope, place);
}

export function checkCondition(condition: Condition | undefined, path: JsonPath, scope: Scope): void {
  if (condition === undefined || 'turn' in condition || 'step' in condition) return;
  if ('title' in condition) checkSubject(condition.who, [...path, 'who'], scope, NEEDS.players);
  else if ('amount' in condition) {
    checkAmount(condition.amount, [...path, 'amount'], scope);
    checkBound(condition.is, [...path, 'is'], scope);
    if (isEmpty(admittedBy([condition.is], -Infinity))) {
      scope.report('UnsatisfiableFilter', [...path, 'is'], 'No number is within this bound.', 'Every part must hold.');
    }
  } else if ('matches' in condition) {
    checkSubject(condition.subject, [...path, 'subject'], scope, NEEDS.objects);
    checkFilterPart(condition.matches, [...path, 'matches'], scope);
    const { paid } = condition.matches;
    if (condition.subject === 'this' && paid !== undefined && scope.bearer.payments?.includes(paid) === false)
      scope.report(
        'UnboundReference',
        [...path, 'matches', 'paid'],
        `This has no such cost as "${paid}".`,
        'Add the keyword or the cost.',
      );
  } else if ('not' in condition) checkCondition(condition.not, [...path, 'not'], scope);
  else {
    const parts =
      'all_of' in condition
        ? members(condition.all_of, [...path, 'all_of'])
        : members(condition.any_of, [...path, 'any_of']);
    for (const [part, at] of parts) checkCondition(part, at, scope);
  }
}

import type { Duration, EffectOf } from '../ability.ts';
import type { Subject } from '../axes.ts';
import { isDefinedAction } from '../keyword-actions.ts';
import type { ManaText } from '../mana.ts';
import { OR_GENERIC, OR_LIFE, parseMana } from '../mana.ts';
import { targetsOf } from '../targets.ts';
import { tokenOf } from '../tokens.ts';
import type { JsonPath } from '../violation.ts';
import { ZONES } from '../vocabulary.ts';
import { checkArrival, checkDestination } from './arrival.ts';
import { checkCount, checkFilter, checkFilterPart, checkQuantity, checkSubject } from './axes.ts';
import { checkToken } from './body.ts';
import { checkCounterPlaced } from './excluded.ts';
import { checkCounterKind } from './filter-words.ts';
import { members } from './members.ts';
import { checkModification } from './modification.ts';
import { type Action, afterAction, subjectOf } from './outcome.ts';
import { NEEDS, type Need, objectsIn, PLAYERS, type Sort, sortOfBody, sortsOfFilter } from './referent.ts';
import { bind, referentOf, type Scope } from './scope.ts';
import { checkChosen, checkSubtype } from './subtypes.ts';

type OnSubject = Extract<Action, { readonly subject: Subject }>;

const SUBJECT_NEEDS: Readonly<Record<OnSubject['do'], Need>> = {
  sacrifice: NEEDS.permanents,
  discard: NEEDS.cardsInHand,
  destroy: NEEDS.permanents,
  counter: NEEDS.spells,
  tap: NEEDS.permanents,
  untap: NEEDS.permanents,
  transform: NEEDS.permanents,
  turn_up: NEEDS.permanents,
  designate: NEEDS.permanents,
  earthbend: NEEDS.permanents,
  connive: NEEDS.permanents,
  explore: NEEDS.permanents,
  regenerate: NEEDS.permanents,
  retarget: NEEDS.spells,
  reveal: NEEDS.objects,
  look: NEEDS.objects,
  damage: NEEDS.permanentsOrPlayers,
  put_counters: NEEDS.counterHolders,
  remove_counters: NEEDS.counterHolders,
  move: NEEDS.objects,
  modify: NEEDS.anything,
  attach: NEEDS.permanents,
  fight: NEEDS.permanents,
  exchange_control: NEEDS.permanents,
  copy: NEEDS.spells,
  cast: NEEDS.cards,
  play: NEEDS.cards,
};

const NAMING_NOTHING: readonly Action['do'][] = [
  ...(['shuffle', 'extra_turn', 'extra_combat', 'end_turn', 'become_monarch'] as const),
  ...(['win_game', 'lose_game', 'emblem', 'add_mana', 'wish'] as const),
];

export function checkDuration(until: Duration, path: JsonPath, scope: Scope): void {
  for (const [field, player] of Object.entries<Subject>(typeof until === 'object' ? until : {}))
    checkSubject(player, [...path, field], scope, NEEDS.players);
  const isTied = until === 'source_leaves' || until === 'source_changes_control' || until === 'source_untaps';
  if (isTied && (scope.bearer.sorts.includes('spell') || scope.bearer.kind === 'emblem')) {
    scope.report(
      'MalformedEffect',
      path,
      'This is never on the battlefield, so it cannot leave.',
      'Write another duration.',
    );
  }
}

/** Checks an explicit `who`, who is `each` for the rest of the effect. */
export function checkWho(who: Subject | undefined, path: JsonPath, scope: Scope): Scope {
  checkSubject(who, [...path, 'who'], scope, NEEDS.players);
  return who === undefined ? scope : bind(scope, 'each', PLAYERS);
}

/** Refuses a subject that is written out as none of these sorts. */
function checkSorts(subject: Subject, path: JsonPath, scope: Scope, allowed: readonly Sort[], message: string): void {
  const { sorts, spelledOut } = referentOf(subject, scope);
  if (!(spelledOut || subject === 'this') || sorts.every((sort) => allowed.includes(sort))) return;
  scope.report('WrongSubject', path, message, 'Write the subject with a type that fits.');
}

function checkBackFace(subject: Subject, path: JsonPath, scope: Scope): void {
  if (subject !== 'this' || scope.bearer.canTransform) return;
  scope.report('MalformedEffect', path, 'This has no other face.', 'Give the card a "back".');
}

function checkMove(move: EffectOf<'move'>, path: JsonPath, scope: Scope, own: Scope): void {
  checkDestination(move, path, scope);
  checkArrival(move.enters, referentOf(move.subject, scope).sorts, [...path, 'enters'], scope);
  if (move.enters?.transformed) checkBackFace(move.subject, [...path, 'enters', 'transformed'], scope);
  if (move.enters !== undefined && move.to !== 'battlefield') {
    scope.report(
      'MalformedEffect',
      [...path, 'enters'],
      'It does not enter the battlefield.',
      'Leave "enters" out, or change "to".',
    );
  }
  if (move.until !== undefined) checkDuration(move.until, [...path, 'until'], own);
  if (move.until !== undefined && move.to !== 'exile') {
    scope.report(
      'MalformedEffect',
      [...path, 'until'],
      'Only what is exiled comes back.',
      'Leave "until" out, or change "to".',
    );
  }
  const { zones, spelledOut } = referentOf(move.subject, scope);
  if (spelledOut && move.to !== 'library' && zones.includes(move.to)) {
    const hint = 'Without a "zone", a filter means the battlefield.';
    scope.report('WrongSubject', [...path, 'subject'], `It is already in "${move.to}".`, hint);
  } else if (move.to === 'battlefield' && move.enters?.face_down === undefined) {
    const message = 'An instant or sorcery cannot enter the battlefield (CR 400.4a).';
    checkSorts(move.subject, [...path, 'subject'], scope, ['creature', 'planeswalker', 'permanent', 'other'], message);
  }
}

/** How many objects it is, where the card alone says. */
function sizeOf(subject: Subject): number | undefined {
  if (subject === 'this' || subject === 'attached') return 1;
  if (typeof subject === 'string' || 'for_each' in subject || !('target' in subject || 'choose' in subject))
    return undefined;
  const { count = 1 } = subject;
  const most = typeof count === 'object' && 'up_to' in count ? count.up_to : count;
  return typeof most === 'number' ? most : undefined;
}

function checkPair(pair: EffectOf<'fight' | 'exchange_control'>, path: JsonPath, scope: Scope): void {
  checkSubject(pair.with, [...path, 'with'], scope, NEEDS.permanents);
  const size = pair.with === undefined ? 2 : 1;
  for (const field of ['subject', 'with'] as const) {
    const side = pair[field];
    if (side === undefined) continue;
    if (pair.do === 'fight')
      checkSorts(side, [...path, field], scope, ['creature', 'permanent'], 'Only creatures fight.');
    if ((sizeOf(side) ?? size) === size) continue;
    const hint = 'Write one as "subject" and one as "with", or a "subject" with "count": 2.';
    scope.report('MalformedEffect', [...path, field], `"${pair.do}" takes exactly two objects.`, hint);
  }
}

function checkOnSubject(action: OnSubject, path: JsonPath, scope: Scope): void {
  const { subject } = action;
  const at = [...path, 'subject'];
  if (action.do === 'modify' && subject === 'this' && scope.bearer.sorts.includes('spell')) {
    const hint =
      'Name what it changes, such as a target. What a spell says of itself is a static ability with "zone": "stack".';
    scope.report(
      'UnboundReference',
      at,
      'An instant or sorcery is gone once it has resolved, so "this" cannot be modified.',
      hint,
    );
    return;
  }
  const isFitting = checkSubject(subject, at, scope, { ...SUBJECT_NEEDS[action.do], choice: true });
  const own = action.who === undefined ? bind(scope, 'each', referentOf(subject, scope)) : scope;
  if ('amount' in action && typeof action.amount !== 'string') checkCount(action.amount, [...path, 'amount'], own);
  if ('divided' in action && action.divided && !(typeof subject === 'object' && 'target' in subject)) {
    const hint = 'Declare the targets as this effect\'s own "subject".';
    scope.report('MalformedEffect', [...path, 'divided'], 'An amount is divided among targets (CR 601.2d).', hint);
  }
  if ('counter' in action) checkCounterKind(action.counter, [...path, 'counter'], scope);
  switch (action.do) {
    case 'damage':
      checkSubject(action.source, [...path, 'source'], own, NEEDS.objects);
      if (isFitting)
        checkSorts(
          subject,
          at,
          scope,
          ['creature', 'planeswalker', 'permanent'],
          'It cannot be dealt damage (CR 120.1).',
        );
      break;
    case 'put_counters':
      if (action.counter !== undefined) checkCounterPlaced(action.counter, [...path, 'counter'], scope);
      if (action.divided && (action.counter === undefined || action.amount === 'as_many'))
        scope.report(
          'MalformedEffect',
          [...path, 'divided'],
          'A number of counters of one kind is divided.',
          'Give "counter" and an amount.',
        );
      break;
    case 'counter':
      if (action.into) checkDestination(action.into, [...path, 'into'], scope);
      if (action.into?.to === 'battlefield' || action.into?.to === 'graveyard')
        scope.report(
          'MalformedEffect',
          [...path, 'into'],
          'A countered spell goes to a hand, a library or exile instead.',
          'Change "to".',
        );
      break;
    case 'cast':
    case 'play':
      if (action.paying) scope.checkCastingCost(action.paying, [...path, 'paying'], { ...scope, hasX: false });
      if (action.paying && action.free)
        scope.report('MalformedEffect', [...path, 'paying'], 'It is free, or it is paid for.', 'Keep one.');
      break;
    case 'modify':
      checkModification(action.change, referentOf(subject, scope), [...path, 'change'], own);
      checkDuration(
        action.until,
        [...path, 'until'],
        typeof action.until === 'object' && 'next_turn_of' in action.until ? scope : own,
      );
      break;
    case 'move':
      checkMove(action, path, scope, own);
      break;
    case 'attach':
      checkSubject(action.to, [...path, 'to'], scope, NEEDS.permanentsOrPlayers);
      break;
    case 'fight':
    case 'exchange_control':
      checkPair({ ...action, do: action.do }, path, scope);
      break;
    case 'transform':
      checkBackFace(subject, at, scope);
      break;
  }
}

function checkExactlyOne(a: unknown, b: unknown, fields: string, path: JsonPath, scope: Scope): void {
  if ((a === undefined) !== (b === undefined)) return;
  scope.report(
    'MalformedEffect',
    path,
    `This needs exactly one of ${fields}.`,
    a === undefined ? 'Add one.' : 'Keep one.',
  );
}

function checkCreate(create: EffectOf<'create'>, path: JsonPath, scope: Scope): void {
  const { enters } = create;
  const named = create.token && tokenOf(create.token);
  const token = named && create.size !== undefined ? { power: 0, toughness: 0, ...named } : named;
  checkCount(create.size, [...path, 'size'], scope);
  if (
    create.size !== undefined &&
    (typeof create.token !== 'object' || (create.token.power ?? create.token.toughness) !== undefined)
  )
    scope.report(
      'MalformedEffect',
      [...path, 'size'],
      '"size" stands in place of the power and toughness of a written-out token.',
      'Keep one.',
    );
  checkExactlyOne(token, enters?.copy, '"token" and "enters.copy"', path, scope);
  checkCount(create.amount, [...path, 'amount'], scope);
  checkArrival(enters, token === undefined ? [] : [sortOfBody(token)], [...path, 'enters'], scope);
  if (token === undefined || typeof create.token === 'string') return;
  checkToken(token, [...path, 'token'], scope);
  if (token.name === undefined && !token.subtypes?.length) {
    scope.report(
      'MalformedCard',
      [...path, 'token'],
      'This token has no name (CR 111.4).',
      'Give it "subtypes" or a "name".',
    );
  }
}

function checkProduction(production: EffectOf<'add_mana'>, path: JsonPath, scope: Scope): void {
  for (const [mana, at] of members(production.mana, [...path, 'mana'])) {
    if (mana === 'chosen_color') checkChosen('color', at, scope);
    if (!/[\dX/]/.test(mana)) continue;
    const hint = 'Write {C} for colorless mana, a list for a choice, and "amount" for how much.';
    scope.report('MalformedEffect', at, 'Generic, {X} and hybrid symbols are costs, and cannot be added.', hint);
  }
  checkCount(production.amount, [...path, 'amount'], scope);
  const { spent_on } = production;
  // The terms go with the mana, and are read with nothing of this resolution.
  const later: Scope = { ...scope, hasX: false, hasEventAmount: false, names: new Map(), taken: new Set() };
  for (const field of ['only_for', 'not_for'] as const)
    checkFilter(production[field], [...path, field], later, ['stack']);
  checkFilter(production.only_abilities_of, [...path, 'only_abilities_of'], later, ZONES);
  if (spent_on === undefined) return;
  const at = [...path, 'spent_on'];
  checkFilter(spent_on.spell, [...at, 'spell'], later, ['stack']);
  scope.checkResolution(
    spent_on.effects,
    [...at, 'effects'],
    bind(later, 'event_subject', objectsIn(['stack'], ...sortsOfFilter(spent_on.spell))),
  );
  if (!spent_on.triggers && targetsOf(spent_on.effects).length > 0)
    scope.report('MisplacedTarget', [...at, 'effects'], 'No target is chosen here.', 'Add "triggers".');
}

/** Mana that a resolving spell or ability asks for. */
export function checkPaidMana(mana: ManaText | undefined, path: JsonPath, scope: Scope): void {
  if (mana !== undefined && parseMana(mana).pips.some((pip) => pip & (OR_LIFE | OR_GENERIC)))
    scope.report(
      'ExcludedMechanic',
      path,
      'These symbols are paid only to cast a spell or activate an ability.',
      'See docs/compatibility.md.',
    );
}

function checkPay({ mana, amount }: EffectOf<'pay'>, path: JsonPath, scope: Scope): void {
  checkPaidMana(mana, [...path, 'mana'], scope);
  checkCount(amount, [...path, 'amount'], scope);
  if (parseMana(mana).x > 0 && scope.hasX)
    scope.report(
      'MeaninglessAmount',
      [...path, 'mana'],
      'X already has a value, so it cannot be chosen here.',
      'Write "{1}" with "amount": { "of": "x" }.',
    );
}

function isOnSubject(action: Action): action is OnSubject {
  return action.do !== 'choose' && subjectOf(action) !== undefined;
}

/** Returns the scope of the effects that follow it. */
export function checkAction(action: Action, path: JsonPath, outer: Scope): Scope {
  const scope = checkWho(action.who, path, outer);
  if (isOnSubject(action)) checkOnSubject(action, path, scope);
  else if (action.do === 'create') checkCreate(action, path, scope);
  else if (action.do === 'add_mana') checkProduction(action, path, scope);
  else if (action.do === 'wish') checkFilterPart(action.for, [...path, 'for'], scope, NEEDS.cards.zones);
  else if (action.do === 'pay') checkPay(action, path, scope);
  else if (action.do === 'search') {
    checkSubject(action.of, [...path, 'of'], scope, NEEDS.players);
    checkFilter(action.for, [...path, 'for'], scope, ['library']);
    checkQuantity(action.count, [...path, 'count'], scope);
  } else if (action.do === 'choose') {
    checkExactlyOne(action.value, action.subject, '"value" and "subject"', path, scope);
    checkSubject(action.subject, [...path, 'subject'], scope, { ...NEEDS.anything, choice: true });
    if (typeof action.value === 'object' && 'name' in action.value)
      checkFilter(action.value.name, [...path, 'value', 'name'], scope, NEEDS.cards.zones);
  } else if (action.do === 'emblem') {
    const bearer = { subtypes: [], hasX: false, canTransform: false };
    scope.checkAbilities(action.abilities, [...path, 'abilities'], { kind: 'emblem', sorts: ['other'], ...bearer });
  } else if ('amount' in action)
    checkCount(action.amount, [...path, 'amount'], scope, action.do === 'set_life' ? 0 : 1);
  if (action.do === 'amass') checkSubtype(action.subtype, [...path, 'subtype'], scope);
  if ((action.do === 'adapt' || action.do === 'monstrosity') && scope.bearer.sorts.includes('spell'))
    scope.report(
      'UnboundReference',
      path,
      'Only a permanent can do this to itself.',
      'Write it in an ability of a permanent.',
    );
  if ((action.do === 'extra_combat' || action.do === 'end_turn') && action.who !== undefined)
    scope.report('MalformedEffect', [...path, 'who'], 'This happens to the turn, whoever does it.', 'Leave "who" out.');
  if ((isDefinedAction(action) || NAMING_NOTHING.includes(action.do)) && action.as !== undefined)
    scope.report('MalformedEffect', [...path, 'as'], `What "${action.do}" affects cannot be named.`, 'Leave "as" out.');
  return afterAction(action, path, outer);
}

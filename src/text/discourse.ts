// What has been mentioned so far, so that "it", "that creature" and "the rest" mean the same to printer and reader.
import type { Effect, EffectOf } from '../language/ability.ts';
import { DEFAULT_TARGET_NAME, type Filter, type Quantity, type Selection, type Subject } from '../language/axes.ts';
import { type EventKind, type EventPattern, isHostsStep } from '../language/event.ts';
import { isRecord } from '../language/nodes.ts';
import { listOf, ZONES, type Zone } from '../language/vocabulary.ts';
import { type Context, type Description, type Referent, type Way, YOU } from './kit/context.ts';
import { contains, rewrite, sameValue, trusted } from './kit/data.ts';
import { participleOf, REMOVALS } from './participle.ts';
import { type Known, kindOf, kindsOf, nounsOf, PERMANENT, PERMANENT_OR_PLAYER, PLAYER, type Sketch } from './sketch.ts';

export const SPELL_OR_ABILITY = 'spell or ability';
export const USUAL_WAYS: readonly Way[] = ['pronoun', 'noun', 'participle', 'ordinal'];
const DISTANT_WAYS: readonly Way[] = ['participle', 'noun', 'pronoun', 'ordinal'];

export function referentOf(subject: unknown, context: Context): Known | undefined {
  return context.referents.findLast((known) => sameValue(known.subject, subject) || known.alias === subject);
}

/** The latest first. */
export function knownIn(context: Context): Known[] {
  return context.referents.toSorted((a, b) => b.stamp - a.stamp);
}

export function isEffect(known: Referent): boolean {
  return known.pool !== undefined;
}

export function isTarget(known: Referent): boolean {
  return !isEffect(known) && isRecord(known.subject) && 'ref' in known.subject;
}

/** Whether its members are dealt with one by one, each as `each`. */
export function isClass(subject: Subject): boolean {
  return typeof subject === 'object' && ('class' in subject || 'those' in subject);
}

/** Whether it refers to something that has not yet been mentioned. */
export function looksAhead(value: unknown, context: Context): boolean {
  return contains(
    value,
    (node) => (node === 'each' || (isRecord(node) && Object.keys(node).join() === 'ref')) && !referentOf(node, context),
  );
}

export function describeSelection(selection: Selection, context?: Context): Sketch {
  const selectors = selection === 'any' ? ['player' as const, {}] : listOf(selection);
  const filters = selectors.filter((selector) => typeof selector !== 'string');
  const filter: Filter | undefined = filters[0];
  if (filter === undefined) return PLAYER;
  const kinds = filters.flatMap(kindsOf).join(' or ');
  if (filters.length < selectors.length) {
    const nouns = selection === 'any' ? ['creature or player'] : [`player or ${kinds}`, `${kinds} or player`];
    return { kind: PERMANENT_OR_PLAYER, zone: 'battlefield', nouns };
  }
  const pool = context && filter.among !== undefined ? referentOf({ ref: filter.among }, context) : undefined;
  const owner = filter.owner === 'opponent' ? undefined : (filter.owner ?? pool?.owner);
  const kind = filters.length === 1 ? kindOf(filter) : 'permanent';
  const zone = (filter.zone === 'anywhere' ? 'graveyard' : filter.zone) ?? pool?.zone ?? 'battlefield';
  if (filters.length === 1) return { kind, zone, owner, nouns: nounsOf(filter) };
  return { kind, zone, owner, nouns: [filters.some(({ ability }) => ability) ? SPELL_OR_ABILITY : kinds] };
}

function isPlural(count: Quantity = 1): boolean {
  return (typeof count === 'object' && 'up_to' in count ? count.up_to : count) !== 1;
}

function describeThis({ voice, floating }: Context): Sketch {
  const zone = ZONES.find((name) => name === floating.zone) ?? 'battlefield';
  return { kind: voice.kind, zone, owner: zone === 'graveyard' || zone === 'hand' ? 'you' : undefined };
}

export function describe(subject: Subject, context: Context): Description & Sketch {
  const known = referentOf(subject, context);
  if (known) return known;
  const as = (sketch: Sketch, plural = false): Description => ({ ...sketch, subject, plural });
  if (subject === 'you') return YOU;
  if (subject === 'this') return as(describeThis(context));
  if (subject === 'attached') return as({ ...PERMANENT, kind: context.voice.attached[1] });
  if (typeof subject === 'string') return as(subject.endsWith('_player') ? PLAYER : PERMANENT);
  if ('target' in subject) {
    return as(describeSelection(subject.target, context), isPlural(subject.count) || 'for_each' in subject);
  }
  if ('choose' in subject) return as(describeSelection(subject.choose, context), isPlural(subject.count));
  if ('class' in subject) return as(describeSelection(subject.class, context), true);
  if ('top' in subject) {
    return as(
      { kind: 'permanent', zone: 'library', owner: subject.of ?? context.actor },
      subject.top !== 1 || isClass(subject.of ?? 'you'),
    );
  }
  if ('rest' in subject) return as(describe({ ref: subject.rest }, context), true);
  if ('ref' in subject) return as(PERMANENT);
  if ('those' in subject) return as(describe(subject.those, context), true);
  const held = 'controller_of' in subject ? subject.controller_of : subject.owner_of;
  return as(PLAYER, describe(laterName(held), context).plural);
}

/** How a later phrase names what this one declares. */
export function laterName(subject: Subject): Subject {
  return typeof subject === 'object' && 'target' in subject ? { ref: subject.as ?? DEFAULT_TARGET_NAME } : subject;
}

function nextStamp({ referents }: Context): number {
  return referents.reduce((latest, { stamp }) => Math.max(latest, stamp), 0) + 1;
}

export function introduce(context: Context, referent: Omit<Known, 'stamp' | 'fresh'>): Context {
  const others = context.referents.filter((known) => !sameValue(known.subject, referent.subject));
  return { ...context, referents: [...others, { ...referent, stamp: nextStamp(context), fresh: true }] };
}

function amend(context: Context, known: Referent, change: Partial<Known>): Context {
  return {
    ...context,
    referents: context.referents.map((other) => (other === known ? { ...known, ...change } : other)),
  };
}

export function recall(context: Context, known: Referent): Context {
  return amend(context, known, { stamp: nextStamp(context), fresh: false, faded: false });
}

/** After other nouns, "it" would no longer be taken for `this`. */
export function fadeThis(context: Context): Context {
  const known = referentOf('this', context);
  return known ? amend(context, known, { faded: true }) : context;
}

/** A class is dealt with member by member, and the member is `each` until the clause ends. */
export function introduceEach(context: Context, subject: Subject): Context {
  const member = { ...describe(subject, context), plural: false, alias: undefined, participle: undefined };
  return introduce(context, { ...member, subject: 'each', ways: USUAL_WAYS, implied: false });
}

export function forgetEach(inner: Context, outer: Context): Context {
  const [now, before] = [referentOf('each', inner), referentOf('each', outer)];
  if (now === before) return inner;
  const others = inner.referents.filter((known) => known !== now);
  return { ...inner, referents: before ? [...others, before] : others };
}

function describeToken({ token, enters }: EffectOf<'create'>, context: Context): Sketch {
  const copied = enters?.copy === undefined ? [] : [describe(enters.copy, context).kind];
  const own = typeof token === 'object' ? [...token.types, ...(token.subtypes ?? [])] : listOf(token);
  return { kind: 'token', zone: 'battlefield', nouns: [...own, ...copied] };
}

function productOf(effect: Effect, context: Context): (Sketch & Pick<Referent, 'plural' | 'ways'>) | undefined {
  const card = (zone: Zone, plural: boolean) => ({ kind: 'permanent', zone, plural, owner: context.actor });
  switch (effect.do) {
    case 'gain_life':
    case 'lose_life':
      return { kind: 'life', zone: 'battlefield', plural: false, ways: [] };
    case 'draw':
    case 'mill':
      return { ...card(effect.do === 'draw' ? 'hand' : 'graveyard', effect.amount !== 1), ways: DISTANT_WAYS };
    case 'search':
      return { ...card('library', isPlural(effect.count)), kind: kindOf(effect.for), ways: USUAL_WAYS };
    case 'create':
      return { ...describeToken(effect, context), plural: isPlural(effect.amount), ways: USUAL_WAYS };
  }
  const subject = 'subject' in effect ? effect.subject : undefined;
  if (subject === undefined) return undefined;
  const { kind, zone, owner, plural, nouns = [] } = describe(subject, context);
  const isOneEach = isRecord(subject) && 'top' in subject && context.actor !== 'you' && context.doer.plural;
  const sketch = { kind, zone: effect.do === 'move' ? effect.to : zone, owner, plural: plural || isOneEach, nouns };
  if (effect.do === 'copy') return { ...sketch, nouns: ['copy'], ways: ['participle'] };
  if (referentOf(laterName(subject), context) || typeof subject === 'string')
    return { ...sketch, ways: ['participle'] };
  if (effect.do === 'damage' && 'class' in subject) return { ...sketch, ways: ['participle'] };
  if (isWholeZone(subject) && effect.do === 'reveal') return { ...sketch, plural: false, ways: ['pronoun', 'ordinal'] };
  return { ...sketch, ways: effect.do === 'sacrifice' || effect.do === 'discard' ? DISTANT_WAYS : USUAL_WAYS };
}

function isWholeZone(subject: Exclude<Subject, string>): boolean {
  return 'class' in subject && sameValue(Object.keys(subject.class).sort(), ['owner', 'type', 'zone']);
}

/** After "reveal a card from among them", "the rest" are still the rest of them. */
function picksFromPool(effect: Effect, context: Context): boolean {
  const subject = 'subject' in effect ? effect.subject : undefined;
  if (typeof subject !== 'object' || !('choose' in subject)) return false;
  return listOf(subject.choose).every(
    (filter) => typeof filter === 'object' && referentOf({ ref: filter.among }, context)?.pool === true,
  );
}

/** Every effect is introduced, named or not: an English reader cannot tell which will be referred to. */
export function introduceEffect(context: Context, effect: Effect, name: string): Context {
  const product = productOf(effect, context) ?? { ...PERMANENT, plural: true, ways: [] };
  const participle = participleOf(effect);
  const fromTop = 'subject' in effect && typeof effect.subject === 'object' && 'top' in effect.subject;
  const pool = fromTop || (['look', 'reveal', 'search', 'mill'].includes(effect.do) && !picksFromPool(effect, context));
  const gone = REMOVALS.includes(effect.do);
  const known = 'subject' in effect && effect.subject && referentOf(laterName(effect.subject), context);
  const wasPermanent =
    effect.do === 'move' &&
    effect.to !== 'battlefield' &&
    describe(laterName(effect.subject), context).zone === 'battlefield';
  const change = effect.do === 'move' ? { zone: effect.to, participle, gone, wasPermanent } : gone && { gone };
  const settled = known && change ? amend(context, known, change) : context;
  const dealer = effect.do === 'damage' ? laterName(effect.source ?? 'this') : undefined;
  const counter = effect.do === 'remove_counters' ? effect.counter : undefined;
  const done = introduce(settled, {
    ...product,
    subject: { ref: name },
    participle,
    pool,
    gone,
    wasPermanent,
    counter,
    dealer,
    byOthers: context.actor !== 'you',
    choseCardType: effect.do === 'choose' && isRecord(effect.value) && 'card_type' in effect.value,
  });
  return introduceRecipients(introduceCounted(introduceFind(done, effect, name), effect), effect);
}

/** After "1 damage to each creature with flying", "those creatures" are all of them, even if it was prevented. */
function introduceRecipients(context: Context, effect: Effect): Context {
  if (effect.do !== 'damage' || typeof effect.subject !== 'object' || !('class' in effect.subject)) return context;
  const all = rewrite(effect.subject, (node) => laterName(trusted(node)));
  return introduce(context, { ...describe(all, context), ways: ['pronoun', 'noun'], implied: true });
}

/** After "draw a card for each attacking creature", "those creatures" are still the same ones. */
function introduceCounted(context: Context, effect: Effect): Context {
  const amount = effect.do === 'draw' || effect.do === 'gain_life' ? effect.amount : 0;
  if (typeof amount === 'number' || !('per' in amount) || amount.per.zone !== undefined) return context;
  const counted = describe({ class: amount.per }, context);
  const isRivalled = context.referents.some(
    (known) => known.plural && known.kind === counted.kind && known.zone === 'battlefield',
  );
  return isRivalled ? context : introduce(context, { ...counted, ways: ['noun'], implied: true });
}

/** After "until you reveal a land card", "that card" is the one that matches. */
function introduceFind(context: Context, effect: Effect, among: string): Context {
  const subject = 'subject' in effect ? effect.subject : undefined;
  const top = typeof subject === 'object' && 'top' in subject ? subject.top : undefined;
  if (typeof top !== 'object' || !('until' in top) || context.doer.subject === 'each') return context;
  const found: Subject = { class: { ...top.until, among } };
  return introduce(context, { ...describe(found, context), plural: false, ways: ['noun', 'pronoun'] });
}

/** "A creature an opponent controls" speaks of a player too, who can then be "that player". */
export function introduceHolder(context: Context, selection: Selection, held: Subject, implied: boolean): Context {
  const filters = listOf(selection).filter((member) => typeof member !== 'string');
  const all = (field: 'controller' | 'owner'): boolean =>
    filters.length === listOf(selection).length && filters.every((filter) => filter[field] === 'opponent');
  const subject = all('controller') ? { controller_of: held } : all('owner') && { owner_of: held };
  return subject
    ? introduce(context, { ...PLAYER, subject, plural: false, ways: ['pronoun', 'noun'], implied })
    : context;
}

const CARD_EVENTS: readonly EventKind[] = ['draw', 'discard', 'mill', 'cycle'];
const MEASURED_EVENTS: readonly EventKind[] = ['damage', 'gain_life', 'lose_life', 'put_counters', 'remove_counters'];

function introduceRole(
  context: Context,
  role: Subject,
  filler: Subject | undefined,
  unsaid?: Sketch,
  namesHolder = true,
): Context {
  if (filler === undefined) {
    return unsaid ? introduce(context, { ...unsaid, subject: role, plural: false, ways: USUAL_WAYS }) : context;
  }
  const known = filler === 'attached' ? undefined : referentOf(laterName(filler), context);
  if (known) return amend(context, known, { alias: role, stamp: nextStamp(context) });
  if (filler === 'you') return context;
  const isSome = namesHolder && typeof filler === 'object' && 'class' in filler;
  const held =
    isSome && !referentOf('event_player', context) ? introduceHolder(context, filler.class, role, false) : context;
  return introduce(held, { ...describe(filler, context), subject: role, plural: false, ways: USUAL_WAYS });
}

function leavesBattlefield({ event, from }: EventPattern): boolean {
  return from === 'battlefield' || event === 'sacrifice' || event === 'destroy';
}

export function introduceEvent(start: Context, pattern: EventPattern): Context {
  const { event, source, player } = pattern;
  const subject = isHostsStep(pattern) && start.mood !== 'would' ? 'attached' : pattern.subject;
  const cause: Sketch | undefined = event === 'target' ? { kind: SPELL_OR_ABILITY, zone: 'battlefield' } : undefined;
  const card: Sketch | undefined = CARD_EVENTS.includes(event) ? { kind: 'permanent', zone: 'hand' } : undefined;
  const spell: Sketch | undefined = event === 'cast' ? { kind: 'permanent', zone: 'stack' } : undefined;
  const unnamedPlayer = event === 'step' || sameValue(start.doer.subject, { class: 'player' }) ? PLAYER : undefined;
  let context = introduceRole(start, 'event_source', source, cause);
  context = introduceRole(context, 'event_player', player === 'opponent' ? { class: player } : player, unnamedPlayer);
  // "That player" would be whoever it entered under. No role keeps that, and its controller can change in response.
  const isEntering = pattern.to === 'battlefield' && start.mood !== 'would';
  context = introduceRole(context, 'event_subject', subject, card ?? spell, !isEntering);
  const [left, second] = [referentOf('event_subject', context), referentOf('event_source', context)];
  // In "blocks a creature", "that creature" is the second one.
  if (left && event !== 'damage' && second?.subject === 'event_source' && second.kind === left.kind)
    context = amend(context, left, { ways: left.ways.filter((way) => way !== 'noun') });
  else if (left && leavesBattlefield(pattern) && start.mood !== 'would') context = amend(context, left, { gone: true });
  const many = pattern.one_or_more && context.referents.find((known) => known.subject === 'event_subject');
  if (many) context = amend(context, many, { plural: true });
  return { ...context, eventAmount: MEASURED_EVENTS.includes(event) || pattern.one_or_more === true };
}

// CR 603.2: matches committed events against the abilities that wait for them.

import type { TriggeredAbility } from '../../language/ability.ts';
import { type EventPattern, isHostsStep } from '../../language/event.ts';
import { isTriggeredManaAbility } from '../../language/mana-abilities.ts';
import { effectsFrame } from '../effects/instructions.ts';
import type { Board, Listener } from '../layers/board.ts';
import { patternsOf } from '../layers/index-board.ts';
import { holds, isFromAnywhere, matchesRoles, matchesSubject, membersOf } from '../query/evaluate.ts';
import { abilitiesOf } from '../query/objects.ts';
import { isOfKind } from '../query/pattern.ts';
import { countOf } from '../state/counters.ts';
import { EFFORT, spend } from '../state/effort.ts';
import { copyEvent, type GameEvent, kindsOf } from '../state/event.ts';
import { withoutFixedRoles } from '../state/fixed.ts';
import { type Entity, isObject, isSeat, NONE } from '../state/ids.ts';
import { addUnder, LazyMap } from '../state/lazy-map.ts';
import { distinct } from '../state/lists.ts';
import { memoised } from '../state/memo.ts';
import { editStatus, endLasting } from '../state/mutation.ts';
import { isUsedUp } from '../state/object.ts';
import { copyScope, NOTHING, newScope, type Scope } from '../state/scope.ts';
import { checkRoom, objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { ordinalOf } from './past.ts';
import { enteringUnder } from './placement.ts';

/** CR 603.10a */
function looksBack({ event, from, to, subject }: EventPattern, ability: TriggeredAbility): boolean {
  if (to === 'battlefield') return false;
  if (event === 'sacrifice' || event === 'destroy' || event === 'discard' || event === 'counter') return true;
  if (event === 'mill') return subject === 'this' && ability.zone === 'library';
  return event === 'lose_game' || (event === 'move' && (from !== undefined || to === 'hand' || to === 'library'));
}

function withHost(world: World, pattern: EventPattern, event: GameEvent, scope: Scope): GameEvent {
  if (!isHostsStep(pattern)) return event;
  const [subject = NONE] = membersOf(world, 'attached', scope);
  return Object.assign(copyEvent(event), { subject });
}

/** The parts of a pattern that look beyond the event itself. */
function isTimely(
  world: World,
  pattern: EventPattern,
  event: GameEvent,
  batch: readonly GameEvent[],
  scope: Scope,
): boolean {
  const { reaches, nth } = pattern;
  if (reaches !== undefined) {
    const now = countOf(
      (isSeat(event.subject) ? playerOf(world.state, event.subject) : objectOf(world.state, event.subject)).counters,
      event.detail,
    );
    if (now < reaches || now - event.amount >= reaches) return false;
  }
  if (nth !== undefined && ordinalOf(world, pattern, event, batch.slice(batch.indexOf(event) + 1), scope) !== nth)
    return false;
  return (
    pattern.while === undefined ||
    holds(world, pattern.while, scopeFor(world, scope, event, [withHost(world, pattern, event, scope)]))
  );
}

/** The object that a pattern is held against: what entered, what this card became, or else what was there. */
function subjectSeen(
  world: World,
  pattern: EventPattern,
  event: GameEvent,
  listener: Listener,
  isBefore: boolean,
): Entity {
  if (event.to === null || isBefore) return event.subject;
  const successor = objectOf(world.state, event.subject).departure?.successor ?? NONE;
  const isOwn = pattern.subject === 'this' && successor === listener.source;
  return event.to === 'battlefield' || isOwn || (successor !== NONE && isFromAnywhere(pattern))
    ? successor
    : event.subject;
}

function listenerScope(world: World, { delayed, source, controller }: Listener): Scope {
  return delayed === null ? newScope(source, controller, objectOf(world.state, source).x) : delayed.scope;
}

/** Each player who does one of these does so apart from the others. */
const DEEDS: readonly string[] = ['discard', 'sacrifice', 'mill', 'draw', 'create'];

/** Events that make one occurrence have the same key: "is dealt damage" by two blockers triggers once (CR 603.2c). */
function occurrenceKey(pattern: EventPattern, event: GameEvent): string | GameEvent {
  // "One or more creatures deal damage to a player" is one occurrence for each player.
  const isByMany = event.kind === 'damage' && typeof pattern.source === 'object' && pattern.subject !== undefined;
  if (pattern.one_or_more)
    return isByMany
      ? `${event.subject}`
      : DEEDS.includes(event.kind) && pattern.event !== 'move'
        ? `${event.player}`
        : '';
  if (event.kind !== 'damage' && event.kind !== 'block' && event.kind !== 'blocked') return event;
  const bySubject = pattern.subject !== undefined || pattern.source === undefined;
  return `${bySubject ? event.subject : ''} ${pattern.source === undefined ? '' : event.source}`;
}

export function trigger(world: World, ability: TriggeredAbility, scope: Scope): boolean {
  if (!holds(world, ability.if, scope)) return false;
  if (ability.limit !== undefined) {
    const source = objectOf(world.state, scope.source);
    if (isUsedUp(source, ability, abilitiesOf(world, source).triggered)) return false;
    editStatus(world, source.id).uses = [...source.uses, ability];
  }
  if (isTriggeredManaAbility(ability)) world.state.frames.push(effectsFrame(ability.effects ?? NOTHING, scope));
  else world.state.triggers.push({ ability, scope });
  spend(EFFORT.event);
  checkRoom(world.state);
  world.changed();
  return true;
}

function scopeFor(world: World, base: Scope, first: GameEvent, events: readonly GameEvent[]): Scope {
  const scope = copyScope(base);
  const subjects = distinct(events.map(({ subject }) => subject)).filter((subject) => subject !== NONE);
  const amount = events.reduce((sum, event) => sum + (event.to === null ? event.amount : 1), 0);
  // A trigger that is delayed to a step keeps the roles of the event that it was made for, unless the step has a host.
  if (first.kind !== 'step' || base.occasion === null || subjects.length > 0) {
    scope.bindings = withoutFixedRoles(base.bindings);
    scope.occasion = {
      subjects,
      player: first.to === 'battlefield' ? enteringUnder(first) : first.player,
      source: first.source,
      amount,
    };
  }
  if (first.to !== null) scope.tracked = [...base.tracked, ...subjects.filter(isObject)];
  // An Aura's trigger also finds the Aura in the graveyard where it is about to go (CR 603.6e).
  const source = objectOf(world.state, base.source);
  if (
    first.from === 'battlefield' &&
    subjects.includes(source.attachedTo) &&
    abilitiesOf(world, source).enchant !== null
  ) {
    scope.tracked = [...scope.tracked, source.id];
  }
  scope.applied = NOTHING;
  return scope;
}

/** A cycled card is discarded too, and "cycles or discards" triggers only once for it (CR 702.29d). */
const patternsToMatch = memoised((ability: TriggeredAbility): readonly EventPattern[] => {
  const patterns = patternsOf(ability);
  const discards = patterns.filter(({ event }) => event === 'discard').map((pattern) => JSON.stringify(pattern));
  return patterns.filter(
    (pattern) => pattern.event !== 'cycle' || !discards.includes(JSON.stringify({ ...pattern, event: 'discard' })),
  );
});

/** From so many events, an ability that waits for its own source looks it up, or a sweep would take quadratic time. */
const LARGE_BATCH = 16;

/** The events that each object is the subject of, as it was or as what it became. */
function eventsBySubject({ state }: World, events: readonly GameEvent[]): LazyMap<Entity, GameEvent[]> {
  const index = new LazyMap<Entity, GameEvent[]>();
  for (const event of events) {
    addUnder(index, event.subject, event);
    if (event.to !== null) addUnder(index, objectOf(state, event.subject).departure?.successor ?? NONE, event);
  }
  return index;
}

function notify(
  world: World,
  listener: Listener,
  events: readonly GameEvent[],
  bySubject: LazyMap<Entity, GameEvent[]> | null,
  isBefore: boolean,
): void {
  const { ability, delayed } = listener;
  let base: Scope | null = null;
  let occurrences: Map<string | GameEvent, GameEvent[]> | null = null;
  for (const pattern of patternsToMatch(ability)) {
    if (looksBack(pattern, ability) !== isBefore) continue;
    const isOwn = pattern.subject === 'this' && delayed === null;
    const candidates = isOwn && bySubject !== null ? (bySubject.get(listener.source) ?? NOTHING) : events;
    spend(1 + candidates.length);
    for (const event of candidates) {
      if (!isOfKind(pattern, event)) continue;
      const subject = subjectSeen(world, pattern, event, listener, isBefore);
      if (isOwn && subject !== listener.source) continue;
      base ??= listenerScope(world, listener);
      if (!matchesSubject(world, pattern, subject, base) || !matchesRoles(world, pattern, event, base)) continue;
      const key = occurrenceKey(pattern, event);
      if (!occurrences?.has(key) && !isTimely(world, pattern, event, events, base)) continue;
      occurrences ??= new Map();
      const together = occurrences.get(key) ?? [];
      if (together.at(-1) !== event) together.push(withHost(world, pattern, event, base));
      occurrences.set(key, together);
    }
  }
  if (base === null || occurrences === null) return;
  for (const together of occurrences.values()) {
    if (together[0] === undefined || !trigger(world, ability, scopeFor(world, base, together[0], together))) continue;
    if (delayed === null || delayed.repeats) continue;
    endLasting(world, (lasting) => lasting === delayed);
    return;
  }
}

/** `before` is the board as it was, for the abilities that look back in time. */
export function noticeTriggers(world: World, events: readonly GameEvent[], before: Board | null): void {
  if ((before?.listenedFor ?? 0) === 0 && world.board().listenedFor === 0) return;
  const kinds = kindsOf(events);
  const bySubject = events.length > LARGE_BATCH ? eventsBySubject(world, events) : null;
  if (before !== null && before.listenedFor & kinds) {
    for (const listener of before.listeners)
      if (listener.kinds & kinds) notify(world, listener, events, bySubject, true);
  }
  const after = world.board();
  if (after.listenedFor & kinds) {
    for (const listener of after.listeners)
      if (listener.kinds & kinds) notify(world, listener, events, bySubject, false);
  }
}

/** CR 603.8: a state trigger does not trigger again until it has left the stack. */
export function noticeStateTriggers(world: World): void {
  const { state } = world;
  for (const listener of world.board().stateListeners) {
    const { ability, source } = listener;
    const scope = listenerScope(world, listener);
    if (!('state' in ability.when) || !holds(world, ability.when.state, scope)) continue;
    spend(state.triggers.length + state.stack.length);
    const underway = [...state.triggers, ...state.stack.map((id) => objectOf(state, id).entry)];
    if (!underway.some((each) => each?.ability === ability && each.scope.source === source))
      trigger(world, ability, scope);
  }
}

import type { Subject } from '../axes.ts';
import type { EventPattern } from '../event.ts';
import { FORGOTTEN_EVENTS, isHostsStep } from '../event.ts';
import type { JsonPath } from '../violation.ts';
import { ZONES, type Zone } from '../vocabulary.ts';
import { checkCondition, checkFilter, checkSubject } from './axes.ts';
import { EVENT_SHAPES, type EventShape } from './event-shapes.ts';
import { checkPastSource } from './excluded.ts';
import { checkCounterKind } from './filter-words.ts';
import { NEEDS, objectsIn, PLAYERS, type Referent, union } from './referent.ts';
import { bind, keyOf, referentOf, type Scope } from './scope.ts';

function fieldsOf(shape: EventShape): (keyof EventPattern)[] {
  const fields: (keyof EventPattern)[] = ['event', 'one_or_more', 'nth', 'while'];
  if (shape.subject) fields.push('subject');
  if (shape.player) fields.push('player');
  if (shape.source) fields.push('source', 'source_controller', 'by_effect');
  if (shape.detail === 'counter') fields.push('reaches');
  if (shape.to) fields.push('from', 'to');
  return shape.detail ? [...fields, shape.detail] : fields;
}

/** Where the event's subject is before it, and where afterwards. */
function zonesOf(pattern: EventPattern): { before: readonly Zone[]; after: readonly Zone[] } {
  const shape = EVENT_SHAPES[pattern.event];
  const before = pattern.from === undefined ? (shape.subject?.zones ?? []) : [pattern.from];
  return { before, after: pattern.to === undefined ? (shape.to ?? before) : [pattern.to] };
}

export function checkPattern(pattern: EventPattern, path: JsonPath, scope: Scope): void {
  const shape = EVENT_SHAPES[pattern.event];
  const refuse = (field: string, message: string, hint: string): void =>
    scope.report('MalformedPattern', [...path, field], message, hint);
  const fields: readonly string[] = fieldsOf(shape);
  for (const [field, value] of Object.entries(pattern)) {
    if (value === undefined || fields.includes(field)) continue;
    refuse(field, `A "${pattern.event}" event has no "${field}".`, `It has: ${fields.slice(4).join(', ')}.`);
  }
  if (pattern.event === 'step' && pattern.step === undefined)
    refuse('step', 'It does not say which step.', 'Add "step".');
  if (
    shape.to &&
    pattern.from !== undefined &&
    (pattern.from === pattern.to || !shape.subject?.zones.includes(pattern.from))
  ) {
    refuse('from', `No such "${pattern.event}" event starts in "${pattern.from}".`, 'Correct it or leave it out.');
  }
  if (shape.subject) {
    const { before, after } = zonesOf(pattern);
    // A filter is held against what entered the battlefield, and otherwise against the object as it was.
    const seen = after.every((zone) => zone === 'battlefield') ? after : before;
    const zones =
      typeof pattern.subject === 'object' && 'class' in pattern.subject ? seen : [...new Set([...before, ...after])];
    checkSubject(pattern.subject, [...path, 'subject'], scope, { players: shape.subject.players, zones });
  }
  if (pattern.player !== 'opponent') checkSubject(pattern.player, [...path, 'player'], scope, NEEDS.players);
  if (shape.source) checkSubject(pattern.source, [...path, 'source'], scope, { ...shape.source, classZones: ZONES });
  if (pattern.nth !== undefined && FORGOTTEN_EVENTS.includes(pattern.event))
    refuse('nth', `"${pattern.event}" events are not counted.`, 'Leave it out.');
  if (pattern.nth !== undefined) checkPastSource(pattern, path, scope);
  if (pattern.reaches !== undefined && (pattern.event !== 'put_counters' || pattern.counter === undefined))
    refuse('reaches', 'It is about putting counters of one kind.', 'Write "put_counters" with a "counter".');
  checkCounterKind(pattern.counter, [...path, 'counter'], scope);
  checkCondition(pattern.while, [...path, 'while'], bindEvent([pattern], 'trigger', scope));
  checkFilter(pattern.token, [...path, 'token'], scope, ['battlefield']);
}

/** Triggers see an event's objects where they went; replacements, where they are and where they would go. */
export type Moment = 'trigger' | 'replacement';

function roleOf(pattern: EventPattern, role: 'subject' | 'source', moment: Moment, scope: Scope): Referent | undefined {
  const shape = EVENT_SHAPES[pattern.event];
  const need = shape[role];
  if (role === 'subject' && moment === 'trigger' && isHostsStep(pattern)) return referentOf('attached', scope);
  if (need === undefined) return undefined;
  const written = pattern[role];
  let referent: Referent = { ...objectsIn(need.zones, 'permanent'), players: need.players };
  if (written !== undefined) referent = referentOf(written, scope, role === 'source' ? need.zones : undefined);
  if (shape.creatures?.includes(role)) referent = { ...referent, sorts: ['creature'] };
  if (role === 'source') {
    // An ability on the stack is a source as well, wherever its own source is.
    return pattern.event === 'target' ? union(referent, objectsIn(['stack'])) : referent;
  }
  if (shape.to === undefined) return referent;
  const { before, after } = zonesOf(pattern);
  return { ...referent, zones: moment === 'trigger' ? after : [...new Set([...before, ...after])] };
}

/** Zone changes that trigger together are counted: "that many". */
function hasAmount({ event, one_or_more: together }: EventPattern): boolean {
  const shape = EVENT_SHAPES[event];
  return shape.amount ?? (shape.to !== undefined && together === true);
}

function common(referents: readonly (Referent | undefined)[]): Referent | undefined {
  const present = referents.filter((referent) => referent !== undefined);
  return present.length > 0 && present.length === referents.length ? present.reduce(union) : undefined;
}

/** The scope of what responds to any of these events. It has the roles that all of them have. */
export function bindEvent(patterns: readonly EventPattern[], moment: Moment, outer: Scope): Scope {
  const shapes = patterns.map((pattern) => EVENT_SHAPES[pattern.event]);
  let scope: Scope = { ...outer, hasEventAmount: patterns.length > 0 && patterns.every(hasAmount) };
  for (const pattern of patterns) {
    const moved: Subject | undefined = EVENT_SHAPES[pattern.event].to && pattern.subject;
    const known = moved && scope.known.get(keyOf(moved));
    if (moved && known) scope = bind(scope, moved, union(known, objectsIn(Object.values(zonesOf(pattern)).flat())));
  }
  scope = bind(scope, 'event_subject', common(patterns.map((pattern) => roleOf(pattern, 'subject', moment, outer))));
  scope = bind(scope, 'event_source', common(patterns.map((pattern) => roleOf(pattern, 'source', moment, outer))));
  return bind(scope, 'event_player', common(shapes.map((shape) => shape.player && PLAYERS)));
}

// What has happened this turn, for "if a creature died this turn" and "your second spell each turn".

import type { EventPattern } from '../../language/event.ts';
import { EVENT_KINDS, FORGOTTEN_EVENTS } from '../../language/event.ts';
import { pastOf } from '../query/evaluate.ts';
import { lastKnownOf } from '../query/objects.ts';
import type { Occurrence } from '../query/pattern.ts';
import type { GameEvent } from '../state/event.ts';
import { newEvent } from '../state/event.ts';
import type { ObjectId } from '../state/ids.ts';
import { isObject, NONE } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import { copyObject } from '../state/object.ts';
import type { Scope } from '../state/scope.ts';
import type { Happening } from '../state/state.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

const KEPT: ReadonlySet<string> = new Set(EVENT_KINDS.filter((kind) => !FORGOTTEN_EVENTS.includes(kind)));

/** A copy that no later change reaches, since it reads as departed. */
export function snapshot(world: World, id: ObjectId): GameObject | null {
  const object = objectOf(world.state, id);
  if (object.departure !== null) return null;
  const seen = copyObject(object);
  const { characteristics, copiable, controller } = lastKnownOf(world, object);
  seen.departure = { characteristics, copiable, controller, attachments: null, successor: NONE };
  return seen;
}

export function happening(event: Occurrence, seen: GameObject | null = null): Happening {
  const { kind, subject, player, source, amount, from, to, detail, manner, token } = event;
  return { kind, subject, player, source, amount, from, to, detail, manner, token, seen };
}

export function remember(world: World, events: readonly GameEvent[]): void {
  const { state } = world;
  for (const event of events) {
    if (!KEPT.has(event.kind)) continue;
    const { subject, to } = event;
    const id = to === 'battlefield' ? (objectOf(state, subject).departure?.successor ?? NONE) : subject;
    state.past.push(happening(event, isObject(id) ? snapshot(world, id) : null));
  }
}

/** Notes a use of one of an object's abilities or permissions. */
export function noteUse(world: World, kind: 'resolve' | 'permit', source: ObjectId, detail: string): void {
  world.state.past.push(happening({ ...newEvent('resolve', NONE, NONE, source), kind, detail }));
  world.changed();
}

/** Which of the turn's such events this is, from 1. */
export function ordinalOf(
  world: World,
  pattern: EventPattern,
  event: GameEvent,
  later: readonly GameEvent[],
  scope: Scope,
): number {
  const isPerPlayer =
    event.subject === NONE || pattern.player !== undefined || ['cast', 'draw', 'discard', 'play'].includes(event.kind);
  const isAlike = (other: Occurrence): boolean =>
    isPerPlayer ? other.player === event.player : pattern.one_or_more === true || other.subject === event.subject;
  const { past } = world.state;
  const toCome = new Set(past.slice(past.length - later.filter(({ kind }) => KEPT.has(kind)).length));
  return pastOf(world, pattern, scope).filter((each) => isAlike(each) && !toCome.has(each)).length;
}

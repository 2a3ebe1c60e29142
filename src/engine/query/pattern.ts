// Holds an event against a pattern. Patterns hold subjects and filters, which hold patterns, so this is given the way back.

import type { Filter, Selection, Selector, Subject } from '../../language/axes.ts';
import type { EventPattern } from '../../language/event.ts';
import { listOf } from '../../language/vocabulary.ts';
import type { Entity } from '../state/ids.ts';
import { isSeat, NONE } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import { newObject } from '../state/object.ts';
import type { Scope } from '../state/scope.ts';
import type { Happening } from '../state/state.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { playerBehind } from './objects.ts';

export type Occurrence = Omit<Happening, 'seen'>;

export interface RoleReader {
  readonly includes: (world: World, subject: Subject, entity: Entity, scope: Scope) => boolean;
  readonly fits: (world: World, filter: Filter, object: GameObject, scope: Scope) => boolean;
  readonly selectorsOf: (selection: Selection) => readonly Selector[];
}

/** The parts of a pattern that need no look at the game. */
export function isOfKind(pattern: EventPattern, event: Occurrence): boolean {
  return (
    (pattern.event === event.kind || (pattern.event === 'move' && event.to !== null)) &&
    (pattern.step === undefined || pattern.step === event.detail) &&
    (pattern.to === undefined || pattern.to === event.to) &&
    (pattern.from === undefined || pattern.from === event.from) &&
    (pattern.counter === undefined || pattern.counter === event.detail) &&
    (pattern.designation === undefined || pattern.designation === event.detail) &&
    (pattern.by_effect === undefined ||
      (event.source !== NONE && event.manner !== 'cost' && event.manner !== 'result' && event.manner !== 'combat')) &&
    (pattern.combat === undefined || pattern.combat === (event.manner === 'combat')) &&
    (pattern.mana_ability === undefined || pattern.mana_ability === (event.manner === 'mana'))
  );
}

/** An ability on the stack has the qualities of its source, but is never a spell. */
function isSource(
  { includes, fits, selectorsOf }: RoleReader,
  world: World,
  subject: Subject,
  source: Entity,
  scope: Scope,
): boolean {
  if (source === NONE) return false;
  if (isSeat(source)) return includes(world, subject, source, scope);
  const cause = objectOf(world.state, source);
  const origin =
    cause.piece.kind === 'ability' && cause.entry ? objectOf(world.state, cause.entry.scope.source) : cause;
  if (typeof subject === 'string' || !('class' in subject)) return includes(world, subject, origin.id, scope);
  return selectorsOf(subject.class).some((selector) => {
    if (typeof selector === 'string') return false;
    // "A creature" is a permanent, and not a card whose ability works from elsewhere (CR 109.2).
    const isPermanent =
      selector.zone === undefined && listOf(selector.type).some((type) => type === 'creature' || type === 'permanent');
    if (isPermanent && origin.zone !== 'battlefield') return false;
    return fits(world, selector, selector.zone === 'stack' ? cause : origin, scope);
  });
}

function isPlayer(
  { includes }: RoleReader,
  world: World,
  who: 'opponent' | Subject,
  seat: Entity,
  scope: Scope,
): boolean {
  if (who === 'you') return seat === scope.controller;
  return seat !== NONE && (who === 'opponent' ? seat !== scope.controller : includes(world, who, seat, scope));
}

function makesSuchTokens(
  { fits }: RoleReader,
  world: World,
  { token }: EventPattern,
  event: Occurrence,
  scope: Scope,
): boolean {
  if (token === undefined) return true;
  if (event.token === null) return false;
  const piece = { serial: NONE, kind: 'token', owner: event.player, card: null, printed: event.token } as const;
  return fits(world, token, newObject(NONE, piece, 'nowhere', 0), scope);
}

/** Everything but the subject, which for an entering permanent may have to be read in another world. */
export function rolesMatch(
  reader: RoleReader,
  world: World,
  pattern: EventPattern,
  event: Occurrence,
  scope: Scope,
): boolean {
  const { player, source, source_controller: controller } = pattern;
  return (
    (player === undefined || isPlayer(reader, world, player, event.player, scope)) &&
    (source === undefined || isSource(reader, world, source, event.source, scope)) &&
    (controller === undefined ||
      (event.source !== NONE && isPlayer(reader, world, controller, playerBehind(world, event.source), scope))) &&
    makesSuchTokens(reader, world, pattern, event, scope)
  );
}

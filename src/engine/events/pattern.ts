import type { Subject } from '../../language/axes.ts';
import type { EventPattern } from '../../language/event.ts';
import { fits, includes, selectorsOf } from '../query/evaluate.ts';
import { playerBehind } from '../query/objects.ts';
import type { GameEvent } from '../state/event.ts';
import { type Entity, isSeat, NONE } from '../state/ids.ts';
import { newObject } from '../state/object.ts';
import type { Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

/** The parts of a pattern that need no look at the game. */
export function isOfKind(pattern: EventPattern, event: GameEvent): boolean {
  return (
    (pattern.event === event.kind || (pattern.event === 'move' && event.to !== null)) &&
    (pattern.step === undefined || pattern.step === event.label) &&
    (pattern.to === undefined || pattern.to === event.to) &&
    (pattern.from === undefined || pattern.from === event.from) &&
    (pattern.counter === undefined || pattern.counter === event.label) &&
    (pattern.combat === undefined || pattern.combat === (event.mode === 'combat')) &&
    (pattern.mana_ability === undefined || pattern.mana_ability === (event.mode === 'mana'))
  );
}

/** An ability on the stack has the qualities of its source, but is never a spell. */
function isSource(world: World, subject: Subject, source: Entity, scope: Scope): boolean {
  if (source === NONE) return false;
  if (isSeat(source)) return includes(world, subject, source, scope);
  const cause = objectOf(world.state, source);
  const origin =
    cause.piece.kind === 'ability' && cause.entry ? objectOf(world.state, cause.entry.scope.source) : cause;
  if (typeof subject === 'string' || !('class' in subject)) return includes(world, subject, origin.id, scope);
  return selectorsOf(subject.class).some(
    (selector) =>
      typeof selector !== 'string' && fits(world, selector, selector.zone === 'stack' ? cause : origin, scope),
  );
}

function isPlayer(world: World, who: 'opponent' | Subject, seat: Entity, scope: Scope): boolean {
  if (who === 'you') return seat === scope.controller;
  return seat !== NONE && (who === 'opponent' ? seat !== scope.controller : includes(world, who, seat, scope));
}

function makesSuchTokens(world: World, { token }: EventPattern, event: GameEvent, scope: Scope): boolean {
  if (token === undefined) return true;
  if (event.token === null) return false;
  const piece = { serial: NONE, kind: 'token', owner: event.player, card: null, printed: event.token } as const;
  return fits(world, token, newObject(NONE, piece, 'nowhere', 0), scope);
}

/** Everything but the subject, which for an entering permanent may have to be read in another world. */
export function matchesRoles(world: World, pattern: EventPattern, event: GameEvent, scope: Scope): boolean {
  const { player, source, source_controller: controller } = pattern;
  return (
    (player === undefined || isPlayer(world, player, event.player, scope)) &&
    (source === undefined || isSource(world, source, event.source, scope)) &&
    (controller === undefined ||
      (event.source !== NONE && isPlayer(world, controller, playerBehind(world, event.source), scope))) &&
    makesSuchTokens(world, pattern, event, scope)
  );
}

export function matchesSubject(world: World, { subject }: EventPattern, entity: Entity, scope: Scope): boolean {
  return subject === undefined || (entity !== NONE && includes(world, subject, entity, scope));
}

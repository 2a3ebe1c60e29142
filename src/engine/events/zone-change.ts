// CR 400.7: an object that changes zones leaves its last known information behind, and a new one takes its place.
import { beginContinuousEffect, carryGrants } from '../layers/continuous.ts';
import { lastKnownOf, playerBehind } from '../query/objects.ts';
import type { Draft } from '../state/characteristics.ts';
import type { GameEvent } from '../state/event.ts';
import { type Entity, EVERYONE, isObject, NONE, type ObjectId, type Seat } from '../state/ids.ts';
import type { Absence, Expiry, Lasting } from '../state/lasting.ts';
import { addUnder, LazyMap } from '../state/lazy-map.ts';
import { takeFrom } from '../state/lists.ts';
import {
  addLasting,
  addObject,
  closeRanks,
  editPlayer,
  editStatus,
  forget,
  inRandomOrder,
  type LastKnown,
  nextTimestamp,
  removeObject,
  setLasting,
  shuffleLibrary,
} from '../state/mutation.ts';
import { attackerRole, ENTERED, type GameObject, HOW_CAST, isOutpost, type Piece } from '../state/object.ts';
import { copyScope, newScope } from '../state/scope.ts';
import type { GameState } from '../state/state.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { enteringAs, enteringUnder } from './placement.ts';

const FOR_GOOD: Expiry = { at: 'indefinitely', of: NONE };

function enter(
  world: World,
  permanent: Draft<GameObject>,
  old: GameObject,
  event: GameEvent,
  defendingPlayer: Seat,
): void {
  const { state } = world;
  const { placement } = event;
  permanent.base = enteringAs(old, placement) ?? old.base;
  permanent.controller = enteringUnder(event);
  permanent.heldBy = permanent.controller;
  permanent.heldSince = state.turn;
  permanent.tapped = placement.tapped;
  permanent.faceDown = placement.faceDown !== null;
  permanent.transformed = placement.transformed;
  permanent.attachedTo = placement.attachedTo === 'lost' ? NONE : placement.attachedTo;
  // What it keeps of the spell that it was, and of choices made as it entered (CR 107.3m, 400.7d, 614.12a).
  permanent.history = ENTERED | (permanent.controller === old.controller ? old.history & HOW_CAST : 0);
  permanent.paid = old.paid;
  permanent.manaSpent = old.manaSpent;
  permanent.colorsSpent = old.colorsSpent;
  permanent.x = old.x;
  permanent.chosen = old.chosen;
  if (defendingPlayer !== NONE && placement.attacking !== 'undecided') {
    permanent.combat = attackerRole(placement.attacking, defendingPlayer);
    state.attackers = [...state.attackers, permanent.id];
  }
}

function isHidden(event: GameEvent): boolean {
  return event.to === 'library' || event.to === 'hand' || event.placement.faceDown !== null;
}

/** A resolving copy of a permanent spell becomes a token (CR 608.3f). */
function pieceAfter({ piece }: GameObject, event: GameEvent): Piece {
  return piece.kind === 'copy' && event.to === 'battlefield' ? { ...piece, kind: 'token' } : piece;
}

function exileUntil(world: World, object: ObjectId, event: GameEvent, returnsTo: Absence['returnsTo']): void {
  const { until } = event.placement;
  const timestamp = nextTimestamp(world.state);
  const scope = newScope(until, event.player, 0);
  addLasting(world, {
    kind: 'absence',
    timestamp,
    scope,
    expiry: { at: 'source_leaves', of: until },
    object,
    returnsTo,
  });
}

/** For an ability on the stack, its source. */
function originOf(state: GameState, cause: ObjectId): ObjectId {
  return objectOf(state, cause).entry?.scope.source ?? cause;
}

/** The permanent keeps the spell's abilities, the shields against it and the cards it exiled (CR 400.7a-c, 607.2q). */
function carryOver(world: World, spell: ObjectId, permanent: ObjectId): void {
  const { exile, lasting } = world.state;
  for (const id of exile) if (objectOf(world.state, id).exiledBy === spell) editStatus(world, id).exiledBy = permanent;
  if (lasting.length === 0) return;
  const isShield = ({ kind, scope }: Lasting): boolean =>
    kind === 'replacement' && scope.bindings.some(({ entities }) => entities.includes(spell));
  const following = (each: Lasting): Lasting => ({
    ...each,
    scope: Object.assign(copyScope(each.scope), { tracked: [...each.scope.tracked, spell] }),
  });
  if (lasting.some(isShield))
    setLasting(
      world,
      lasting.map((each) => (isShield(each) ? following(each) : each)),
    );
  carryGrants(world, spell, permanent);
}

function relocate(world: World, event: GameEvent, known: LastKnown, defendingPlayer: Seat, now: number): ObjectId {
  const { state } = world;
  const old = objectOf(state, event.subject);
  const { to, from, placement } = event;
  if (to === null || to === 'nowhere') {
    removeObject(world, old.id, known);
    return NONE;
  }
  const object = addObject(world, pieceAfter(old, event), to);
  object.faceSince = now;
  object.heldSince = state.turn;
  if (to === 'battlefield') enter(world, object, old, event, defendingPlayer);
  else if (to === 'stack') {
    object.controller = event.player;
    object.base = placement.faceDown ?? placement.copy ?? object.base;
    object.faceDown = placement.faceDown !== null;
    object.transformed = placement.transformed;
    if (isOutpost(object)) world.outpostsMoved();
  } else if (object.piece.kind !== 'card') state.ceasing = [...state.ceasing, object.id];
  if (to === 'exile' && isObject(event.source) && !placement.diverted) object.exiledBy = originOf(state, event.source);
  if (from === 'stack' && to === 'battlefield') carryOver(world, old.id, object.id);
  if (to === 'hand') object.seenBy = placement.revealed || from !== 'library' ? EVERYONE : old.seenBy;
  else if (to === 'library') object.seenBy = from === 'hand' ? 1 << old.piece.owner : EVERYONE;
  // Otherwise the others could tell which of the cards that they knew had gone.
  if (from === 'hand' && isHidden(event) && !placement.revealed) forget(world, playerOf(state, old.piece.owner).hand);
  removeObject(world, old.id, known, object.id);
  if (placement.until !== NONE && from !== null && from !== 'stack' && from !== 'command' && from !== 'nowhere') {
    exileUntil(world, object.id, event, from);
  }
  return object.id;
}

/** Puts cards that are already in their libraries where the events say. For each end, the first card is the highest. */
export function arrangeLibraries(world: World, events: readonly GameEvent[], cards: readonly ObjectId[]): void {
  const { state } = world;
  for (const [seat, { lost }] of state.players.entries()) {
    const own = events.flatMap(({ placement, player }, index) => {
      const id = cards[index] ?? NONE;
      const isHere = isObject(id) && objectOf(state, id).zone === 'library' && objectOf(state, id).piece.owner === seat;
      return isHere ? [{ id, placement, player }] : [];
    });
    if (lost || own[0] === undefined) continue;
    const isRandom = own.some(({ placement }) => placement.randomOrder);
    const ordered = (isRandom ? inRandomOrder(world, own) : own).toReversed();
    const at = (position: string): ObjectId[] =>
      ordered.filter(({ placement }) => placement.position === position).map(({ id }) => id);
    const player = editPlayer(world, seat);
    for (const id of [...at('top'), ...at('bottom')]) takeFrom(player.library, id);
    const rest = [...at('bottom'), ...player.library];
    const above = Math.max(...own.map(({ placement }) => placement.below));
    player.library = rest.toSpliced(Math.max(0, rest.length - above), 0, ...at('top'));
    // Only whoever ordered several cards knows which is where.
    if (own.length > 1)
      forget(
        world,
        own.map(({ id }) => id),
        isRandom ? NONE : own[0].player,
      );
    if (at('shuffled').length > 0) shuffleLibrary(world, seat);
  }
}

function attachmentsByHost(world: World): LazyMap<Entity, ObjectId[]> {
  const found = new LazyMap<Entity, ObjectId[]>();
  for (const id of world.board().watched) {
    const host = objectOf(world.state, id).attachedTo;
    if (host !== NONE) addUnder(found, host, id);
  }
  return found;
}

/** Moves them all at once, so each one's last known information is from before any left. Returns the new objects. */
export function changeZones(world: World, events: readonly GameEvent[]): ObjectId[] {
  const attached = events.some(({ from }) => from === 'battlefield') ? attachmentsByHost(world) : null;
  const moves = events.map((event) => {
    const { attacking } = event.placement;
    return {
      event,
      known: lastKnownOf(world, objectOf(world.state, event.subject), attached?.get(event.subject)),
      defendingPlayer: attacking === NONE || attacking === 'undecided' ? NONE : playerBehind(world, attacking),
    };
  });
  const now = nextTimestamp(world.state);
  const arrivals = moves.map(({ event, known, defendingPlayer }) =>
    relocate(world, event, known, defendingPlayer, now),
  );
  if (attached !== null) closeRanks(world);
  events.forEach(({ to, placement }, index) => {
    if (to !== 'battlefield') return;
    for (const { change, scope } of placement.changes) {
      beginContinuousEffect(world, change, arrivals.slice(index, index + 1), null, FOR_GOOD, scope);
    }
  });
  if (events.some(({ to }) => to === 'library')) arrangeLibraries(world, events, arrivals);
  return arrivals;
}

/** For abilities, and for tokens and copies outside their zones. It is not a zone change. */
export function ceaseToExist(world: World, id: ObjectId): void {
  removeObject(world, id, lastKnownOf(world, objectOf(world.state, id)));
}

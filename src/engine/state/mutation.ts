// The primitives that change a game. They alone tell the world that what it has cached is stale.

import type { Step } from '../../language/vocabulary.ts';
import type { World } from '../world.ts';
import type { Characteristics, Draft } from './characteristics.ts';
import { spend } from './effort.ts';
import type { Place } from './event.ts';
import { MAX_SEATS, NONE, type ObjectId, type Seat } from './ids.ts';
import type { Lasting } from './lasting.ts';
import { takeFrom } from './lists.ts';
import { copyObject, type Departure, type GameObject, isOutpost, newObject, type Piece } from './object.ts';
import { shuffled } from './random.ts';
import { type GameState, objectOf, type Player, playerOf } from './state.ts';

/** For a change that only some static abilities look at: tapping, damage, combat, history. */
export function editStatus(world: World, id: ObjectId): Draft<GameObject> {
  const object = copyObject(objectOf(world.state, id));
  world.state.objects[id - MAX_SEATS] = object;
  world.changed();
  return object;
}

/** For a change that the layers always read: counters, attachment, the face that is up, choices. */
export function editObject(world: World, id: ObjectId): Draft<GameObject> {
  world.restructured();
  return editStatus(world, id);
}

export function editPlayer(world: World, seat: Seat): Player {
  world.changed();
  return playerOf(world.state, seat);
}

export function enterStep(world: World, step: Step): void {
  world.state.step = step;
  world.state.stepBegun = true;
  world.stepChanged();
}

export function nextTimestamp(state: GameState): number {
  return ++state.clock;
}

export function zoneList(state: GameState, zone: Place, owner: Seat): ObjectId[] {
  switch (zone) {
    case 'library':
      return playerOf(state, owner).library;
    case 'hand':
      return playerOf(state, owner).hand;
    case 'graveyard':
      return playerOf(state, owner).graveyard;
    case 'battlefield':
      return state.battlefield;
    case 'stack':
      return state.stack;
    case 'exile':
      return state.exile;
    case 'command':
      return state.command;
    case 'nowhere':
      return [];
  }
}

function noteZoneChange(world: World, object: GameObject): void {
  if (isOutpost(object)) world.outpostsMoved();
  else if (object.zone === 'battlefield' || world.altersElsewhere) world.restructured();
  else world.changed();
}

export function newPiece(
  state: GameState,
  kind: Piece['kind'],
  owner: Seat,
  printed: Characteristics,
  card: Piece['card'] = null,
): Piece {
  return { serial: state.serials++, kind, owner, card, printed };
}

/** Puts a new object on top of a zone. The caller may finish the record before anything reads the board. */
export function addObject(world: World, piece: Piece, zone: Place): Draft<GameObject> {
  const { state } = world;
  const object = newObject(state.objects.length + MAX_SEATS, piece, zone, nextTimestamp(state));
  state.objects.push(object);
  zoneList(state, zone, piece.owner).push(object.id);
  noteZoneChange(world, object);
  return object;
}

export type LastKnown = Omit<Departure, 'successor'>;

/** A permanent stays listed until `closeRanks`, so that a sweep costs one pass over the battlefield. */
export function removeObject(world: World, id: ObjectId, known: LastKnown, successor: ObjectId = NONE): void {
  const object = editStatus(world, id);
  const { characteristics, copiable, controller, attachments } = known;
  object.departure = { characteristics, copiable, controller, attachments, successor };
  if (object.zone !== 'battlefield') takeFrom(zoneList(world.state, object.zone, object.piece.owner), id);
  noteZoneChange(world, object);
}

export function closeRanks(world: World): void {
  const { state } = world;
  state.battlefield = state.battlefield.filter((id) => objectOf(state, id).departure === null);
  world.restructured();
}

export function setLasting(world: World, lasting: readonly Lasting[]): void {
  spend(lasting.length);
  world.state.lasting = lasting;
  world.restructured();
}

export function addLasting(world: World, lasting: Lasting): void {
  setLasting(world, [...world.state.lasting, lasting]);
}

export function endLasting(world: World, ends: (lasting: Lasting) => boolean): void {
  const { lasting } = world.state;
  if (lasting.some(ends))
    setLasting(
      world,
      lasting.filter((each) => !ends(each)),
    );
}

export function inRandomOrder<T>(world: World, items: readonly T[]): T[] {
  spend(100 + items.length);
  const [result, random] = shuffled(world.state.random, items);
  world.state.random = random;
  return result;
}

/** Nobody but `keeper` knows these cards any more. */
export function forget(world: World, cards: readonly ObjectId[], keeper: Seat = NONE): void {
  const kept = keeper === NONE ? 0 : 1 << keeper;
  for (const id of cards) if (objectOf(world.state, id).seenBy & ~kept) editStatus(world, id).seenBy &= kept;
}

export function shuffleLibrary(world: World, seat: Seat): void {
  const player = editPlayer(world, seat);
  player.library = inRandomOrder(world, player.library);
  forget(world, player.library);
}

import type { Seat } from '../state/ids.ts';
import { type GameState, playerOf } from '../state/state.ts';

/** Those still in the game, starting with the active player (CR 101.4). */
export function inTurnOrder(state: GameState): Seat[] {
  const seats: Seat[] = [];
  const { length } = state.players;
  for (let offset = 0; offset < length; offset++) {
    const seat = (state.active + offset) % length;
    if (!playerOf(state, seat).lost) seats.push(seat);
  }
  return seats;
}

export function opponentsOf(state: GameState, seat: Seat): Seat[] {
  return inTurnOrder(state).filter((other) => other !== seat);
}

/** The next player after this seat who is still in the game. */
export function nextPlayer(state: GameState, seat: Seat): Seat {
  const { length } = state.players;
  for (let offset = 1; offset < length; offset++) {
    const next = (seat + offset) % length;
    if (!playerOf(state, next).lost) return next;
  }
  return seat;
}

export function playersLeft(state: GameState): number {
  let count = 0;
  for (const player of state.players) if (!player.lost) count++;
  return count;
}

/** Whoever decides in this seat's place, if it has left the game (CR 800.4h). */
export function standIn(state: GameState, seat: Seat): Seat {
  return playerOf(state, seat).lost ? nextPlayer(state, seat) : seat;
}

import type { Game, LogRecord, Seat } from '../engine/index.ts';

/** A split card has both its names outside the stack (CR 709.4), and a list knows it by the first. */
export function listedName(name: string): string {
  return name.split(' // ', 1).join('');
}

/** The names of the cards that a seat had in the opening hand that it kept, or drew later. */
export class Drawn {
  readonly names = new Set<string>();
  readonly #seat: Seat;
  #hasBegun = false;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** To be told of the game after each answer, with what that answer added to the log. */
  note(game: Game, records: readonly LogRecord[]): void {
    for (const { entry } of records) {
      const { kind, player, subject, from, to } = entry;
      if (player !== this.#seat || subject === null || !('name' in subject)) continue;
      // CR 103.6a: such a card has left the opening hand before the first turn.
      const beganInPlay = !this.#hasBegun && from === 'hand' && to === 'battlefield';
      if (kind === 'draw' || beganInPlay) this.names.add(listedName(subject.name));
    }
    if (this.#hasBegun || game.turn === 0) return;
    this.#hasBegun = true;
    const { players, objects } = game.view(this.#seat);
    for (const id of players[this.#seat]?.hand ?? []) {
      const name = objects[id]?.card;
      if (name) this.names.add(name);
    }
  }
}

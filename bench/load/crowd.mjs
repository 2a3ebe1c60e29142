// So many tables, each replaced when its game ends, and the times at which their people move.
import { setTimeout as sleep } from 'node:timers/promises';
import { Duel } from './duel.mjs';

/** About the length of a game. Before the run, the tables are played to points spread evenly over it. */
const GAME_MOVES = 70;
/** Tables being opened, and moves awaited, at one time while the crowd gathers. */
const GATHERING = { openings: 4, moves: 16 };
/** A run fails if nothing is acknowledged for so long. */
const PATIENCE_MS = 60_000;

export class Crowd {
  counts = { received: 0, refused: 0, games: 0, movesOfGames: 0 };
  failure = new Promise((_, reject) => {
    this.failed = reject;
  });
  #url;
  #duels = new Set();
  /** Those at which a person is being asked. */
  #ready = [];
  /** The times of the moves that are due and have found no such table. */
  #due = [];
  #awaited = 0;
  #waits = [];
  #acknowledgedAt = 0;
  /** While it gathers: the moves that each table has yet to make, and those of them that can be made now. */
  #owed = new Map();
  #behind = [];

  constructor(url) {
    this.#url = url;
  }

  async gather(tables) {
    let opened = 0;
    const openSome = async () => {
      while (opened < tables) await this.#open(Math.floor((GAME_MOVES * opened++) / tables));
    };
    await Promise.all(Array.from({ length: GATHERING.openings }, openSome));
    await this.#until(() => this.#owed.size === 0 && this.#awaited === 0);
  }

  /** An open loop: moves fall due at random, whatever the server does, and each wait counts from then. */
  async play(rate, ms) {
    this.#waits = [];
    const start = performance.now();
    // Sorted uniform times are a Poisson process of which the count is known.
    const times = Float64Array.from(
      { length: Math.round((rate * ms) / 1000) },
      () => start + Math.random() * ms,
    ).sort();
    for (const due of times) {
      while (performance.now() < due) await sleep(Math.max(0, due - performance.now()));
      this.#due.push(due);
      this.#dispatch();
    }
    await this.#until(() => this.#due.length + this.#awaited === 0);
    return { waits: this.#waits, seconds: Math.max(ms, this.#acknowledgedAt - start) / 1000 };
  }

  leave() {
    for (const duel of this.#duels) duel.close();
  }

  ready(duel) {
    if (duel.moves >= this.#owed.get(duel)) this.#owed.delete(duel);
    (this.#owed.has(duel) ? this.#behind : this.#ready).push(duel);
    this.#dispatch();
  }

  acknowledged(due) {
    this.#awaited--;
    this.#acknowledgedAt = performance.now();
    this.#waits.push(this.#acknowledgedAt - due);
    this.#dispatch();
  }

  ended(duel) {
    duel.close();
    this.#duels.delete(duel);
    this.counts.games++;
    this.counts.movesOfGames += duel.moves;
    this.#open((this.#owed.get(duel) ?? 0) - duel.moves).catch(this.failed);
    this.#owed.delete(duel);
  }

  #open(movesOwed) {
    const duel = new Duel(this);
    this.#duels.add(duel);
    if (movesOwed > 0) this.#owed.set(duel, movesOwed);
    return duel.open(this.#url);
  }

  #dispatch() {
    while (this.#behind.length > 0 && this.#awaited < GATHERING.moves)
      this.#move(this.#behind.shift(), performance.now());
    while (this.#due.length > 0 && this.#ready.length > 0) {
      const [duel] = this.#ready.splice(Math.floor(Math.random() * this.#ready.length), 1);
      this.#move(duel, this.#due.shift());
    }
  }

  #move(duel, due) {
    this.#awaited++;
    duel.move(due);
  }

  async #until(isDone) {
    const start = performance.now();
    while (!isDone()) {
      if (performance.now() - Math.max(start, this.#acknowledgedAt) > PATIENCE_MS)
        throw new Error('The server has stalled.');
      await sleep(10);
    }
  }
}

import type { PlayedGame, Yield } from './batch.ts';
import type { Plan } from './plan.ts';
import { addTallies, NO_TALLY, type Tally } from './tally.ts';

/** What has been played of a plan. Batches may arrive in any order, each once. */
export interface Gathering<Planned, Yielded> {
  readonly plan: Planned & { readonly games: number };
  readonly played: number;
  add(yielded: Yielded): void;
}

export class Run implements Gathering<Plan, Yield> {
  readonly plan: Plan;
  #tally = NO_TALLY;
  /** By index, with holes. */
  readonly #games: PlayedGame[] = [];

  constructor(plan: Plan) {
    this.plan = plan;
  }

  get tally(): Tally {
    return this.#tally;
  }

  get played(): number {
    return this.#tally.games;
  }

  get isComplete(): boolean {
    return this.#tally.games === this.plan.games;
  }

  add({ tally, games }: Yield): void {
    this.#tally = addTallies(this.#tally, tally);
    for (const played of games) this.#games[played.game] = played;
  }

  gameAt(index: number): PlayedGame | undefined {
    return this.#games[index];
  }

  /** In order. */
  games(): PlayedGame[] {
    return this.#games.filter(Boolean);
  }
}

import { bestOf } from '../../bots/heuristic/ranking.ts';
import { counted } from '../../decks/tally.ts';
import type { Game, LogEntry, LogRecord } from '../../engine/index.ts';
import { listedName } from '../drawn.ts';

const USES: readonly LogEntry['kind'][] = ['cast', 'play', 'activate', 'trigger'];
/** A card with more than half of so many last uses was going round in a loop. */
const RECENT = 30;

/** What a game did with the cards of a set. */
export class Uses {
  /** By seat: the cards that it cast, or played as a land. */
  readonly cast = [new Set<string>(), new Set<string>()];
  readonly #names: ReadonlySet<string>;
  readonly #recent: string[] = [];
  #turnOfLast = 0;
  #game: Game | undefined;

  constructor(names: ReadonlySet<string>) {
    this.#names = names;
  }

  /** To be told of the game after each answer, with what that answer added to the log. */
  note(game: Game, records: readonly LogRecord[]): void {
    this.#game = game;
    for (const { entry } of records) {
      const name = USES.includes(entry.kind) ? this.#cardIn(game, entry) : null;
      if (name === null || !this.#names.has(name)) continue;
      if (entry.player !== null && (entry.kind === 'cast' || entry.kind === 'play')) this.cast[entry.player]?.add(name);
      if (this.#recent.push(name) > RECENT) this.#recent.shift();
      this.#turnOfLast = game.turn;
    }
  }

  /** Of a game without a result: the card that kept acting, or else the last to act in a turn that outgrew a limit. */
  culprit(): string | null {
    const busiest = bestOf(counted(this.#recent), ({ count }) => count);
    if (busiest !== undefined && busiest.count > RECENT / 2) return busiest.name;
    const outcome = this.#game?.outcome;
    const isSudden =
      outcome?.kind === 'exhausted' && outcome.limit !== 'turns' && this.#turnOfLast === this.#game?.turn;
    return isSudden ? (this.#recent.at(-1) ?? null) : null;
  }

  #cardIn(game: Game, { kind, subject }: LogEntry): string | null {
    if (subject === null || !('name' in subject)) return null;
    const name = listedName(subject.name);
    if (kind !== 'cast' || this.#names.has(name)) return name;
    // The spell is face down, or is the card's other half.
    return game.view('referee').objects[subject.id]?.card ?? null;
  }
}

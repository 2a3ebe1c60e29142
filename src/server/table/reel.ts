import type { Game } from '../../engine/index.ts';
import type { CardLookup } from '../../protocol/present/face.ts';
import { Shown } from '../../protocol/present/shown.ts';
import { Portraits, presentBoard } from '../../protocol/present/view.ts';
import type { Voice } from '../../protocol/voice.ts';
import type { Replay } from '../../protocol/wire/http.ts';
import type { LogLine, WireResult, WireView } from '../../protocol/wire/view.ts';
import { REPLAY } from './stored-replay.ts';

/** Priority and steps pass without anything to see. */
function boardOf({ waitingFor: _, step: __, ...board }: Omit<WireView, 'objects'>): string {
  return JSON.stringify(board);
}

/** The frames of a replay, each holding what has changed since the one before. */
export class Reel {
  readonly #voice: Voice;
  readonly #cardNamed: CardLookup;
  readonly #frames: Replay['frames'] = [];
  readonly #shown = new Shown();
  #board = '';
  #bytes = 0;

  constructor(voice: Voice, cardNamed: CardLookup) {
    this.#voice = voice;
    this.#cardNamed = cardNamed;
  }

  get length(): number {
    return this.#frames.length;
  }

  /** About how long its frames are as JSON. */
  get bytes(): number {
    return this.#bytes;
  }

  /** `stop` is for a game that ends here without an outcome of its own. */
  add(game: Game, log: LogLine[], stop?: WireResult): void {
    const seen = game.view('referee');
    const view = { ...presentBoard(seen, this.#voice), ...(stop && { waitingFor: null, result: stop }) };
    const { changed, removed } = this.#shown.update(new Portraits(seen, this.#voice, this.#cardNamed));
    const board = boardOf(view);
    if (changed.length + removed.length + log.length > 0 || board !== this.#board) {
      this.#frames.push({ view, changed, removed, log });
      this.#bytes += board.length + JSON.stringify(changed).length;
    }
    this.#board = board;
  }

  /** Ends it on its last frame, for a game that is shown no further. */
  cut(result: WireResult): void {
    const last = this.#frames.at(-1);
    if (last === undefined) return;
    const log: Replay['frames'][number]['log'] = [{ seq: this.length, kind: 'table', text: result.text, seat: null }];
    this.#frames.push({ view: { ...last.view, waitingFor: null, result }, changed: [], removed: [], log });
  }

  replay(seats: Replay['seats']): Replay {
    return { version: REPLAY.version, seats, frames: this.#frames };
  }
}

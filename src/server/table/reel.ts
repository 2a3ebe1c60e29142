import { gzipSync } from 'node:zlib';
import type { Game } from '../../engine/index.ts';
import { isSameData } from '../../language/nodes.ts';
import type { CardLookup } from '../../protocol/present/face.ts';
import { Shown } from '../../protocol/present/shown.ts';
import { Portraits, presentBoard } from '../../protocol/present/view.ts';
import type { Voice } from '../../protocol/voice.ts';
import type { Replay } from '../../protocol/wire/http.ts';
import type { LogLine, WireResult } from '../../protocol/wire/view.ts';
import { spliced } from '../spliced.ts';
import { REPLAY } from './stored-replay.ts';

type Frame = Replay['frames'][number];

/** Priority and steps pass without anything to see. */
function looksAlike(view: Frame['view'], before: Frame['view'] | null): boolean {
  return before !== null && isSameData({ ...view, waitingFor: before.waitingFor, step: before.step }, before);
}

/** The frames of a replay, each holding what has changed since the one before. They are kept as JSON. */
export class Reel {
  readonly #voice: Voice;
  readonly #cardNamed: CardLookup;
  readonly #frames: string[] = [];
  readonly #shown = new Shown();
  /** That of the last frame. */
  #view: Frame['view'] | null = null;
  #bytes = 0;

  constructor(voice: Voice, cardNamed: CardLookup) {
    this.#voice = voice;
    this.#cardNamed = cardNamed;
  }

  get length(): number {
    return this.#frames.length;
  }

  /** About how long its frames are. */
  get bytes(): number {
    return this.#bytes;
  }

  /** `stop` is for a game that ends here without an outcome of its own. */
  add(game: Game, log: LogLine[], stop?: WireResult): void {
    const seen = game.view('referee');
    const view = { ...presentBoard(seen, this.#voice), ...(stop && { waitingFor: null, result: stop }) };
    const { changed, removed } = this.#shown.update(new Portraits(seen, this.#voice, this.#cardNamed));
    if (changed.length + removed.length + log.length > 0 || !looksAlike(view, this.#view))
      this.#push({ view, changed, removed, log });
  }

  /** Ends it on its last frame, for a game that is shown no further. */
  cut(result: WireResult): void {
    if (this.#view === null) return;
    const log: Frame['log'] = [{ seq: this.length, kind: 'table', text: result.text, seat: null }];
    this.#push({ view: { ...this.#view, waitingFor: null, result }, changed: [], removed: [], log });
  }

  /** The replay, as it is stored and sent. */
  packed(seats: Replay['seats']): Uint8Array {
    return gzipSync(spliced(REPLAY.make({ seats, frames: [] }), '"frames":[', this.#frames));
  }

  #push(frame: Frame): void {
    const text = JSON.stringify(frame);
    this.#frames.push(text);
    this.#bytes += text.length;
    this.#view = frame.view;
  }
}

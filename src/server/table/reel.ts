import type { Game } from '../../engine/index.ts';
import type { CardLookup } from '../../protocol/present/face.ts';
import { presentView } from '../../protocol/present/view.ts';
import type { Voice } from '../../protocol/voice.ts';
import type { Replay } from '../../protocol/wire/http.ts';
import type { LogLine, WireResult, WireView } from '../../protocol/wire/view.ts';
import { REPLAY } from './stored-replay.ts';

/** Priority and steps pass without anything to see. */
function boardOf({ objects: _, waitingFor: __, step: ___, ...board }: WireView): string {
  return JSON.stringify(board);
}

/** The frames of a replay, each holding what has changed since the one before. */
export class Reel {
  readonly #voice: Voice;
  readonly #cardNamed: CardLookup;
  readonly #frames: Replay['frames'] = [];
  readonly #shown = new Map<number, string>();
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
    const shown = this.#shown;
    const seen = game.view('referee');
    // Most cards lie in a library, where they stay as they were first shown.
    const lively = Object.values(seen.objects).filter(({ id, zone }) => zone !== 'library' || !shown.has(id));
    const whole = presentView(
      { ...seen, objects: Object.fromEntries(lively.map((each) => [each.id, each])) },
      this.#voice,
      this.#cardNamed,
    );
    const { objects, ...view } = stop ? { ...whole, waitingFor: null, result: stop } : whole;
    const current = new Map(Object.values(objects).map((object) => [object.id, JSON.stringify(object)]));
    const changed = Object.values(objects).filter(({ id }) => shown.get(id) !== current.get(id));
    const removed = [...shown.keys()].filter((id) => seen.objects[id] === undefined);
    const board = boardOf(whole);
    if (changed.length + removed.length + log.length > 0 || board !== this.#board) {
      this.#frames.push({ view, changed, removed, log });
      this.#bytes += changed.reduce((sum, { id }) => sum + (current.get(id)?.length ?? 0), board.length);
    }
    for (const id of removed) shown.delete(id);
    for (const [id, text] of current) shown.set(id, text);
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

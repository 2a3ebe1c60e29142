import type { Game, LogEntry, LogRecord, Seat, Verdict } from '../../engine/index.ts';
import type { ChatLine } from '../../protocol/wire/messages.ts';
import type { Pins } from '../cards/pins.ts';
import { Refusal } from '../refusal.ts';
import { type Cause, isSettled, type Moment, momentOf } from './move.ts';
import { copyOf, type TableRecord } from './record.ts';
import { newRun, RUN_LIMITS } from './run.ts';

/** What a draft starts from. It is never changed. */
export interface Original {
  readonly record: TableRecord;
  readonly moment: Moment | null;
  /** The current game as it began. */
  readonly opening: Game | null;
  /** By move, those that some seat could go back to. */
  readonly undoPoints: ReadonlyMap<number, Moment>;
}

/** A change that is being made to a copy of a table. Dropping it leaves no trace. */
export class Draft {
  readonly original: Original;
  readonly record: TableRecord;
  readonly records: LogRecord[] = [];
  cause: Cause | null = null;
  chat: Omit<ChatLine, 'index'> | null = null;
  /** The cards that it brings to the table. */
  pins: Pins = new Map();
  isNewGame = false;
  /** Where in `records` the log begins to leave events out. */
  gap: number | null = null;
  /** How long it has been in the making, in units of the time that a move may take. */
  readonly age: () => number;
  /** The latest of the events that were left out. */
  #unlogged: LogRecord[] = [];
  #moment: Moment | null;
  #fork: Game | null = null;

  constructor(original: Original, age: () => number = () => 0) {
    this.age = age;
    this.original = original;
    this.record = copyOf(original.record);
    this.#moment = original.moment;
  }

  get moment(): Moment | null {
    return this.#moment;
  }

  get isMove(): boolean {
    return this.record.seq !== this.original.record.seq;
  }

  /** The game that is on. It is only for reading: `play` changes it. */
  get game(): Game {
    if (this.record.status !== 'playing' || this.#moment === null)
      throw new Refusal('stale', 'No game is being played.');
    return this.#moment.game;
  }

  beginMove(): void {
    if (!this.isMove) this.record.pause = 0;
    Object.assign(this.record, { seq: this.original.record.seq + 1, isPinned: false, undo: null });
  }

  /** Returns what happened; or, with nothing changed, why it could not be done. */
  play(act: (game: Game) => Verdict): readonly LogEntry[] | string {
    const before = this.game;
    const game = before === this.#fork ? before : before.fork({ log: true });
    const settled = isSettled(before) && before === game ? before.fork() : (this.#moment?.settled ?? null);
    const verdict = act(game);
    if (!verdict.ok) return verdict.reason;
    this.#fork = game;
    this.#moment = momentOf(game, settled);
    this.beginMove();
    const records = game.takeLog().filter(({ entry }) => entry.kind !== 'step');
    this.#log(records);
    return records.map(({ entry }) => entry);
  }

  /** Makes a move of going to another state altogether. */
  jump(moment: Moment, cause: Cause | null): void {
    this.#moment = moment;
    this.cause = cause;
    this.beginMove();
  }

  /** Puts the latest events into the log after all, for someone who is about to look. */
  catchUp(): void {
    this.records.push(...this.#unlogged.splice(0));
  }

  beginRun(of: Seat | null = this.record.run.of): void {
    this.catchUp();
    this.record.run = newRun(of);
  }

  #log(records: readonly LogRecord[]): void {
    const { run } = this.record;
    const room = RUN_LIMITS.firstEvents - run.events;
    run.events += records.length;
    this.records.push(...records.slice(0, Math.max(0, room)));
    if (records.length <= room) return;
    if (room >= 0) this.gap = this.records.length;
    this.#unlogged = [...this.#unlogged, ...records.slice(Math.max(0, room))].slice(-RUN_LIMITS.lastEvents);
  }
}

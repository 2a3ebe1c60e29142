// Those who are connected to one table, and what each has been sent.
import type { Viewer } from '../engine/index.ts';
import type { ServerMessage, StateMessage } from '../protocol/wire/messages.ts';
import { NOBODY_THERE, type Presence, together } from './cluster/presence.ts';
import type { House } from './house.ts';
import { noSuchTable, Refusal } from './refusal.ts';
import { type Access, renewed, viewerOf } from './table/access.ts';
import { linesOn, type Page } from './table/move.ts';
import { type TableRecord, voiceAt } from './table/record.ts';
import { clockOf, ownSeat, type Scene, sceneFor, tableFor } from './table/sight.ts';
import type { Table } from './table/table.ts';

/** One connection, as a table sees it. */
export interface Line {
  send(message: ServerMessage): void;
  /** Says why, and hangs up. */
  dismiss(refusal: Refusal): void;
}

interface Visitor {
  readonly access: Access;
  readonly name: string;
}

interface Attendance extends Visitor {
  access: Access;
  /** The log that it has been reading, and how far. */
  pages: readonly Page[] | null;
  pagesSent: number;
  lastChat: number | null;
}

export class Audience {
  /** Through other nodes. */
  elsewhere = NOBODY_THERE;
  readonly #house: House;
  readonly #present = new Map<Line, Attendance>();
  /** Every change makes a new record, so these last until the next. */
  readonly #scenes = new WeakMap<TableRecord, Map<Viewer, Scene | null>>();

  constructor(house: House) {
    this.#house = house;
  }

  get size(): number {
    return this.#present.size;
  }

  get presence(): Presence {
    return together(this.here, this.elsewhere);
  }

  get here(): Presence {
    const accesses = [...this.#present.values()].map(({ access }) => access);
    return {
      seats: new Set(accesses.flatMap((access) => (access.role === 'player' ? [access.seat] : []))),
      spectators: accesses.filter(({ role }) => role === 'spectator').length,
    };
  }

  visitorOn(line: Line): Visitor | undefined {
    return this.#present.get(line);
  }

  add(line: Line, { access, name }: Visitor): void {
    const { socketsPerSeat, onlookers } = this.#house.limits;
    const seatOf = (each: Access): number | null => (each.role === 'player' ? each.seat : null);
    const alike = [...this.#present.values()].filter((other) => seatOf(other.access) === seatOf(access));
    if (alike.length >= (access.role === 'player' ? socketsPerSeat : onlookers))
      throw new Refusal('rate', 'This table has too many connections.');
    this.#present.set(line, { access, name, pages: null, pagesSent: 0, lastChat: null });
  }

  remove(line: Line): boolean {
    return this.#present.delete(line);
  }

  /** The next state that each is sent has the whole log. */
  forgetLog(): void {
    for (const attendance of this.#present.values()) attendance.pages = null;
  }

  /** Those whose seat or table has gone. */
  dismissStrangers(record: TableRecord): void {
    for (const [line, { access }] of this.#present) {
      if (renewed(access, record) !== null) continue;
      this.#present.delete(line);
      line.dismiss(record.status === 'closed' ? noSuchTable() : new Refusal('forbidden', 'You have left this table.'));
    }
  }

  dismissAll(refusal: Refusal): void {
    for (const line of this.#present.keys()) line.dismiss(refusal);
    this.#present.clear();
  }

  /** `elapsed` is the time since the last change, and `house` has the table's own cards. */
  show(table: Table, elapsed: number, house: House): void {
    for (const each of this.#present.values()) each.access = renewed(each.access, table.record) ?? each.access;
    const { presence } = this;
    for (const [line, attendance] of this.#present)
      if (renewed(attendance.access, table.record) !== null)
        line.send(this.#stateFor(attendance, table, presence, elapsed, house));
  }

  #sceneFor(table: Table, viewer: Exclude<Viewer, 'referee'>): Scene | null {
    const scenes = this.#scenes.get(table.record) ?? new Map<Viewer, Scene | null>();
    const scene = scenes.get(viewer) ?? sceneFor(table, viewer, table.listedIn(this.#house.catalog));
    this.#scenes.set(table.record, scenes.set(viewer, scene));
    return scene;
  }

  #stateFor(attendance: Attendance, table: Table, presence: Presence, elapsed: number, house: House): StateMessage {
    const { access, lastChat } = attendance;
    const { record, pages, chat } = table;
    const viewer = viewerOf(access);
    const scene = viewer === null ? null : this.#sceneFor(table, viewer);
    const isNewLog = attendance.pages !== pages;
    const unread = pages.slice(isNewLog ? 0 : attendance.pagesSent);
    const lines = viewer === null ? [] : unread.flatMap((page) => linesOn(page, voiceAt(record, viewer)));
    Object.assign(attendance, { pages, pagesSent: pages.length, lastChat: chat.at(-1)?.index ?? -1 });
    return {
      type: 'state',
      role: access.role,
      table: tableFor(record, access, presence, elapsed),
      you: access.role === 'player' ? ownSeat(record, access.seat, house) : null,
      game: scene && { ...scene, clock: clockOf(table, elapsed) },
      log: { reset: isNewLog, lines },
      chat: {
        reset: lastChat === null,
        lines: viewer === null ? [] : chat.filter(({ index }) => index > (lastChat ?? -1)),
      },
    };
  }
}

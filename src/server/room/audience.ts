// Those who are connected to one table, and what each has been sent.
import type { Viewer } from '../../engine/index.ts';
import { type Changes, Shown } from '../../protocol/present/shown.ts';
import type { Gallery } from '../../protocol/present/view.ts';
import type { GameState, ServerMessage, StateMessage } from '../../protocol/wire/messages.ts';
import type { WireObject } from '../../protocol/wire/view.ts';
import { NOBODY_THERE, type Presence, together } from '../cluster/presence.ts';
import type { House } from '../house.ts';
import { noSuchTable, Refusal } from '../refusal.ts';
import { spliced } from '../spliced.ts';
import { type Access, renewed, viewerOf } from '../table/access.ts';
import type { Logbook } from '../table/logbook.ts';
import { linesOn } from '../table/move.ts';
import { type TableRecord, voiceAt } from '../table/record.ts';
import { clockOf, ownSeat, type Scene, sceneFor, tableFor } from '../table/sight.ts';
import type { Table } from '../table/table.ts';

/** One connection, as a table sees it. */
export interface Line {
  send(message: ServerMessage): void;
  sendJson(json: string): void;
  /** Says why, and hangs up. */
  dismiss(refusal: Refusal): void;
}

interface Visitor {
  readonly access: Access;
  readonly name: string;
  /** It keeps the objects that it has been sent. */
  readonly keepsObjects: boolean;
}

interface Attendance extends Visitor {
  access: Access;
  /** The log that it has been reading, and how far. */
  log: Logbook | null;
  place: number;
  lastChat: number | null;
  readonly shown: Shown;
}

/** One showing of a table to all who are there. */
interface Showing {
  readonly table: Table;
  readonly presence: Presence;
  readonly elapsed: number;
  readonly house: House;
  readonly scenes: Map<Viewer, Scene | null>;
  readonly gallery: Gallery;
  /** Each portrait as an entry of `view.objects`. Most go to everyone. */
  readonly entries: Map<WireObject, string>;
}

function changesFor({ keepsObjects, shown }: Attendance, scene: Scene | null): Omit<Changes, 'removed'> {
  if (scene !== null)
    return keepsObjects ? shown.update(scene.portraits) : { changed: scene.portraits.all(), kept: [] };
  shown.clear();
  return { changed: [], kept: [] };
}

/** Without its objects. */
function gameIn(scene: Scene, kept: GameState['kept'], clock: GameState['clock']): GameState {
  const { seq, board, decision, repeatable, isRunningOn, undo } = scene;
  return { seq, kept, view: { objects: {}, ...board }, decision, repeatable, isRunningOn, undo, clock };
}

function entryOf(portrait: WireObject, { entries }: Showing): string {
  const entry = entries.get(portrait) ?? `"${portrait.id}":${JSON.stringify(portrait)}`;
  entries.set(portrait, entry);
  return entry;
}

export class Audience {
  /** Through other nodes. */
  elsewhere = NOBODY_THERE;
  readonly #house: House;
  readonly #present = new Map<Line, Attendance>();
  #here = NOBODY_THERE;

  constructor(house: House) {
    this.#house = house;
  }

  get size(): number {
    return this.#present.size;
  }

  get presence(): Presence {
    return together(this.here, this.elsewhere);
  }

  /** It is the very same until someone comes, goes or changes places. */
  get here(): Presence {
    return this.#here;
  }

  visitorOn(line: Line): Visitor | undefined {
    return this.#present.get(line);
  }

  add(line: Line, visitor: Visitor): void {
    const { access } = visitor;
    const { socketsPerSeat, onlookers } = this.#house.limits;
    const seatOf = (each: Access): number | null => (each.role === 'player' ? each.seat : null);
    const alike = [...this.#present.values()].filter((other) => seatOf(other.access) === seatOf(access));
    if (alike.length >= (access.role === 'player' ? socketsPerSeat : onlookers))
      throw new Refusal('rate', 'This table has too many connections.');
    this.#present.set(line, { log: null, place: 0, lastChat: null, shown: new Shown(), ...visitor });
    this.#count();
  }

  remove(line: Line): boolean {
    const wasHere = this.#present.delete(line);
    this.#count();
    return wasHere;
  }

  /** The next state that each is sent has the whole log and every object. */
  forgetGame(): void {
    for (const attendance of this.#present.values()) {
      attendance.log = null;
      attendance.shown.clear();
    }
  }

  /** Those whose seat or table has gone. */
  dismissStrangers(record: TableRecord): void {
    for (const [line, { access }] of this.#present) {
      if (renewed(access, record) !== null) continue;
      this.remove(line);
      line.dismiss(record.status === 'closed' ? noSuchTable() : new Refusal('forbidden', 'You have left this table.'));
    }
  }

  dismissAll(refusal: Refusal): void {
    for (const line of this.#present.keys()) line.dismiss(refusal);
    this.#present.clear();
    this.#count();
  }

  /** `elapsed` is the time since the last change, and `house` has the table's own cards. */
  show(table: Table, elapsed: number, house: House): void {
    for (const each of this.#present.values()) {
      const access = renewed(each.access, table.record) ?? each.access;
      if (access === each.access) continue;
      each.access = access;
      this.#count();
    }
    const showing: Showing = {
      table,
      presence: this.presence,
      elapsed,
      house,
      scenes: new Map(),
      gallery: new Map(),
      entries: new Map(),
    };
    for (const [line, attendance] of this.#present)
      if (renewed(attendance.access, table.record) !== null) line.sendJson(this.#stateFor(attendance, showing));
    table.log.markRead();
  }

  #count(): void {
    const accesses = [...this.#present.values()].map(({ access }) => access);
    this.#here = {
      seats: new Set(accesses.flatMap((access) => (access.role === 'player' ? [access.seat] : []))),
      spectators: accesses.filter(({ role }) => role === 'spectator').length,
    };
  }

  #sceneFor({ table, scenes, gallery }: Showing, viewer: Exclude<Viewer, 'referee'>): Scene | null {
    const scene = scenes.get(viewer) ?? sceneFor(table, viewer, table.listedIn(this.#house.catalog), gallery);
    scenes.set(viewer, scene);
    return scene;
  }

  #stateFor(attendance: Attendance, showing: Showing): string {
    const { table, presence, elapsed, house } = showing;
    const { access, lastChat } = attendance;
    const { record, log, chat } = table;
    const viewer = viewerOf(access);
    const scene = viewer === null ? null : this.#sceneFor(showing, viewer);
    const { changed, kept } = changesFor(attendance, scene);
    const isNewLog = attendance.log !== log;
    const read = isNewLog ? 0 : attendance.place;
    const lines = viewer === null ? [] : log.pagesFrom(read).flatMap((page) => linesOn(page, voiceAt(record, viewer)));
    attendance.log = log;
    attendance.place = log.end;
    attendance.lastChat = chat.at(-1)?.index ?? -1;
    const state: StateMessage = {
      type: 'state',
      role: access.role,
      table: tableFor(record, access, presence, elapsed),
      you: access.role === 'player' ? ownSeat(record, access.seat, house) : null,
      game: scene && gameIn(scene, kept, clockOf(table, elapsed)),
      log: { reset: isNewLog, lines },
      chat: {
        reset: lastChat === null,
        lines: viewer === null ? [] : chat.filter(({ index }) => index > (lastChat ?? -1)),
      },
    };
    const objects = changed.map((portrait) => entryOf(portrait, showing));
    return spliced(JSON.stringify(state), '"view":{"objects":{', objects);
  }
}

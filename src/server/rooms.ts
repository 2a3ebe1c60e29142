// The tables that are in memory, and the making of new ones.
import type { BotName } from '../bots/index.ts';
import type { Game, Seat } from '../engine/index.ts';
import type { Join, Lobby, NewTable, Seated } from '../protocol/wire/http.ts';
import type { TableOptions } from '../protocol/wire/table.ts';
import type { House } from './house.ts';
import type { Edit } from './ledger.ts';
import { Refusal } from './refusal.ts';
import { Room } from './room.ts';
import { newId, newToken } from './secrets.ts';
import { checkInvitation } from './table/access.ts';
import { newRecord, newSeat, parseRecord, type TableRecord } from './table/record.ts';
import { beginFrom, beginIfFull, botNamed, distinctName, join, person, sit } from './table/seating.ts';
import { type Presence, tableFor } from './table/sight.ts';

const LOBBY = { tables: 100, quietMs: 24 * 60 * 60_000 } as const;
const NOBODY_THERE: Presence = { seats: new Set(), spectators: 0 };
const PRIVATE_TABLE: TableOptions = { access: 'invitation', clockMinutes: null, undo: true };

export interface Opening {
  /** It is copied. For naming cards it keeps the pool that it was made with, until the server restarts. */
  readonly game: Game;
  /** One for each of the game's seats. Without `bot`, it is a person's. */
  readonly seats: readonly { readonly name: string; readonly bot?: BotName }[];
  /** Default: by invitation, with undo and no clock. */
  readonly options?: TableOptions;
  /** Every person starts with full control, so that nobody's priority is passed for them. */
  readonly fullControl?: boolean;
}

export interface Opened {
  readonly table: string;
  /** By seat; null for a bot. */
  readonly tokens: readonly (string | null)[];
  readonly watchKey: string;
}

export class Rooms {
  readonly #house: House;
  readonly #rooms = new Map<string, Room>();
  #isClosed = false;

  constructor(house: House) {
    this.#house = house;
  }

  get size(): number {
    return this.#rooms.size;
  }

  /** Ask something of it at once: a room with nothing to do leaves memory. */
  at(id: string, record?: TableRecord): Room {
    if (this.#isClosed) throw new Refusal('fault', 'The server is stopping.');
    const vacate = (): void => {
      if (this.#rooms.get(id) === room) this.#rooms.delete(id);
    };
    const room: Room = this.#rooms.get(id) ?? new Room(id, this.#house, vacate, record);
    this.#rooms.set(id, room);
    return room;
  }

  async create({ name, deck, others, options }: NewTable): Promise<Seated> {
    const house = this.#house;
    const token = newToken();
    const record = newRecord(newId(), others.length + 1, options);
    sit(record, 0, person(token), name, deck, house);
    for (const [index, other] of others.entries())
      if (other.kind === 'bot')
        sit(record, index + 1, { kind: 'bot', bot: botNamed(other.bot) }, null, other.deck, house);
    await this.#found(record, (draft) => beginIfFull(draft, house));
    return { table: record.id, seat: 0, token };
  }

  async open({ game, seats, options = PRIVATE_TABLE, fullControl = false }: Opening): Promise<Opened> {
    const { length } = game.view('spectator').players;
    if (seats.length !== length) throw new Refusal('malformed', `The game has ${length} seats, not ${seats.length}.`);
    const record = newRecord(newId(), length, options);
    const tokens = seats.map(({ name, bot }, seat) => {
      const token = newToken();
      record.seats[seat] = newSeat(
        bot === undefined ? person(token) : { kind: 'bot', bot },
        distinctName(record, name),
        null,
      );
      return bot === undefined ? token : null;
    });
    for (const seat of record.seats) seat.pacing = { ...seat.pacing, fullControl };
    await this.#found(record, (draft) => beginFrom(draft, game));
    return { table: record.id, tokens, watchKey: record.watchKey };
  }

  async join(table: string, { name, deck, invite }: Join): Promise<Seated> {
    const token = newToken();
    let seat: Seat = 0;
    await this.at(table).change((draft) => {
      checkInvitation(invite, draft.record);
      seat = join(draft, token, name, deck, this.#house);
    });
    return { table, seat, token };
  }

  async lobby(): Promise<Lobby> {
    const records = (await this.#house.store.listed(Date.now() - LOBBY.quietMs, LOBBY.tables)).map(parseRecord);
    const presenceAt = (id: string): Presence => this.#rooms.get(id)?.presence ?? NOBODY_THERE;
    return { tables: records.map((record) => tableFor(record, { role: 'guest' }, presenceAt(record.id))) };
  }

  /** Wakes the tables whose bot is to move or whose clock runs. */
  async resume(): Promise<void> {
    for (const id of await this.#house.store.restless()) await this.at(id).wake();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([...this.#rooms.values()].map((room) => room.close()));
  }

  async #found(record: TableRecord, edit: Edit): Promise<void> {
    const room = this.at(record.id, record);
    try {
      await room.change(edit);
    } catch (error) {
      this.#rooms.delete(record.id);
      await room.close();
      throw error;
    }
  }
}

// The tables that are in memory, and the making of new ones.

import type { BotName } from '../../bots/index.ts';
import type { Game, Seat } from '../../engine/index.ts';
import type { Join, Lobby, NewTable, Seated } from '../../protocol/wire/http.ts';
import type { SetStamp } from '../../protocol/wire/sets.ts';
import type { TableOptions } from '../../protocol/wire/table.ts';
import { PRIVATE_TABLE } from '../../protocol/wire/table-defaults.ts';
import type { CountedDeck } from '../cards/decks.ts';
import { housePinning, type Pins } from '../cards/pins.ts';
import { Places } from '../cluster/places.ts';
import { NOBODY_THERE, type Presence, together } from '../cluster/presence.ts';
import type { House } from '../house.ts';
import { NO_PAYER, type Payer } from '../quotas/payer.ts';
import { isUnreadable, Refusal } from '../refusal.ts';
import { Replays } from '../replays/replays.ts';
import { hashOf, newId, newToken } from '../secrets.ts';
import { houseWith } from '../sets/naming.ts';
import { checkInvitation, seatHeldBy } from '../table/access.ts';
import { type MatchStanding, standingOf } from '../table/match.ts';
import { concedeMatch } from '../table/play.ts';
import { newRecord, newSeat, type Occupant, type Sandbox, seatOf, type TableRecord } from '../table/record.ts';
import { beginFrom, beginIfFull, botNamed, distinctName, join, person, replaceWithBot, sit } from '../table/seating.ts';
import { tableFor } from '../table/sight.ts';
import { parseRecord } from '../table/stored-record.ts';
import type { MatchListener } from './ledger.ts';
import { Room } from './room.ts';

const LOBBY = { tables: 100, quietMs: 24 * 60 * 60_000 } as const;

export interface Opening {
  /** It is copied. For naming cards it keeps the pool that it was made with, until the server restarts. */
  readonly game: Game;
  /** One for each of the game's seats. Without `bot`, it is a person's. */
  readonly seats: readonly { readonly name: string; readonly bot?: BotName }[];
  /** Default: by invitation, with undo and no clock. */
  readonly options?: Partial<Omit<TableOptions, 'bestOf'>>;
  /** Every person starts with full control, so that nobody's priority is passed for them. */
  readonly fullControl?: boolean;
}

export interface Opened {
  readonly table: string;
  /** By seat; null for a bot. */
  readonly tokens: readonly (string | null)[];
  readonly watchKey: string;
}

/** A match whose players and decks are settled elsewhere, as in a round of an event. */
export interface Pairing {
  readonly id: string;
  readonly event?: string;
  readonly customSet?: SetStamp;
  readonly pins?: Pins;
  readonly seats: readonly {
    readonly name: string;
    readonly occupant: Exclude<Occupant, { kind: 'empty' }>;
    readonly deck: CountedDeck;
  }[];
  /** The defaults are as for an `Opening`. */
  readonly options: Partial<TableOptions>;
}

export type { MatchStanding };

function ifReadable(text: string): TableRecord[] {
  try {
    return [parseRecord(text)];
  } catch (error) {
    if (isUnreadable(error)) return [];
    throw error;
  }
}

export class Rooms {
  readonly replays: Replays;
  readonly #house: House;
  readonly #rooms: Places<Room>;
  readonly #matchListeners: MatchListener[] = [];

  constructor(house: House) {
    this.#house = house;
    this.replays = new Replays(house);
    this.#rooms = new Places('tables', house, (site) => new Room(site, house, (standing) => this.#announce(standing)));
  }

  /** Those whose game is in memory. */
  get size(): number {
    return [...this.#rooms.inMemory.values()].filter(({ isLoaded }) => isLoaded).length;
  }

  /** Ask something of it at once: a room with nothing to do leaves memory. */
  at(id: string): Room {
    return this.#rooms.at(id);
  }

  async create({ name, deck, others, options }: NewTable, payer: Payer): Promise<Seated> {
    const token = newToken();
    const record = newRecord(newId(), others.length + 1, options);
    if (options.set !== undefined) record.customSet = await this.#house.library.pin(options.set, payer);
    const house = await houseWith(this.#house, record.customSet);
    sit(record, 0, person(token), name, deck, house);
    for (const [index, other] of others.entries())
      if (other.kind === 'bot')
        sit(record, index + 1, { kind: 'bot', bot: botNamed(other.bot) }, null, other.deck, house);
    let seat: Seat = 0;
    await this.at(record.id).found(record, payer, (draft) => {
      beginIfFull(draft, house);
      seat = seatHeldBy(hashOf(token), draft.record);
    });
    return { table: record.id, seat, token };
  }

  async open(
    { game, seats, options, fullControl = false }: Opening,
    sandbox: Sandbox | null = null,
    payer: Payer = NO_PAYER,
  ): Promise<Opened> {
    const { length } = game.view('spectator').players;
    if (seats.length !== length) throw new Refusal('malformed', `The game has ${length} seats, not ${seats.length}.`);
    const record = newRecord(newId(), length, { ...PRIVATE_TABLE, ...options, bestOf: 1 });
    record.sandbox = sandbox;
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
    await this.at(record.id).found(record, payer, (draft) => beginFrom(draft, game));
    return { table: record.id, tokens, watchKey: record.watchKey };
  }

  /** Opening it again changes nothing. */
  async openMatch({ id, event, customSet, pins = new Map(), seats, options }: Pairing): Promise<void> {
    const house = housePinning(await houseWith(this.#house, customSet), pins);
    const record = { ...newRecord(id, seats.length, { ...PRIVATE_TABLE, ...options }, event), customSet };
    for (const [seat, { name, occupant, deck }] of seats.entries())
      record.seats[seat] = newSeat(occupant, distinctName(record, name), house.shelf.admit(deck, record.format));
    const payer = await house.quotas.openerOf(event ?? id);
    await this.at(id).found(record, payer, (draft) => beginIfFull(draft, house), pins);
  }

  /** Null if there is no such table. */
  async matchAt(id: string): Promise<MatchStanding | null> {
    const record = await this.#house.store.recordOf(id);
    return record === null ? null : standingOf(parseRecord(record));
  }

  /** Concedes the seat's whole match, unless it is over. */
  forfeit(table: string, seat: Seat): Promise<void> {
    return this.at(table).change((draft) => {
      if (draft.record.status !== 'finished') concedeMatch(draft, seat);
    });
  }

  /** A bot plays on in a person's place, unless the match is over. */
  async handToBot(table: string, seat: Seat): Promise<void> {
    const stored = await this.#house.store.recordOf(table);
    if (stored === null || seatOf(parseRecord(stored), seat).occupant.kind === 'bot') return;
    await this.at(table).change(({ record }) => replaceWithBot(record, seat));
  }

  /** It hears of each match that ends in this process, once the end is stored. */
  onMatchEnd(listener: MatchListener): void {
    this.#matchListeners.push(listener);
  }

  async join(table: string, { name, deck, invite, token = newToken() }: Join, payer: Payer): Promise<Seated> {
    let seat: Seat = 0;
    await this.at(table).change((draft, house) => {
      checkInvitation(invite, draft.record);
      if (seatHeldBy(hashOf(token), draft.record) < 0) join(draft, token, name, deck, house);
      seat = seatHeldBy(hashOf(token), draft.record);
    }, payer);
    return { table, seat, token };
  }

  async lobby(): Promise<Lobby> {
    const records = (await this.#house.store.listed(Date.now() - LOBBY.quietMs, LOBBY.tables)).flatMap(ifReadable);
    const presenceAt = await this.presenceAt(records.map(({ id }) => id));
    return { tables: records.map((record) => tableFor(record, { role: 'guest' }, presenceAt(record.id))) };
  }

  /** Through any node. */
  async presenceAt(tables: readonly string[]): Promise<(table: string) => Presence> {
    const elsewhere = await this.#rooms.roll.elsewhere(tables);
    return (table) => together(this.#rooms.inMemory.get(table)?.presence ?? NOBODY_THERE, elsewhere(table));
  }

  /** Wakes the tables whose bot is to move or whose clock runs, if no living node drives them. */
  resume(): Promise<void> {
    this.replays.resume();
    return this.#rooms.resume();
  }

  async close(): Promise<void> {
    await Promise.all([this.#rooms.close(), this.replays.close()]);
  }

  #announce(standing: MatchStanding): void {
    for (const listener of this.#matchListeners) {
      try {
        listener(standing);
      } catch (error) {
        this.#house.report(`The end of the match at table ${standing.table} could not be passed on`, error);
      }
    }
  }
}

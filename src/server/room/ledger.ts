// The one way that a table changes: on a copy, into the database, and only then in memory.

import { Unreadable } from '../../language/versioned.ts';
import { housePinning, type Pins } from '../cards/pins.ts';
import { Helm } from '../cluster/helm.ts';
import type { House } from '../house.ts';
import { bytesAddedBy, type Payer, timed } from '../quotas/payer.ts';
import { noSuchTable, notSaved, Refusal } from '../refusal.ts';
import { newId } from '../secrets.ts';
import { houseWith } from '../sets/naming.ts';
import type { StoredTable } from '../store/store.ts';
import { Draft } from '../table/draft.ts';
import { checkShowable, Excess, excessIn, refusingOverwork } from '../table/excess.ts';
import { type MatchStanding, standingOf } from '../table/match.ts';
import { newPins } from '../table/pinning.ts';
import { endInExcess, endInFault } from '../table/play.ts';
import { seatOf, type TableRecord } from '../table/record.ts';
import { surroundingsOf } from '../table/seating.ts';
import { timedSeat } from '../table/sight.ts';
import { makeRecord, parseRecord } from '../table/stored-record.ts';
import { CHAT_LINES, type Prepared, Table } from '../table/table.ts';

/** One for each seat, since all may be asking at once on different nodes. */
const ATTEMPTS = 8;
/** What one move can be charged, so that a machine that froze in the middle of it does not end the game. */
const MOST_OF_A_RUN = 1 / 4;

/** `house` has the table's own cards. It may be run again on a newer table. */
export type Edit = (draft: Draft, house: House) => void;
export type MatchListener = (standing: MatchStanding) => void;

function open(table: Table): Table {
  if (table.record.status === 'closed') throw noSuchTable();
  return table;
}

/** Calls must not overlap. */
export class Ledger {
  readonly #id: string;
  readonly #house: House;
  readonly #onMatchEnd: MatchListener;
  #table: Table | null = null;
  #ownHouse: House;
  readonly #helm: Helm;

  constructor(id: string, house: House, onMatchEnd: MatchListener) {
    this.#id = id;
    this.#house = house;
    this.#ownHouse = house;
    this.#onMatchEnd = onMatchEnd;
    this.#helm = new Helm(house);
  }

  /** Null until it has been read, while it is being read, and after a write that failed. */
  get table(): Table | null {
    return this.#table;
  }

  /** With the cards that the table has pinned, and those of its custom set. */
  get house(): House {
    return this.#ownHouse;
  }

  get helm(): Pick<Helm, 'elapsed' | 'isHeld' | 'knows'> {
    return this.#helm;
  }

  /** As this node last saw it. */
  async read(): Promise<Table> {
    return this.#table === null || this.#helm.isInDoubt ? this.refresh() : open(this.#table);
  }

  /** With whatever other nodes have stored since. */
  async refresh(): Promise<Table> {
    const known = this.#table;
    const stored = await this.#house.store.load(this.#id, CHAT_LINES, known?.changes);
    if (stored?.seq !== known?.changes) this.forget();
    if (stored === null) throw noSuchTable();
    // The database has been restored from a backup.
    if (known !== null && stored.seq < known.changes) return this.refresh();
    this.#table ??= await this.#caughtUp(known, stored);
    this.#helm.learn(stored);
    return open(this.#table);
  }

  /** Frees its memory until it is next read. */
  forget(): void {
    this.#table = null;
  }

  /** Stores a new table. If there is one of that id already, nothing changes. `pins` are its event's. */
  async found(record: TableRecord, payer: Payer, edit: Edit, pins?: Pins): Promise<void> {
    if (this.#table !== null) return;
    const table = await this.#setUp(record);
    const draft = timed(payer, () => refusingOverwork(() => this.#drafted(table, edit, pins)));
    if (await this.#commit(draft, table.prepare(draft, null), payer)) this.#table = table;
    else await this.read();
  }

  /** A request that has been stored before is not made again. An edit that throws ends the game. */
  async change(edit: Edit, payer: Payer, request: string | null = null): Promise<void> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        if (await this.#attempt(edit, payer, request)) return;
      } catch (error) {
        if (!(error instanceof Refusal && (await this.#wasBehind()))) throw error;
      }
    }
    throw new Refusal('fault', 'The table is too busy. Try again.');
  }

  async #caughtUp(known: Table | null, stored: StoredTable): Promise<Table> {
    const record = parseRecord(stored.record);
    const table = known ?? (await this.#setUp(record));
    try {
      await table.catchUp(stored, record, surroundingsOf(this.#ownHouse), this.#house.catalog);
    } catch (error) {
      if (!(error instanceof Unreadable)) this.#house.report(`Table ${this.#id} could not be restored`, error);
      throw new Refusal(
        'unreadable',
        (error instanceof Unreadable ? error : new Unreadable('table', 'damaged')).message,
      );
    }
    return table;
  }

  async #setUp(record: TableRecord): Promise<Table> {
    const table = new Table(record);
    this.#ownHouse = housePinning(await houseWith(this.#house, record.customSet), table.pins);
    return table;
  }

  /** A refusal stands only if it was given on the latest table. */
  async #wasBehind(): Promise<boolean> {
    const changes = this.#table?.changes;
    return changes !== undefined && (await this.refresh()).changes !== changes;
  }

  /** False if someone else has changed the table first. */
  async #attempt(edit: Edit, payer: Payer, request: string | null): Promise<boolean> {
    const table = await this.read();
    if (request !== null && table.requests.has(request)) return true;
    let draft: Draft;
    let prepared: Prepared;
    try {
      draft = timed(payer, () => this.#drafted(table, edit));
      prepared = timed(payer, () => table.prepare(draft, request));
    } catch (error) {
      const excess = excessIn(error);
      if (table.record.status !== 'playing') throw excess ?? error;
      if (excess !== null) {
        draft = new Draft(table);
        endInExcess(draft, excess.kind);
        return this.#commit(draft, table.prepare(draft, request), payer);
      }
      if (error instanceof Refusal) throw error;
      this.#house.report(`The game at table ${this.#id} ended in a fault`, error);
      draft = new Draft(table);
      endInFault(draft);
      if (!(await this.#commit(draft, table.prepare(draft, null), payer))) return false;
      throw new Refusal('fault', 'A fault in Manafold has ended this game.');
    }
    return this.#commit(draft, prepared, payer);
  }

  /** Throws an `Excess` for a move that the game may not make. */
  #drafted(table: Table, edit: Edit, pins?: Pins): Draft {
    const { now, limits, catalog } = this.#house;
    const startedAt = now();
    const draft = new Draft(table, () => (now() - startedAt) / limits.moveMs);
    this.#chargeClock(draft, table);
    edit(draft, this.#ownHouse);
    draft.pins = newPins(draft, table.pins, (name) => pins?.get(name) ?? catalog.find(name));
    const { record, moment, isMove, isNewGame } = draft;
    if (!isMove || moment === null) return draft;
    checkShowable(moment.game, limits.viewBytes);
    if (record.status !== 'playing' || isNewGame) return draft;
    record.run.spent += Math.round(Math.min(now() - startedAt, limits.runMs * MOST_OF_A_RUN));
    if (record.run.spent > limits.runMs) throw new Excess('time');
    if (table.size.bytes > limits.gameBytes || table.size.events > limits.gameLogEvents) throw new Excess('record');
    return draft;
  }

  #chargeClock({ record }: Draft, table: Table): void {
    const { match } = record;
    const { elapsed } = this.#helm;
    if (match.timeLeft !== null) match.timeLeft = Math.max(0, Math.round(match.timeLeft - elapsed));
    const running = timedSeat(table);
    if (running === null) return;
    const seat = seatOf(record, running);
    seat.clock = Math.max(0, Math.round((seat.clock ?? 0) - elapsed));
  }

  async #commit({ record, original, isMove }: Draft, { change, accept }: Prepared, payer: Payer): Promise<boolean> {
    const endsMatch = record.status === 'finished' && original.record.status !== 'finished';
    const endedGame = isMove && record.status !== 'playing' ? record.match.games.at(-1) : undefined;
    const replay = endedGame ? newId() : null;
    if (endedGame) endedGame.replay = replay;
    const { store, node, now } = this.#house;
    const [driver, startedAt] = [node.id, now()];
    let result: 'stored' | 'conflict';
    try {
      const whole = { record: makeRecord(record), replay, driver, ...change };
      result = await store.append(whole);
      if (result === 'stored') payer.store(bytesAddedBy(whole));
    } catch (error) {
      this.forget();
      this.#helm.excuse();
      this.#house.report(`A change to table ${this.#id} could not be stored`, error);
      throw notSaved();
    }
    if (result === 'conflict') this.forget();
    else {
      accept();
      this.#helm.take(driver, change.seq, startedAt);
      store.hint(this.#id);
      if (endsMatch) this.#onMatchEnd(standingOf(record));
    }
    return result === 'stored';
  }
}

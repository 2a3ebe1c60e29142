// One event while somebody is at it or its bots are playing. Whatever is asked of it is done one thing at a time.

import type { Result } from '../../limited/standings.ts';
import type { EventRequest } from '../../protocol/wire/limited.ts';
import { Refusal } from '../refusal.ts';
import { houseWith } from '../sets/naming.ts';
import { EventAudience, type EventLine } from './audience.ts';
import { changeEvent, type EventEdit, type Reading, readEvent } from './ledger.ts';
import { enterResult, isAtTable, playBots, tendTable, type Venue } from './matches.ts';
import { type EventRecord, hostOf, type Match, unfinishedMatches } from './record.ts';
import { applyRequest } from './requests.ts';
import type { Sets } from './sets.ts';

const RETRY_MS = 2000;
const UNPLAYED: Result = { winner: null, wins: [0, 0], draws: 1 };

export class Gathering {
  readonly #id: string;
  readonly #venue: Venue;
  readonly #sets: Sets;
  readonly #audience: EventAudience;
  readonly #vacate: () => void;
  /** The matches between bots that are being played, by their players. */
  readonly #underway = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(id: string, venue: Venue, sets: Sets, vacate: () => void) {
    this.#id = id;
    this.#venue = venue;
    this.#sets = sets;
    this.#vacate = vacate;
    this.#audience = new EventAudience(venue.house);
  }

  enter(line: EventLine, key: string): Promise<void> {
    return this.#inTurn(async () => {
      const { record } = await readEvent(this.#venue.house, this.#id);
      await this.#sets.stockOf(record);
      this.#audience.add(line, key, record);
      await this.#carryOn(record);
    });
  }

  exit(line: EventLine): void {
    this.#audience.remove(line);
    this.refresh();
  }

  change(edit: EventEdit): Promise<void> {
    return this.#inTurn(async () => this.#carryOn(await changeEvent(this.#venue.house, this.#id, edit)));
  }

  /** Acknowledges the request once it is stored and shown. */
  async request(line: EventLine, request: EventRequest): Promise<void> {
    const { chance } = this.#venue.house;
    await this.change(async (reading) => {
      const { record } = reading;
      const seat = this.#audience.seatOn(line, record);
      if (seat === null) throw new Refusal('forbidden', 'Only a seated player can do that.');
      const { booster, catalog } = await this.#sets.stockOf(record);
      const hostWaitMs = request.type === 'hand_over' ? await this.#hostWait(reading) : null;
      applyRequest(record, seat, request, { catalog, booster, seed: chance('boosters'), hostWaitMs });
    });
    line.send({ type: 'ack', id: request.id });
  }

  /** Reads the event and its tables again, and goes on from there. */
  refresh(): void {
    this.change(() => {}).catch((error) => this.#stumble(error));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    await this.#queue;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    if (this.#isClosed) return Promise.reject(new Refusal('fault', 'The server is stopping.'));
    this.#waiting++;
    const done = this.#queue.then(work).finally(() => {
      this.#waiting--;
      this.#rest();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #rest(): void {
    if (this.#waiting + this.#audience.size + this.#underway.size === 0) this.#vacate();
  }

  /** What has been stored stands, whatever goes wrong here. */
  async #carryOn(stored: EventRecord): Promise<void> {
    let record = stored;
    try {
      for (let next = await this.#tend(record); next !== null; next = await this.#tend(record)) record = next;
      this.#audience.show(record, (await houseWith(this.#venue.house, record.customSet)).catalog);
    } catch (error) {
      this.#stumble(error);
    }
  }

  /** Sets the round's matches going. If one has ended, it resolves to the event with that result. */
  async #tend(record: EventRecord): Promise<EventRecord | null> {
    for (const match of unfinishedMatches(record)) {
      if (match.table === null) void this.#playBots(record, match);
      const result = match.table === null ? null : await tendTable(this.#venue, record, match, match.table);
      if (result !== null)
        return changeEvent(this.#venue.house, this.#id, (latest) => enterResult(latest.record, match, result));
    }
    return null;
  }

  async #playBots(record: EventRecord, match: Match): Promise<void> {
    const key = match.players.join();
    if (this.#underway.has(key)) return;
    this.#underway.add(key);
    const result = await playBots(this.#venue, record, match).catch((error) => {
      if (!this.#isClosed) this.#venue.house.report(`A match between bots in event ${this.#id} is drawn`, error);
      return UNPLAYED;
    });
    const stored = this.change((latest) => enterResult(latest.record, match, result));
    await stored.catch((error) => this.#stumble(error));
    this.#underway.delete(key);
    this.#rest();
  }

  async #hostWait({ record, changedAt }: Reading): Promise<number | null> {
    const host = hostOf(record);
    if (host === null || this.#audience.seatsIn(record).has(host) || (await isAtTable(this.#venue, record, host)))
      return null;
    return changedAt + this.#venue.house.limits.hostAbsenceMs - Date.now();
  }

  /** It tries again for as long as somebody is waiting. */
  #stumble(error: unknown): void {
    if (this.#isClosed) return;
    if (!(error instanceof Refusal)) this.#venue.house.report(`Event ${this.#id} could not go on`, error);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#audience.size > 0 && this.refresh(), RETRY_MS).unref();
  }
}

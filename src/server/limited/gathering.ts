// One event while somebody is at it or its bots are playing. Whatever is asked of it is done one thing at a time.

import type { Result } from '../../limited/standings.ts';
import type { EventRequest } from '../../protocol/wire/limited.ts';
import type { Place, Site } from '../cluster/places.ts';
import { isSamePresence, NOBODY_THERE, type Presence } from '../cluster/presence.ts';
import { Turns } from '../cluster/turns.ts';
import { type Payer, timed } from '../quotas/payer.ts';
import { isUnreadable, Refusal } from '../refusal.ts';
import type { Head } from '../store/store.ts';
import { EventAudience, type EventLine } from './audience.ts';
import { changeEvent, type EventEdit, type Reading, readEvent } from './ledger.ts';
import { enterResult, isAtTable, playBots, tendTable, type Venue, watchableMatches } from './matches.ts';
import { type EventRecord, hostOf, type Match, unfinishedMatches } from './record.ts';
import { applyRequest } from './requests.ts';

const UNPLAYED: Result = { winner: null, wins: [0, 0], draws: 1 };

export class Gathering implements Place {
  readonly #site: Site;
  readonly #venue: Venue;
  readonly #audience: EventAudience;
  readonly #turns = new Turns(() => this.#rest());
  /** The matches between bots that are being played, by their players. */
  readonly #underway = new Set<string>();
  /** The change that it has acted on and shown, and when to look at its matches again. Null after a failure. */
  #seen: { readonly seq: number; readonly until: number } | null = null;

  constructor(site: Site, venue: Venue) {
    this.#site = site;
    this.#venue = venue;
    this.#audience = new EventAudience(venue.house);
  }

  get isAttentive(): boolean {
    return this.#audience.size + this.#underway.size > 0;
  }

  enter(line: EventLine, key: string): Promise<void> {
    return this.#turns.take(async () => {
      const reading = await readEvent(this.#venue.house, this.#site.id);
      await this.#venue.sets.stockOf(reading.record);
      this.#audience.elsewhere = await this.#site.elsewhere();
      this.#audience.add(line, key, reading.record);
      await this.#carryOn(reading);
    });
  }

  exit(line: EventLine): void {
    this.#audience.remove(line);
    void this.wake();
  }

  change(edit: EventEdit): Promise<void> {
    return this.#turns.take(async () => this.#carryOn(await changeEvent(this.#venue, this.#site.id, edit)));
  }

  /** Acknowledges the request once it is stored and shown. */
  async request(line: EventLine, request: EventRequest, payer: Payer): Promise<void> {
    const { chance } = this.#venue.house;
    await this.change(async (reading) => {
      const { record } = reading;
      const seat = this.#audience.seatOn(line, record);
      if (seat === null) throw new Refusal('forbidden', 'Only a seated player can do that.');
      const { booster, catalog } = await this.#venue.sets.stockOf(record);
      const hostWaitMs = request.type === 'hand_over' ? await this.#hostWait(reading) : null;
      timed(payer, () =>
        applyRequest(record, seat, request, { catalog, booster, seed: chance('boosters'), hostWaitMs }),
      );
    });
    line.send({ type: 'ack', id: request.id });
  }

  hear({ seq }: Head, elsewhere: Presence): void {
    const isKnown = this.#seen?.seq === seq && this.#venue.house.now() < this.#seen.until;
    if (isKnown && isSamePresence(elsewhere, this.#audience.elsewhere)) return;
    this.#audience.elsewhere = elsewhere;
    void this.wake();
  }

  /** Reads the event and its tables again, and goes on from there. */
  wake(): Promise<void> {
    return this.change(() => {}).catch((error) => this.#stumble(error));
  }

  close(): Promise<void> {
    return this.#turns.close();
  }

  #rest(): void {
    if (this.#audience.size === 0) this.#site.attend(NOBODY_THERE);
    if (this.#turns.isIdle && !this.isAttentive) this.#site.vacate();
  }

  /** What has been stored stands, whatever goes wrong here. */
  async #carryOn(stored: Reading): Promise<void> {
    const { house } = this.#venue;
    let reading = stored;
    try {
      for (let next = await this.#tend(reading); next !== null; next = await this.#tend(reading)) reading = next;
      const { record, seq } = reading;
      const { catalog } = await this.#venue.sets.stockOf(record);
      this.#audience.show(record, catalog, await watchableMatches(this.#venue, record));
      this.#site.attend(this.#audience.here(record));
      // The node at which a match ends may die before it tells the event.
      this.#seen = {
        seq,
        until: house.now() + (unfinishedMatches(record).length > 0 ? house.limits.leaseMs : Infinity),
      };
    } catch (error) {
      this.#stumble(error);
    }
  }

  /** Sets the round's matches going. If one has ended, it resolves to the event with that result. */
  async #tend({ record, driver }: Reading): Promise<Reading | null> {
    const { house } = this.#venue;
    for (const match of unfinishedMatches(record)) {
      if (match.table === null && driver === house.node.id) void this.#playBots(record, match);
      const result = match.table === null ? null : await tendTable(this.#venue, record, match, match.table);
      if (result !== null)
        return changeEvent(this.#venue, record.id, (latest) => enterResult(latest.record, match, result));
    }
    return null;
  }

  async #playBots(record: EventRecord, match: Match): Promise<void> {
    const key = match.players.join();
    if (this.#underway.has(key)) return;
    this.#underway.add(key);
    const result = await playBots(this.#venue, record, match).catch((error) => {
      if (!this.#turns.isClosed) this.#venue.house.report(`A match between bots in event ${record.id} is drawn`, error);
      return UNPLAYED;
    });
    const stored = this.change((latest) => enterResult(latest.record, match, result));
    await stored.catch((error) => this.#stumble(error));
    this.#underway.delete(key);
    this.#rest();
  }

  async #hostWait({ record, age }: Reading): Promise<number | null> {
    const host = hostOf(record);
    if (host === null || this.#audience.seatsIn(record).has(host) || (await isAtTable(this.#venue, record, host)))
      return null;
    return this.#venue.house.limits.hostAbsenceMs - age;
  }

  /** It tries again when it next hears from the database. */
  #stumble(error: unknown): void {
    this.#seen = null;
    if (error instanceof Refusal && ['not_found', 'unreadable'].includes(error.code)) this.#audience.dismissAll(error);
    if (isUnreadable(error)) void this.#site.disown(error);
    if (!(error instanceof Refusal || this.#turns.isClosed))
      this.#venue.house.report(`Event ${this.#site.id} could not go on`, error);
  }
}

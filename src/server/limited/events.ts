// The events that somebody is at, and the making of new ones.

import type { Entered, JoinEvent, NewEvent } from '../../protocol/wire/limited.ts';
import { Places } from '../cluster/places.ts';
import type { House } from '../house.ts';
import type { Payer } from '../quotas/payer.ts';
import { Refusal } from '../refusal.ts';
import type { Rooms } from '../room/rooms.ts';
import { hashOf, isSameSecret, newToken } from '../secrets.ts';
import { Gathering } from './gathering.ts';
import { writeEvent } from './ledger.ts';
import type { PlayMatch } from './match-pool.ts';
import type { Venue } from './matches.ts';
import { advance } from './progress.ts';
import { seatHeldBy } from './record.ts';
import { newEvent, sit, start } from './seating.ts';
import { Sets } from './sets.ts';

/** An event's record is overwritten by each change, so it is charged once, at about the size that it grows to. */
const EVENT_BYTES = 32 * 1024;

export class Events {
  readonly sets: Sets;
  readonly #venue: Venue;
  readonly #gatherings: Places<Gathering>;

  constructor(house: House, rooms: Rooms, playMatch: PlayMatch) {
    this.sets = new Sets(house);
    this.#venue = { house, rooms, sets: this.sets, playMatch };
    this.#gatherings = new Places('events', house, (site) => new Gathering(site, this.#venue));
    rooms.onMatchEnd(({ event }) => {
      if (event !== null && !this.#gatherings.isClosed) void this.at(event).wake();
    });
  }

  /** Ask something of it at once: with nothing to do, it leaves memory. */
  at(id: string): Gathering {
    return this.#gatherings.at(id);
  }

  async create({ name, options, start: startsNow }: NewEvent, payer: Payer): Promise<Entered> {
    const { house } = this.#venue;
    const supply = await this.sets.pin(options, payer);
    const { booster, catalog } = await this.sets.stockOf(supply);
    const token = newToken();
    const record = { ...newEvent(options, booster.name), ...supply };
    const seat = sit(record, name, hashOf(token));
    if (startsNow) start(record, seat, booster, house.chance('boosters'));
    advance(record, catalog);
    await writeEvent(house, record, 1);
    payer.store(EVENT_BYTES);
    return { event: record.id, seat, token };
  }

  async join(event: string, { name, invite, token = newToken() }: JoinEvent): Promise<Entered> {
    let seat = 0;
    await this.at(event).change(({ record }) => {
      if (!isSameSecret(invite, record.inviteKey))
        throw new Refusal('forbidden', 'A seat at this event needs its invitation.');
      seat = seatHeldBy(hashOf(token), record) ?? sit(record, name, hashOf(token));
    });
    return { event, seat, token };
  }

  /** Wakes the events whose bots are to play, if no living node drives them. */
  resume(): Promise<void> {
    return this.#gatherings.resume();
  }

  close(): Promise<void> {
    return this.#gatherings.close();
  }
}

// The sockets at one event, and what each has been sent.
import type { Catalog } from '../../catalog/catalog.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { EventServerMessage, OwnEntry } from '../../protocol/wire/limited.ts';
import { shownCard } from '../cards/shown-card.ts';
import { NOBODY_THERE, type Presence, together } from '../cluster/presence.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';
import { hashOf, isSameSecret } from '../secrets.ts';
import { noSuchEvent } from './ledger.ts';
import { type EventRecord, seatHeldBy } from './record.ts';
import { entryFor, eventFor } from './sight.ts';

export interface EventLine {
  send(message: EventServerMessage): void;
  dismiss(refusal: Refusal): void;
}

interface Visitor {
  /** Null for one who holds only the invitation. */
  readonly tokenHash: string | null;
  readonly knownCards: Set<string>;
  lastShown: string;
}

function cardOf(name: string, { options }: EventRecord, catalog: Catalog): WireCard {
  const card = shownCard(catalog.get(name), catalog);
  return { ...card, printings: card.printings.filter(({ set }) => card.isCustom || set === options.set).slice(0, 1) };
}

export class EventAudience {
  /** Through other nodes. */
  elsewhere = NOBODY_THERE;
  readonly #house: House;
  readonly #visitors = new Map<EventLine, Visitor>();

  constructor(house: House) {
    this.#house = house;
  }

  get size(): number {
    return this.#visitors.size;
  }

  add(line: EventLine, key: string, record: EventRecord): void {
    const { socketsPerSeat, onlookers } = this.#house.limits;
    const tokenHash = seatHeldBy(hashOf(key), record) === null ? null : hashOf(key);
    if (tokenHash === null && !isSameSecret(key, record.inviteKey))
      throw new Refusal('forbidden', 'That key does not open this event.');
    const alike = [...this.#visitors.values()].filter((visitor) => visitor.tokenHash === tokenHash);
    if (alike.length >= (tokenHash === null ? onlookers : socketsPerSeat))
      throw new Refusal('rate', 'This link is open in too many places.');
    this.#visitors.set(line, { tokenHash, knownCards: new Set(), lastShown: '' });
  }

  remove(line: EventLine): void {
    this.#visitors.delete(line);
  }

  dismissAll(refusal: Refusal): void {
    for (const line of this.#visitors.keys()) line.dismiss(refusal);
  }

  seatOn(line: EventLine, record: EventRecord): number | null {
    const tokenHash = this.#visitors.get(line)?.tokenHash ?? null;
    return tokenHash === null ? null : seatHeldBy(tokenHash, record);
  }

  here(record: EventRecord): Presence {
    return {
      seats: new Set([...this.#visitors.keys()].flatMap((line) => this.seatOn(line, record) ?? [])),
      spectators: 0,
    };
  }

  seatsIn(record: EventRecord): ReadonlySet<number> {
    return together(this.here(record), this.elsewhere).seats;
  }

  /** A socket hears only when what it may see has changed. */
  show(record: EventRecord, catalog: Catalog, watchable: OwnEntry['watchable']): void {
    const event = eventFor(record, this.seatsIn(record));
    for (const [line, visitor] of this.#visitors) {
      const seat = this.seatOn(line, record);
      if (record.stage === 'closed') line.dismiss(noSuchEvent());
      else if (seat === null && visitor.tokenHash !== null)
        line.dismiss(new Refusal('forbidden', 'You have left this event.'));
      else {
        const you = seat === null ? null : entryFor(record, seat, catalog, watchable);
        const shown = JSON.stringify([event, you]);
        if (shown === visitor.lastShown) continue;
        const named = new Set(you === null ? [] : [...(you.pack?.cards ?? []), ...you.pool, ...you.basics]);
        const fresh = [...named].filter((name) => !visitor.knownCards.has(name));
        line.send({ type: 'state', event, you, cards: fresh.map((name) => cardOf(name, record, catalog)) });
        visitor.lastShown = shown;
        for (const name of fresh) visitor.knownCards.add(name);
      }
    }
  }
}

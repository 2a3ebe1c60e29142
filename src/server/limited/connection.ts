import { type EventServerMessage, eventClientMessageSchema } from '../../protocol/wire/limited.ts';
import type { House } from '../house.ts';
import type { Link } from '../http/door.ts';
import { GuardedSocket } from '../http/guarded-socket.ts';
import { parsed } from '../http/parsed.ts';
import type { Payer } from '../quotas/payer.ts';
import type { EventLine } from './audience.ts';
import type { Events } from './events.ts';
import type { Gathering } from './gathering.ts';

/** A socket at an event. */
export class EventConnection extends GuardedSocket<EventServerMessage, Gathering> implements EventLine {
  readonly #payer: Payer;
  readonly #events: Events;

  constructor(link: Link, payer: Payer, events: Events, house: House) {
    super(link, house);
    this.#payer = payer;
    this.#events = events;
  }

  protected override async obey(json: unknown): Promise<void> {
    const message = parsed(eventClientMessageSchema, json);
    if (message.type === 'ping') return this.send({ type: 'pong' });
    await this.#payer.turn(true);
    if (message.type !== 'hello') return this.place.request(this, message, this.#payer);
    await this.greet(async () => {
      const gathering = this.#events.at(message.event);
      await gathering.enter(this, message.key);
      return gathering;
    });
  }

  protected override exit(gathering: Gathering): void {
    gathering.exit(this);
  }
}

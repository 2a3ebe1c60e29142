import { clientMessageSchema, type ServerMessage } from '../../protocol/wire/messages.ts';
import type { House } from '../house.ts';
import type { Quotas } from '../quotas/quotas.ts';
import { withinQuotas } from '../quotas/table-requests.ts';
import { Refusal } from '../refusal.ts';
import type { Line } from '../room/audience.ts';
import type { Room } from '../room/room.ts';
import type { Rooms } from '../room/rooms.ts';
import { Allowance } from './allowance.ts';
import type { Link } from './door.ts';
import { GuardedSocket } from './guarded-socket.ts';
import { parsed } from './parsed.ts';

/** A socket at a table. */
export class Connection extends GuardedSocket<ServerMessage, Room> implements Line {
  readonly #client: string;
  readonly #rooms: Rooms;
  readonly #quotas: Quotas;
  readonly #chats: Allowance;

  constructor(link: Link, client: string, rooms: Rooms, house: House) {
    super(link, house);
    this.#client = client;
    this.#rooms = rooms;
    this.#quotas = house.quotas;
    this.#chats = new Allowance(house.limits.chatsPerSecond, house.limits.chatBurst, house.now);
  }

  protected override async obey(json: unknown): Promise<void> {
    const message = parsed(clientMessageSchema, json);
    if (message.type === 'ping') return this.send({ type: 'pong' });
    if (message.type === 'hello') {
      return this.greet(async () => {
        const room = this.#rooms.at(message.table);
        await room.enter(this, message);
        return room;
      });
    }
    const room = this.place;
    if (message.type === 'chat' && !this.#chats.take()) throw new Refusal('rate', 'You are chatting too quickly.');
    const asking = { client: this.#client, table: room.id, type: message.type };
    await withinQuotas(this.#quotas, asking, (payer) => room.request(this, message, payer));
  }

  protected override exit(room: Room): void {
    room.exit(this);
  }
}

// Someone at a draft or a sealed event, on a real socket. It holds every message that it is sent to the schema.
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import {
  type Entered,
  type EventOptions,
  type EventRequest,
  type EventServerMessage,
  type EventState,
  enteredSchema,
  eventServerMessageSchema,
} from '../../src/protocol/wire/limited.ts';
import { PROTOCOL_VERSION } from '../../src/protocol/wire/version.ts';
import { Client } from './protocol-client.ts';
import { post } from './test-server.ts';

type Unnamed<T> = T extends unknown ? Omit<T, 'id'> & { id?: string } : never;

export const DRAFT: EventOptions = { kind: 'draft', set: 'm19', seats: 8, bestOf: 1 };

export function sealed(seats: number, bestOf: EventOptions['bestOf'] = 1): EventOptions {
  return { ...DRAFT, kind: 'sealed', seats, bestOf };
}

export class Drafter {
  readonly url: string;
  readonly token: string;
  readonly socket: WebSocket;
  readonly raw: string[] = [];
  readonly #messages: EventServerMessage[] = [];
  readonly #news = new EventEmitter();

  private constructor(url: string, token: string) {
    this.url = url;
    this.token = token;
    this.socket = new WebSocket(`${url.replace(/^http/, 'ws')}/ws/limited`);
    this.socket.on('message', (data) => {
      this.raw.push(data.toString());
      this.#messages.push(eventServerMessageSchema.parse(JSON.parse(data.toString())));
      this.#news.emit('news');
    });
    this.socket.on('close', () => this.#news.emit('news')).on('error', () => {});
  }

  /** Resolves at the first state, and rejects if the hello is refused. */
  static async enter(url: string, event: string, key: string): Promise<Drafter> {
    const drafter = new Drafter(url, key);
    await once(drafter.socket, 'open');
    drafter.socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, event, key }));
    await drafter.until(() => true);
    return drafter;
  }

  get states(): EventState[] {
    return this.#messages.filter((message) => message.type === 'state');
  }

  get event() {
    return this.#latest().event;
  }

  get you() {
    const { you } = this.#latest();
    if (you === null) throw new Error('This client has no seat.');
    return you;
  }

  /** The same seat on a new socket. */
  again(url = this.url): Promise<Drafter> {
    return Drafter.enter(url, this.event.id, this.token);
  }

  until(holds: (state: EventState) => unknown): Promise<unknown> {
    return this.#await(() => this.states.slice(-1).find(holds));
  }

  /** `ack`, or the refusal's code and message. */
  async request(request: Unnamed<EventRequest>): Promise<string> {
    const { id = randomUUID() } = request;
    const from = this.#messages.length;
    this.socket.send(JSON.stringify({ ...request, id }));
    const reply = await this.#await(() => this.#messages.slice(from).find((each) => 'id' in each && each.id === id));
    return reply.type === 'error' ? `${reply.code}: ${reply.message}` : reply.type;
  }

  async must(request: Unnamed<EventRequest>): Promise<void> {
    const reply = await this.request(request);
    if (reply !== 'ack') throw new Error(`${JSON.stringify(request)} was refused: ${reply}`);
  }

  /** Takes the first card of each pack until it has so many. */
  async pickUpTo(count: number): Promise<void> {
    while (this.you.pool.length < count) {
      await this.until(({ you }) => you?.pack?.cards);
      await this.must({ type: 'pick', number: this.you.pool.length, card: this.you.pack?.cards?.[0] ?? '' });
    }
  }

  /** Is ready for the next round, with the suggested deck. */
  async getReady(): Promise<void> {
    await this.until(({ event, you }) => event.stage === 'playing' && you?.table === null);
    await this.must({ type: 'suggest', what: 'deck' });
    await this.must({ type: 'ready', round: this.event.rounds.length + 1, isReady: true });
  }

  async atTable(): Promise<Client> {
    await this.until(({ you }) => you?.table);
    return Client.enter(this.url, this.you.table ?? '', this.token);
  }

  #latest(): EventState {
    const state = this.states.at(-1);
    if (state === undefined) throw new Error('No state has come yet.');
    return state;
  }

  async #await<T>(find: () => T | undefined): Promise<T> {
    for (;;) {
      const found = find();
      if (found !== undefined) return found;
      if (this.socket.readyState === WebSocket.CLOSED)
        throw new Error(`Closed after ${this.raw.at(-1)?.slice(0, 200)}`);
      await once(this.#news, 'news');
    }
  }
}

async function entered(url: string, response: Response): Promise<Drafter> {
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  const { event, token }: Entered = enteredSchema.parse(await response.json());
  return Drafter.enter(url, event, token);
}

export async function hostEvent(url: string, options: EventOptions, start = false): Promise<Drafter> {
  return entered(url, await post(`${url}/api/limited`, { name: 'Ada', options, start }));
}

export async function joinEvent(host: Drafter, name = 'Ben', url = host.url): Promise<Drafter> {
  return entered(url, await post(`${url}/api/limited/${host.event.id}/seats`, { name, invite: host.you.inviteKey }));
}

/** Ada and Ben, with the boosters opened. */
export async function twoPeople(url: string, options: EventOptions): Promise<[Drafter, Drafter]> {
  const ada = await hostEvent(url, options);
  const ben = await joinEvent(ada);
  await ada.must({ type: 'start' });
  await ben.until(({ event }) => event.stage !== 'waiting');
  return [ada, ben];
}

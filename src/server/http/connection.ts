// One WebSocket: its guards, its hello, and its requests in the order that they came.
import type { WebSocket } from '@fastify/websocket';
import { z } from 'zod';
import { type ClientMessage, clientMessageSchema, type ServerMessage } from '../../protocol/wire/messages.ts';
import { PROTOCOL_VERSION } from '../../protocol/wire/version.ts';
import type { Line } from '../audience.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import { Allowance } from './allowance.ts';
import { parsed } from './parsed.ts';

const POLICY_VIOLATION = 1008;
const identified = z.object({ id: z.string().max(64) });
const greeting = z.object({ type: z.literal('hello'), protocol: z.int() });

function jsonIn(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

export class Connection implements Line {
  readonly #socket: WebSocket;
  readonly #rooms: Rooms;
  readonly #house: House;
  readonly #messages: Allowance;
  readonly #chats: Allowance;
  /** For messages over the rate. A client that ignores so many refusals is dropped. */
  readonly #patience: Allowance;
  readonly #helloTimer: NodeJS.Timeout;
  #room: Room | null = null;
  #queue: Promise<void> = Promise.resolve();

  constructor(socket: WebSocket, rooms: Rooms, house: House) {
    const { limits, now } = house;
    this.#socket = socket;
    this.#rooms = rooms;
    this.#house = house;
    this.#messages = new Allowance(limits.messagesPerSecond, limits.messageBurst, now);
    this.#patience = new Allowance(limits.messagesPerSecond, limits.messageBurst, now);
    this.#chats = new Allowance(limits.chatsPerSecond, limits.chatBurst, now);
    this.#helloTimer = setTimeout(
      () => this.dismiss(new Refusal('protocol', 'No hello came in time.')),
      limits.helloMs,
    );
  }

  listen(): void {
    const socket = this.#socket;
    let isAlive = true;
    const pulse = setInterval(() => {
      if (isAlive) socket.ping();
      else socket.terminate();
      isAlive = false;
    }, this.#house.limits.pingMs);
    socket.on('pong', () => {
      isAlive = true;
    });
    socket.on('message', (data, isBinary) => this.#receive(isBinary ? null : data.toString()));
    socket.on('close', () => {
      clearInterval(pulse);
      clearTimeout(this.#helloTimer);
      this.#queue = this.#queue.then(() => this.#room?.exit(this));
    });
  }

  send(message: ServerMessage): void {
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > this.#house.limits.unsentBytes) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  dismiss(refusal: Refusal): void {
    this.#refuse(null, refusal);
    this.#socket.close(POLICY_VIOLATION, refusal.code);
  }

  #refuse(id: string | null, { code, message, problems }: Refusal): void {
    this.send({ type: 'error', id, code, message: [message, ...problems].join(' ') });
  }

  #receive(text: string | null): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const json = jsonIn(text);
    const id = identified.safeParse(json).data?.id ?? null;
    if (this.#messages.take()) this.#queue = this.#queue.then(() => this.#handle(json, id));
    else if (this.#patience.take()) this.#refuse(id, new Refusal('rate', 'Too many messages. Slow down.'));
    else this.dismiss(new Refusal('rate', 'Far too many messages.'));
  }

  async #handle(json: unknown, id: string | null): Promise<void> {
    try {
      // Another version's hello may have any shape, and deserves better than "malformed".
      const { protocol = PROTOCOL_VERSION } = greeting.safeParse(json).data ?? {};
      if (protocol !== PROTOCOL_VERSION)
        throw new Refusal(
          'protocol',
          `This server speaks protocol ${PROTOCOL_VERSION}, not ${protocol}. Reload the page.`,
        );
      if (json === undefined) throw new Refusal('malformed', 'A message must be JSON text.');
      await this.#obey(parsed(clientMessageSchema, json));
    } catch (error) {
      if (!(error instanceof Refusal)) this.#house.report('A message could not be handled', error);
      const refusal = error instanceof Refusal ? error : new Refusal('fault', 'A fault in Manafold stopped that.');
      if (this.#room === null || refusal.code === 'protocol' || refusal.code === 'not_found') this.dismiss(refusal);
      else this.#refuse(id, refusal);
    }
  }

  async #obey(message: ClientMessage): Promise<void> {
    if (message.type === 'ping') return this.send({ type: 'pong' });
    if (message.type === 'hello') {
      if (this.#room !== null) throw new Refusal('protocol', 'A connection says hello once.');
      if (this.#socket.readyState !== this.#socket.OPEN) return;
      clearTimeout(this.#helloTimer);
      const room = this.#rooms.at(message.table);
      await room.enter(this, message.key, message.name);
      this.#room = room;
      return;
    }
    if (this.#room === null) throw new Refusal('protocol', 'The first message must be hello.');
    if (message.type === 'chat' && !this.#chats.take()) throw new Refusal('rate', 'You are chatting too quickly.');
    await this.#room.request(this, message);
  }
}

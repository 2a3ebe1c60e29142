// One WebSocket: its guards, and its messages in the order that they came.
import { z } from 'zod';
import type { ServerMessage } from '../../protocol/wire/messages.ts';
import { PROTOCOL_VERSION } from '../../protocol/wire/version.ts';
import type { House } from '../house.ts';
import { Refusal, unexpected } from '../refusal.ts';
import { secondsSince } from '../running/metrics.ts';
import { Allowance } from './allowance.ts';
import type { Link } from './door.ts';

const POLICY_VIOLATION = 1008;
const identified = z.object({ id: z.string().max(64) });
const greeting = z.object({ type: z.literal('hello'), protocol: z.int() });

type Reply = Extract<ServerMessage, { type: 'error' | 'pong' }>;

function jsonIn(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** `Place` is what its hello lets it into. */
export abstract class GuardedSocket<Outgoing, Place> {
  readonly #socket: Link['socket'];
  readonly #stream: Link['stream'];
  readonly #house: House;
  readonly #messages: Allowance;
  /** For messages over the rate. A client that ignores so many refusals is dropped. */
  readonly #patience: Allowance;
  readonly #helloTimer: NodeJS.Timeout;
  #place: Place | null = null;
  #queue: Promise<void> = Promise.resolve();

  constructor({ socket, stream }: Link, house: House) {
    const { limits, now } = house;
    this.#socket = socket;
    this.#stream = stream;
    this.#house = house;
    this.#messages = new Allowance(limits.messagesPerSecond, limits.messageBurst, now);
    this.#patience = new Allowance(limits.messagesPerSecond, limits.messageBurst, now);
    this.#helloTimer = setTimeout(
      () => this.dismiss(new Refusal('protocol', 'No hello came in time.')),
      limits.helloMs,
    );
  }

  /** A `Refusal` that it throws is sent to the client. */
  protected abstract obey(json: unknown): Promise<void>;

  protected abstract exit(place: Place): void;

  protected get place(): Place {
    if (this.#place === null) throw new Refusal('protocol', 'The first message must be hello.');
    return this.#place;
  }

  protected async greet(enter: () => Promise<Place>): Promise<void> {
    if (this.#place !== null) throw new Refusal('protocol', 'A connection says hello once.');
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    clearTimeout(this.#helloTimer);
    this.#place = await enter();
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
      this.#queue = this.#queue.then(() => {
        if (this.#place !== null) this.exit(this.#place);
      });
    });
  }

  send(message: Outgoing | Reply): void {
    this.sendJson(JSON.stringify(message));
  }

  sendJson(json: string): void {
    const socket = this.#socket;
    if (this.#stream.writableCorked === 0) this.#beginWrite();
    if (socket.readyState === socket.OPEN) socket.send(json);
  }

  dismiss(refusal: Refusal): void {
    this.#refuse(null, refusal);
    this.#socket.close(POLICY_VIOLATION, refusal.code);
  }

  /** What is sent in one tick leaves in one write: as a rule, a state and its acknowledgement. */
  #beginWrite(): void {
    if (this.#socket.bufferedAmount > this.#house.limits.unsentBytes) this.#socket.terminate();
    this.#stream.cork();
    process.nextTick(() => this.#stream.uncork());
  }

  #refuse(id: string | null, { code, message, problems }: Refusal): void {
    this.#house.metrics.refusals.inc({ code });
    this.send({ type: 'error', id, code, message: [message, ...problems].join(' ') });
  }

  #receive(text: string | null): void {
    // A server that is stopping leaves it unanswered, so that the client sends it again to the next.
    if (this.#socket.readyState !== this.#socket.OPEN || this.#house.traffic.isClosed) return;
    const json = jsonIn(text);
    const id = identified.safeParse(json).data?.id ?? null;
    if (this.#messages.take()) this.#enqueue(json, id);
    else if (this.#patience.take()) this.#refuse(id, new Refusal('rate', 'Too many messages. Slow down.'));
    else this.dismiss(new Refusal('rate', 'Far too many messages.'));
  }

  #enqueue(json: unknown, id: string | null): void {
    const { traffic } = this.#house;
    const receivedAt = performance.now();
    traffic.enter();
    this.#queue = this.#queue.then(() => this.#handle(json, id, receivedAt)).finally(() => traffic.leave());
  }

  async #handle(json: unknown, id: string | null, receivedAt: number): Promise<void> {
    try {
      // Another version's hello may have any shape, and deserves better than "malformed".
      const { protocol = PROTOCOL_VERSION } = (this.#place === null && greeting.safeParse(json).data) || {};
      if (protocol !== PROTOCOL_VERSION)
        throw new Refusal(
          'protocol',
          `This server speaks protocol ${PROTOCOL_VERSION}, not ${protocol}. Reload the page.`,
        );
      if (json === undefined) throw new Refusal('malformed', 'A message must be JSON text.');
      await this.obey(json);
      if (id !== null) this.#house.metrics.acks.observe(secondsSince(receivedAt));
    } catch (error) {
      if (!(error instanceof Refusal)) this.#house.report('A message could not be handled', error);
      const refusal = error instanceof Refusal ? error : unexpected(this.#house.node);
      if (this.#place === null || refusal.code === 'protocol' || refusal.code === 'not_found') this.dismiss(refusal);
      else this.#refuse(id, refusal);
    }
  }
}

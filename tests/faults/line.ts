// A seat's connection, as the protocol asks it to behave: it reconnects, and sends a request until it is answered.
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { PROTOCOL_VERSION } from '../../src/protocol/wire/version.ts';
import type { Witness } from './oracle.ts';
import type { Scene } from './scene.ts';

const RETRY_MS = 250;
const SILENCE_MS = 1500;

export interface Ticket {
  readonly kind: 'table' | 'event';
  readonly place: string;
  readonly token: string;
}

export function socketFor(url: string, { kind }: Ticket): WebSocket {
  return new WebSocket(`${url.replace('http', 'ws')}${kind === 'table' ? '/ws' : '/ws/limited'}`);
}

export function helloFor({ kind, place, token }: Ticket): string {
  return JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, [kind]: place, key: token });
}

export class Line {
  readonly ticket: Ticket;
  /** Null while it is not connected. */
  state = null;
  /** The port of its node. */
  node: number | undefined;
  readonly #scene: Scene;
  readonly #news = new EventEmitter().setMaxListeners(0);
  readonly #unanswered = new Map<string, { request: object; resolve(reply): void }>();
  #socket: WebSocket;
  #witness: Witness;
  /** It doubles while nothing is heard, so that a slow machine is waited for. */
  #silenceMs = SILENCE_MS;
  #isClosed = false;

  constructor(scene: Scene, ticket: Ticket) {
    this.#scene = scene;
    this.ticket = ticket;
    scene.lines.add(this);
    this.#connect();
  }

  async until(holds: (state) => unknown) {
    while (this.state === null || !holds(this.state)) await once(this.#news, 'state');
    return this.state;
  }

  /** Resolves to `ack`, or to the code of a refusal that stands. */
  ask(request: { id: string }): Promise<string> {
    return new Promise((resolve) => {
      this.#unanswered.set(request.id, { request, resolve });
      this.send(request);
    });
  }

  /** Once, if it is connected. */
  send(request: object): void {
    if (this.state === null) return;
    this.#witness.sent(request);
    this.#scene.note(this, 'sends', request);
    this.#socket.send(JSON.stringify(request));
    this.#scene.traffic.emit('request', this);
  }

  close(): void {
    this.#isClosed = true;
    this.#scene.lines.delete(this);
    this.#socket.terminate();
  }

  #connect() {
    if (this.#isClosed) return;
    const { balancer, oracle } = this.#scene;
    const socket = socketFor(balancer.url, this.ticket);
    let isHeard = false;
    const pulse = setInterval(() => {
      if (isHeard) socket.ping();
      else {
        this.#silenceMs *= 2;
        socket.terminate();
      }
      isHeard = false;
    }, this.#silenceMs);
    const hear = () => {
      isHeard = true;
    };
    this.#socket = socket;
    socket.on('upgrade', (response) => {
      this.node = balancer.nodeBehind(response.socket.localPort);
    });
    socket.on('open', () => {
      hear();
      this.#witness = oracle.witness(this.ticket.place, this.ticket.token);
      socket.send(helloFor(this.ticket));
    });
    socket.on('pong', hear).on('message', hear);
    socket.on('message', (data) => this.#receive(JSON.parse(data.toString())));
    socket.on('error', () => {});
    socket.on('close', () => {
      clearInterval(pulse);
      this.state = null;
      setTimeout(() => this.#connect(), RETRY_MS);
    });
  }

  #receive(message) {
    this.#witness.received(message);
    if (message.type === 'state') this.#show(message);
    else this.#settle(message);
  }

  #show(state) {
    const isBack = this.state === null;
    this.state = state;
    this.#scene.note(this, isBack ? 'enters at' : 'sees', state.game?.seq ?? state.you.pool?.length);
    if (isBack) {
      this.#silenceMs = SILENCE_MS;
      for (const { request } of this.#unanswered.values()) {
        this.#scene.count('requests sent again after a lost connection');
        this.send(request);
      }
    }
    this.#news.emit('state');
  }

  #settle(reply) {
    const { id, code = 'ack' } = reply;
    const asked = this.#unanswered.get(id);
    this.#scene.note(this, 'hears', reply);
    if (asked === undefined) return;
    if (code === 'fault' || code === 'rate') {
      this.#scene.count(`requests sent again after ${code}`);
      this.#news.emit('refusal');
      setTimeout(() => this.#unanswered.has(id) && this.send(asked.request), RETRY_MS);
      return;
    }
    this.#unanswered.delete(id);
    this.#scene.traffic.emit(code, this);
    asked.resolve(code);
  }

  /** Resolves when a request of its own is next refused for the time being. */
  async refusal(): Promise<void> {
    await once(this.#news, 'refusal');
  }
}

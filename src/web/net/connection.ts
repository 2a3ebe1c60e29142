// One table's socket. It reconnects by itself, and sends again whatever was not acknowledged.
import type { ChatLine, ClientMessage, ServerMessage, StateMessage } from '../../protocol/wire/messages.ts';
import { PROTOCOL_VERSION } from '../../protocol/wire/version.ts';
import type { LogLine } from '../../protocol/wire/view.ts';
import { Store } from './store.ts';

type WithoutId<M> = M extends { id: string } ? Omit<M, 'id'> : never;
export type TableRequest = WithoutId<ClientMessage>;
export type Send = (request: TableRequest) => void;

export interface TableSnapshot {
  readonly isOnline: boolean;
  readonly state: StateMessage | null;
  /** When `state` arrived, by `performance.now`, for the clocks. */
  readonly receivedAt: number;
  readonly log: readonly LogLine[];
  readonly chat: readonly ChatLine[];
  /** An answer is on its way. */
  readonly isBusy: boolean;
  /** The latest request that the server refused. */
  readonly refusal: { readonly message: string } | null;
  /** The server will not have this client at this table. */
  readonly rejection: { readonly code: string; readonly message: string } | null;
}

const PING_MS = 10_000;
const LONGEST_WAIT_MS = 4000;

function appended<T>(lines: readonly T[], update: { reset: boolean; lines: T[] }): readonly T[] {
  if (update.reset) return update.lines;
  return update.lines.length === 0 ? lines : [...lines, ...update.lines];
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how a home network is reached. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');
}

export class Connection extends Store<TableSnapshot> {
  readonly #hello: ClientMessage;
  readonly #pending = new Map<string, ClientMessage>();
  #socket: WebSocket | null = null;
  #failures = 0;
  #isAwaitingPong = false;
  #retry: number | undefined;
  #heartbeat: number | undefined;

  constructor(table: string, key: string | undefined, name: string) {
    super({
      isOnline: false,
      state: null,
      receivedAt: 0,
      log: [],
      chat: [],
      isBusy: false,
      refusal: null,
      rejection: null,
    });
    this.#hello = { type: 'hello', protocol: PROTOCOL_VERSION, table, key, name };
  }

  open(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`);
    this.#socket = socket;
    this.#isAwaitingPong = false;
    socket.onopen = () => this.#write(this.#hello);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reconnect();
    this.#heartbeat = window.setInterval(() => this.#ping(), PING_MS);
  }

  close(): void {
    clearTimeout(this.#retry);
    clearInterval(this.#heartbeat);
    if (this.#socket === null) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  readonly send: Send = (request) => {
    if (request.type === 'answer' && this.get().isBusy) return;
    const message = { ...request, id: newId() };
    this.#pending.set(message.id, message);
    if (this.get().isOnline) this.#write(message);
    this.#update({});
  };

  #write(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #update(changes: Partial<TableSnapshot>): void {
    const next = { ...this.get(), ...changes };
    const isBusy = [...this.#pending.values()].some(
      (message) => message.type === 'answer' && message.seq === next.state?.game?.seq,
    );
    this.set({ ...next, isBusy });
  }

  /** A connection that a sleeping phone has lost never closes by itself. */
  #ping(): void {
    if (this.#isAwaitingPong) this.#reconnect();
    else this.#write({ type: 'ping' });
    this.#isAwaitingPong = this.#socket !== null;
  }

  #reconnect(): void {
    this.close();
    this.#update({ isOnline: false });
    if (this.get().rejection !== null) return;
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.#failures++);
    this.#retry = window.setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
  }

  #receive(message: ServerMessage): void {
    this.#isAwaitingPong = false;
    const { isOnline, log, chat } = this.get();
    if (message.type === 'state') {
      this.#failures = 0;
      if (!isOnline) for (const unsent of this.#pending.values()) this.#write(unsent);
      this.#update({
        isOnline: true,
        state: message,
        receivedAt: performance.now(),
        log: appended(log, message.log),
        chat: appended(chat, message.chat),
      });
    } else if (message.type === 'ack') {
      this.#pending.delete(message.id);
      this.#update({});
    } else if (message.type === 'error') {
      this.#pending.delete(message.id ?? '');
      const isFinal = message.id === null && ['protocol', 'not_found', 'forbidden'].includes(message.code);
      this.#update(isFinal ? { rejection: message } : message.code === 'stale' ? {} : { refusal: message });
    }
  }
}

// A socket that reconnects by itself, and sends again whatever was not acknowledged.
import type { ServerMessage } from '../../protocol/wire/messages.ts';
import { Store } from './store.ts';

export type WithoutId<M> = M extends { id: string } ? Omit<M, 'id'> : never;
type Reply = Extract<ServerMessage, { type: 'ack' | 'error' | 'pong' }>;

export interface SocketStatus {
  readonly isOnline: boolean;
  /** The latest request that the server refused. */
  readonly refusal: { readonly message: string } | null;
  /** The server will not have this client here. */
  readonly rejection: { readonly code: string; readonly message: string } | null;
}

export const OFFLINE: SocketStatus = { isOnline: false, refusal: null, rejection: null };

const PING_MS = 10_000;
const LONGEST_WAIT_MS = 4000;

/** `crypto.randomUUID` is missing on plain HTTP, which is how a home network is reached. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');
}

export abstract class Socket<
  Snapshot extends SocketStatus,
  State extends { readonly type: 'state' },
  Request extends object,
> extends Store<Snapshot> {
  readonly #path: string;
  readonly #hello: object;
  readonly #pending = new Map<string, Request>();
  #socket: WebSocket | null = null;
  #failures = 0;
  #isAwaitingPong = false;
  #retry: number | undefined;
  #heartbeat: number | undefined;

  constructor(path: string, hello: object, snapshot: Snapshot) {
    super(snapshot);
    this.#path = path;
    this.#hello = hello;
  }

  protected abstract withState(snapshot: Snapshot, state: State): Snapshot;

  /** `pending` has not been acknowledged yet, and is in the order sent. */
  protected abstract withPending(snapshot: Snapshot, pending: readonly Request[]): Snapshot;

  open(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${this.#path}`);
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

  protected request(request: Request): void {
    const id = newId();
    this.#pending.set(id, request);
    if (this.get().isOnline) this.#write({ ...request, id });
    this.#update({});
  }

  #write(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #update(changes: Partial<SocketStatus>, snapshot = this.get()): void {
    this.set(this.withPending({ ...snapshot, ...changes }, [...this.#pending.values()]));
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

  #receive(message: State | Reply): void {
    this.#isAwaitingPong = false;
    if (message.type === 'state') {
      this.#failures = 0;
      if (!this.get().isOnline) for (const [id, unsent] of this.#pending) this.#write({ ...unsent, id });
      this.#update({ isOnline: true }, this.withState(this.get(), message));
    } else if (message.type === 'ack') {
      this.#pending.delete(message.id);
      this.#update({});
    } else if (message.type === 'error') {
      this.#pending.delete(message.id ?? '');
      const isFinal =
        message.id === null && ['protocol', 'not_found', 'forbidden', 'unreadable'].includes(message.code);
      this.#update(isFinal ? { rejection: message } : message.code === 'stale' ? {} : { refusal: message });
    }
  }
}

// A socket that reconnects by itself, and sends again whatever was not acknowledged.
import type { ServerMessage } from '../../protocol/wire/messages.ts';
import { pauseAfter, randomKey } from './retrying.ts';
import { Store } from './store.ts';

export type WithoutId<M> = M extends { id: string } ? Omit<M, 'id'> : never;
type Reply = Extract<ServerMessage, { type: 'ack' | 'error' | 'pong' }>;

export interface SocketStatus {
  readonly isOnline: boolean;
  /** The server could not store a request, which is being sent again. */
  readonly isRetrying: boolean;
  /** The latest request that the server refused. */
  readonly refusal: { readonly message: string } | null;
  /** The server will not have this client here. */
  readonly rejection: { readonly code: string; readonly message: string } | null;
}

export const OFFLINE: SocketStatus = { isOnline: false, isRetrying: false, refusal: null, rejection: null };

const PING_MS = 10_000;
/** About a minute's worth. A request that can never be stored must not hold up the others for good. */
const MOST_FAULTS = 24;
const ID_BYTES = 12;

export abstract class Socket<
  Snapshot extends SocketStatus,
  State extends { readonly type: 'state' },
  Request extends object,
> extends Store<Snapshot> {
  readonly #path: string;
  readonly #hello: object;
  /** Only the first is on its way, so that one which is sent again cannot overtake a later one. */
  readonly #pending = new Map<string, Request>();
  #socket: WebSocket | null = null;
  #failures = 0;
  #faults = 0;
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
    this.#pending.set(randomKey(ID_BYTES), request);
    if (this.get().isOnline && this.#pending.size === 1) this.#sendFirst();
    this.set(this.#showingPending(this.get()));
  }

  #sendFirst(): void {
    const [first] = this.#pending;
    if (first !== undefined) this.#write({ ...first[1], id: first[0] });
  }

  #settle(id: string | null, changes: Partial<SocketStatus>): void {
    if (id !== null && this.#pending.delete(id)) {
      this.#faults = 0;
      this.#sendFirst();
    }
    this.#update({ ...changes, isRetrying: this.#faults > 0 });
  }

  #write(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #showingPending(snapshot: Snapshot): Snapshot {
    return this.withPending(snapshot, [...this.#pending.values()]);
  }

  /** A page that was held up gets its messages in one burst. */
  #update(changes: Partial<SocketStatus>, snapshot = this.get()): void {
    this.setSoon(this.#showingPending({ ...snapshot, ...changes }));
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
    this.#retry = window.setTimeout(() => this.open(), pauseAfter(this.#failures++));
  }

  #receive(message: State | Reply): void {
    this.#isAwaitingPong = false;
    if (message.type === 'state') {
      this.#failures = 0;
      if (!this.get().isOnline) this.#sendFirst();
      this.#update({ isOnline: true }, this.withState(this.get(), message));
    } else if (message.type === 'ack') this.#settle(message.id, {});
    else if (message.type === 'error') this.#hearRefusal(message);
  }

  #hearRefusal(message: Extract<Reply, { type: 'error' }>): void {
    if (message.code === 'fault' && message.id !== null && this.#faults < MOST_FAULTS) {
      this.#retry = window.setTimeout(() => this.#sendFirst(), pauseAfter(this.#faults++));
      this.#update({ isRetrying: true });
    } else {
      const isFinal =
        message.id === null && ['protocol', 'not_found', 'forbidden', 'unreadable'].includes(message.code);
      this.#settle(message.id, isFinal ? { rejection: message } : message.code === 'stale' ? {} : { refusal: message });
    }
  }
}

// A client of the protocol, on a real socket. It holds every message that it is sent to the schema.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';
import type { WireAnswer, WireDecision } from '../../src/protocol/wire/decision.ts';
import {
  type ChatLine,
  type ClientMessage,
  type GameState,
  type ServerMessage,
  type StateMessage,
  serverMessageSchema,
} from '../../src/protocol/wire/messages.ts';
import { PROTOCOL_VERSION } from '../../src/protocol/wire/version.ts';
import type { LogLine, WireView } from '../../src/protocol/wire/view.ts';

type Unnamed<T> = T extends { id: string } ? Omit<T, 'id'> & { id?: string } : never;
export type Reply = Extract<ServerMessage, { type: 'ack' | 'error' }>;
type Policy = (decision: WireDecision, view: WireView) => WireAnswer;

/** Plays the first thing that it can, attacks with everything, and blocks with its first creature. */
export const eager: Policy = (decision) => {
  if (decision.kind === 'priority') {
    const cards = decision.offers.filter(({ answer }) => answer.kind !== 'activate');
    return (cards.find(({ answer }) => answer.kind === 'play') ?? cards[0])?.answer ?? decision.suggested;
  }
  if (decision.kind === 'attack') {
    const [defender = 0] = decision.defenders;
    return { kind: 'attack', attacks: decision.attackers.map(({ id }) => ({ attacker: id, defender })) };
  }
  if (decision.kind === 'block') {
    const blocks = decision.blockers.map(({ id, canBlock: [attacker = 0] }) => ({ blocker: id, attacker }));
    return { kind: 'block', blocks: blocks.slice(0, 1) };
  }
  if (decision.kind === 'confirm') return { kind: 'confirm', yes: decision.reason !== 'mulligan' };
  return decision.suggested;
};

export class Client {
  readonly socket: WebSocket;
  /** Every message, as it came and as it was read. */
  readonly raw: string[] = [];
  readonly messages: ServerMessage[] = [];
  log: LogLine[] = [];
  chat: ChatLine[] = [];
  /** The close code. */
  readonly closed: Promise<number>;
  #state: StateMessage | null = null;
  #failure: unknown = null;
  readonly #listeners = new Set<() => void>();

  private constructor(socket: WebSocket) {
    this.socket = socket;
    socket.on('message', (data) => this.#receive(data.toString()));
    socket.on('error', () => {});
    this.closed = new Promise((resolve) => {
      socket.on('close', (code) => {
        this.#failure ??= new Error(`The socket closed with ${code}, after ${this.raw.at(-1)?.slice(0, 200)}`);
        this.#notify();
        resolve(code);
      });
    });
  }

  /** Without a hello. */
  static async connect(url: string, options: ClientOptions = {}): Promise<Client> {
    const client = new Client(new WebSocket(`${url.replace(/^http/, 'ws')}/ws`, options));
    await once(client.socket, 'open');
    return client;
  }

  /** Resolves at the first state, and rejects if the hello is refused. */
  static async enter(url: string, table: string, key?: string, name?: string): Promise<Client> {
    const client = await Client.connect(url);
    client.send({ type: 'hello', protocol: PROTOCOL_VERSION, table, key, name });
    await client.until(() => true);
    return client;
  }

  get state(): StateMessage {
    if (this.#state === null) throw new Error('No state has come yet.');
    return this.#state;
  }

  get game(): GameState {
    if (this.state.game === null) throw new Error('No game is being shown.');
    return this.state.game;
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  /** The first message from now on that fits. */
  next<T extends ServerMessage>(fits: (message: ServerMessage) => message is T): Promise<T> {
    const from = this.messages.length;
    return this.#await(() => this.messages.slice(from).find(fits));
  }

  request(message: Unnamed<ClientMessage>): Promise<Reply> {
    const { id = randomUUID() } = message;
    const reply = this.next((each): each is Reply => 'id' in each && each.id === id);
    this.send({ ...message, id });
    return reply;
  }

  /** Throws unless it is acknowledged. */
  async must(message: Unnamed<ClientMessage>): Promise<void> {
    const reply = await this.request(message);
    if (reply.type === 'error') throw new Error(`${JSON.stringify(message)} was refused: ${reply.message}`);
  }

  until(holds: (state: StateMessage) => unknown): Promise<StateMessage> {
    return this.#await(() => (this.#state !== null && holds(this.#state) ? this.#state : undefined));
  }

  async decision(): Promise<WireDecision> {
    return this.#await(() => this.#state?.game?.decision ?? undefined);
  }

  async answer(answer: WireAnswer, flags: { remember?: boolean; hold?: boolean } = {}): Promise<void> {
    await this.decision();
    await this.must({ type: 'answer', seq: this.game.seq, answer, ...flags });
  }

  /** Answers until the game is over, or until `stop` holds at one of its decisions. */
  async play(policy: Policy = eager, stop: (game: GameState) => boolean = () => false): Promise<void> {
    for (;;) {
      await this.until(({ game }) => game?.decision || game?.view.result);
      const { decision, view, seq } = this.game;
      if (view.result !== null || (decision !== null && stop(this.game))) return;
      if (decision === null) continue;
      const reply = await this.request({ type: 'answer', seq, answer: policy(decision, view) });
      if (reply.type === 'ack' || reply.code === 'stale') continue;
      await this.must({ type: 'answer', seq, answer: decision.suggested });
    }
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.closed;
  }

  #await<T>(look: () => T | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const found = look();
        if (found === undefined && this.#failure === null) return;
        this.#listeners.delete(check);
        if (found === undefined) reject(this.#failure);
        else resolve(found);
      };
      this.#listeners.add(check);
      check();
    });
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }

  #receive(text: string): void {
    this.raw.push(text);
    const { data: message, error } = serverMessageSchema.safeParse(JSON.parse(text));
    if (message === undefined) this.#failure ??= error;
    else this.messages.push(message);
    if (message?.type === 'state') {
      this.#state = message;
      this.log = message.log.reset ? message.log.lines : this.log.concat(message.log.lines);
      this.chat = message.chat.reset ? message.chat.lines : this.chat.concat(message.chat.lines);
    }
    this.#notify();
  }
}

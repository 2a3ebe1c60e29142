// Someone who plays a seat, and now and then sends what a bad network or a second tab would.
import { eager } from '../support/protocol-client.ts';
import type { Chance } from './chance.ts';
import { Line, type Ticket } from './line.ts';
import type { Scene } from './scene.ts';

/** One request in so many comes with each kind of mischief. */
const CALM = 40;
/** A table shows only its last 200 lines. */
const MOST_CHAT = 60;
const FAR_AHEAD = 100_000;

export class Player {
  readonly line: Line;
  readonly #scene: Scene;
  readonly #chance: Chance;
  readonly #onMove: () => void;
  readonly #acknowledged = [];
  #chatLines = 0;

  constructor(scene: Scene, ticket: Ticket, chance: Chance, onMove: () => void) {
    this.line = new Line(scene, ticket);
    this.#scene = scene;
    this.#chance = chance;
    this.#onMove = onMove;
    scene.tickets.push(ticket);
  }

  /** Mischief comes only with a request, since any change could wake a table that is stuck. */
  async ask(body): Promise<string> {
    const request = this.#scene.named(body);
    await this.#scene.think(this.#chance);
    const [name, mischief] = Object.entries(this.#mischief(request))[this.#chance.below(CALM)] ?? [];
    if (mischief) this.#scene.count(name);
    const reply = await (mischief ? mischief() : this.line.ask(request));
    if (reply !== 'ack') return reply;
    this.#acknowledged.push(request);
    this.#onMove();
    const others = [...this.#scene.lines].filter(({ ticket }) => ticket.place === this.line.ticket.place);
    if (others.some(({ ticket, node, state }) => state && ticket !== this.line.ticket && node !== this.line.node))
      this.#scene.count('requests with another player on another node');
    return reply;
  }

  async must(body): Promise<void> {
    const reply = await this.ask(body);
    if (reply !== 'ack') throw new Error(`At ${this.line.ticket.place}, ${JSON.stringify(body)} got ${reply}.`);
  }

  /** As a node that wakes would come upon them. */
  async repeatLatest(count: number): Promise<void> {
    for (const request of this.#acknowledged.slice(-count).reverse()) await this.line.ask(request);
    this.#scene.count('old requests sent again', count);
  }

  /** Plays its table to the end. */
  async play(concedesInTurn = Number.POSITIVE_INFINITY): Promise<void> {
    const isAsked = ({ table, game, you }) =>
      table.status === 'sideboarding' ? !table.seats[you.seat].isReady : game?.decision;
    for (;;) {
      const { table, game, you } = await this.line.until(
        (state) => state.table.status === 'finished' || isAsked(state),
      );
      if (table.status === 'finished') return this.line.close();
      if (table.status === 'sideboarding') await this.ask({ type: 'ready', game: table.game });
      else if (game.view.turn < concedesInTurn) await this.#answer(game, you.seat);
      else await this.ask({ type: 'concede', game: table.game });
    }
  }

  async #answer({ seq, decision, view }, seat: number) {
    if (this.#chance.below(10) === 0 && this.#chatLines++ < MOST_CHAT)
      await this.must({ type: 'chat', text: `Line ${this.#chatLines} of seat ${seat}` });
    const reply = await this.ask({ type: 'answer', seq, answer: eager(decision, view) });
    if (reply === 'illegal') await this.ask({ type: 'answer', seq, answer: decision.suggested });
    await this.line.until(({ game }) => game.seq > seq);
  }

  #mischief(request) {
    const old = this.#chance.among(this.#acknowledged.length > 0 ? this.#acknowledged : [null]);
    const { line } = this;
    const named = (body) => this.#scene.named(body);
    const isAnswer = request.type === 'answer';
    const after = (first) => () => {
      line.send(first);
      return line.ask(request);
    };
    return {
      'requests sent twice at once': after(request),
      'old requests sent again': old && after(old),
      'stale answers': old?.type === 'answer' && after(named(old)),
      'answers ahead of their time': isAnswer && after(named({ ...request, seq: request.seq + FAR_AHEAD })),
      'requests sent on two sockets': () => this.#race(request, request),
      'rival answers on two sockets': isAnswer && (() => this.#race(request, named(request))),
    };
  }

  async #race(request, rival) {
    const tab = new Line(this.#scene, this.line.ticket);
    await tab.until(() => true);
    const [reply] = await Promise.all([this.line.ask(request), tab.ask(rival)]);
    tab.close();
    return reply;
  }
}

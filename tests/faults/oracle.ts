// Judges a run by what crossed its sockets, and by the database's rows at the end. It uses none of the server's code.
import { createHash } from 'node:crypto';

const ROUTINE_REFUSALS = ['fault', 'rate', 'stale', 'illegal'];
/** A node measures a clock by its own time and by the database's, and rounds at each move. */
const CLOCK_SLACK_MS = 2000;

export interface Row {
  readonly table_id: string;
  readonly seq: number;
  readonly request: string | null;
}

/** Taps one socket. */
export interface Witness {
  sent(request): void;
  received(message): void;
}

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const deckKey = (cards: readonly string[]) => JSON.stringify([...cards].sort());

/** What the `changes` table calls a seat's request. */
export function rowKey(token: string, id: string): string {
  return `${sha256(token).slice(0, 12)} ${sha256(id).slice(0, 20)}`;
}

/** All that has been seen of one table or event. */
class History {
  readonly openedAt = performance.now();
  /** Numbers that only grow, lists that are only added to, and values that never change. */
  readonly counts = new Map<string, number>();
  readonly lists = new Map<string, readonly string[]>();
  readonly facts = new Map<string, string>();
  readonly requests = new Map<string, { body; token: string; outage: object | null; fate: string }>();
  /** By token, in the order sent. */
  readonly decks = new Map<string, string[]>();
  mustFinish = false;
  last = null;
}

class Tap implements Witness {
  readonly #oracle: Oracle;
  readonly #place: string;
  readonly #token: string;
  readonly #history: History;
  /** What anyone had been shown when this socket said hello, and what it has been shown since. */
  readonly #floors: Map<string, number>;
  /** Those that had been acknowledged when it sent them, or have been on this socket since. */
  readonly #repeats = new Set<string>();
  #state = null;
  #log: string[] = [];
  #chat: string[] = [];

  constructor(oracle: Oracle, place: string, token: string, history: History) {
    this.#oracle = oracle;
    this.#place = place;
    this.#token = token;
    this.#history = history;
    this.#floors = new Map(history.counts);
  }

  sent(body) {
    const { requests, decks } = this.#history;
    const known = requests.get(body.id);
    if (known?.fate === 'acknowledged') this.#repeats.add(body.id);
    if (known !== undefined) return;
    requests.set(body.id, { body, token: this.#token, outage: this.#oracle.outage, fate: 'unknown' });
    if (body.type === 'deck') decks.set(this.#token, [...(decks.get(this.#token) ?? []), deckKey(body.cards)]);
  }

  received(message) {
    if (message.type === 'ack') this.#acknowledged(message.id);
    else if (message.type === 'error') this.#refused(message);
    else if (message.type === 'state') {
      this.#state = message;
      this.#history.last = message;
      if ('table' in message) this.#atTable(message);
      else this.#atEvent(message);
    }
  }

  #blame(kind: string, what: string) {
    this.#oracle.blame(kind, `at ${this.#place}, ${what}`);
  }

  #count(name: string, value: number) {
    const { counts } = this.#history;
    const floor = this.#floors.get(name) ?? 0;
    if (value < floor) this.#blame('lost', `${name} went back from ${floor} to ${value}`);
    this.#floors.set(name, value);
    counts.set(name, Math.max(value, counts.get(name) ?? 0));
  }

  #list(name: string, items: readonly string[]) {
    const known = this.#history.lists.get(name) ?? [];
    const at = items.findIndex((item, index) => index < known.length && item !== known[index]);
    if (at >= 0) this.#blame('rewritten', `${name} had "${known[at]}" at ${at}, and then "${items[at]}"`);
    if (at >= 0 || items.length > known.length) this.#history.lists.set(name, items);
    this.#count(`the length of ${name}`, items.length);
  }

  #fact(name: string, value: unknown) {
    const { facts } = this.#history;
    const digest = sha256(JSON.stringify(value));
    if ((facts.get(name) ?? digest) !== digest) this.#blame('rewritten', `${name} has changed`);
    facts.set(name, digest);
  }

  #atTable({ table, you, game, log, chat }) {
    this.#log = [...(log.reset ? [] : this.#log), ...log.lines.map(({ seq, text }) => `${seq} ${text}`)];
    this.#chat = [...(chat.reset ? [] : this.#chat), ...chat.lines.map(({ text }) => text)];
    this.#list(`seat ${you.seat}'s log of game ${table.game}`, this.#log);
    this.#list('the chat', this.#chat);
    // The players never say the same thing twice.
    if (new Set(this.#chat).size < this.#chat.length) this.#blame('twice', 'a line of chat is repeated');
    this.#count('the number of moves', game?.seq ?? 0);
    if (game === null) return;
    this.#fact(`seat ${you.seat}'s view of move ${game.seq}`, game.view);
    const { kind = 'win', text } = game.view.result ?? {};
    if (kind !== 'win' && kind !== 'draw') this.#blame('unfinished', `a game was stopped: ${text}`);
    const whole = table.options.clockMinutes * 60_000;
    const charged = (game.clock?.left ?? []).reduce((sum, left) => sum + whole - (left ?? whole), 0);
    if (charged > performance.now() - this.#history.openedAt + CLOCK_SLACK_MS)
      this.#blame('overcharged', 'the clocks have lost more time than has passed');
  }

  #atEvent({ event, you }) {
    this.#list(`seat ${you.seat}'s picks`, you.pool);
    if (you.pack?.cards) this.#fact(`seat ${you.seat}'s pack ${you.pack.number}`, you.pack.cards);
    const decks = this.#history.decks.get(this.#token) ?? [];
    this.#count(`the version of seat ${you.seat}'s deck`, decks.indexOf(deckKey(you.deck)) + 1);
    const ended = event.rounds.flat().filter(({ result }) => result !== null);
    this.#count('the number of results', ended.length);
    for (const { players, result } of ended) this.#fact(`the result between ${players.join(' and ')}`, result);
  }

  #isShown(body): boolean {
    const { game, you } = this.#state ?? {};
    if (body.type === 'answer') return game?.seq > body.seq;
    if (body.type === 'chat') return this.#chat.includes(body.text);
    if (body.type === 'pick') return you?.pool[body.number] === body.card;
    if (body.type !== 'deck') return true;
    const decks = this.#history.decks.get(this.#token);
    return decks.indexOf(deckKey(you?.deck ?? [])) >= decks.indexOf(deckKey(body.cards));
  }

  #acknowledged(id: string) {
    const { requests, facts } = this.#history;
    const request = requests.get(id);
    if (request === undefined) return this.#blame('unsaved', `${id} was acknowledged, and never sent`);
    const { body, outage } = request;
    request.fate = 'acknowledged';
    this.#repeats.add(id);
    if (outage !== null && outage === this.#oracle.outage)
      this.#blame('unsaved', `${body.type} ${id} was acknowledged while nothing could be written`);
    if (!this.#isShown(body)) this.#blame('lost', `${body.type} ${id} was acknowledged, and is not shown`);
    if (body.type !== 'answer') return;
    const name = `the answer to move ${body.seq}`;
    if ((facts.get(name) ?? id) !== id) this.#blame('twice', `both ${facts.get(name)} and ${id} were ${name}`);
    facts.set(name, id);
  }

  #refused({ id, code, message }) {
    if (!ROUTINE_REFUSALS.includes(code)) this.#blame('refused', `${id ?? 'hello'} got ${code}: ${message}`);
    const request = this.#history.requests.get(id);
    if (request === undefined || code === 'fault' || code === 'rate') return;
    if (this.#repeats.has(id)) this.#blame('lost', `${id} was acknowledged, and later refused: ${message}`);
    if (request.fate === 'unknown') request.fate = 'refused';
  }
}

export class Oracle {
  readonly violations = new Set<string>();
  /** Set only while it is certain that nothing can be written. Each outage is an object of its own. */
  outage: object | null = null;
  readonly #histories = new Map<string, History>();

  blame(kind: string, what: string): void {
    this.violations.add(`${kind}: ${what}`);
  }

  /** For a socket that is about to say hello. */
  witness(place: string, token: string): Witness {
    return new Tap(this, place, token, this.#historyOf(place));
  }

  /** `askedAt` is no later than the start of its clocks. */
  expectToFinish(place: string, askedAt: number): void {
    Object.assign(this.#historyOf(place), { mustFinish: true, openedAt: askedAt });
  }

  /** By type of request. */
  get acknowledged(): Record<string, number> {
    const counts = {};
    for (const { requests } of this.#histories.values())
      for (const { body, fate } of requests.values())
        if (fate === 'acknowledged') counts[body.type] = (counts[body.type] ?? 0) + 1;
    return counts;
  }

  /** Once every seat has been visited again through a process that has only the database to go by. */
  conclude(rows: readonly Row[]): void {
    for (const [place, history] of this.#histories) {
      const { table, event } = history.last ?? {};
      if (history.mustFinish && (table?.status ?? event?.stage) !== 'finished')
        this.blame('unfinished', `${place} never ended`);
      if (table === undefined) continue;
      const own = rows.filter(({ table_id }) => table_id === place);
      this.#checkRows(place, history, own);
      if (table.event) this.#checkResult(place, table);
    }
  }

  #historyOf(place: string): History {
    if (!this.#histories.has(place)) this.#histories.set(place, new History());
    return this.#histories.get(place);
  }

  #checkRows(place: string, { requests }: History, rows: readonly Row[]) {
    if (rows.some(({ seq }) => seq > rows.length)) this.blame('lost', `at ${place}, the stored changes have a gap`);
    for (const [id, { token, fate }] of requests) {
      const key = rowKey(token, id);
      const { length } = rows.filter(({ request }) => request === key);
      if (length > 1) this.blame('twice', `at ${place}, ${id} is stored ${length} times`);
      if (length === 0 && fate === 'acknowledged') this.blame('unsaved', `at ${place}, ${id} is not stored`);
      if (length > 0 && fate === 'refused') this.blame('refused', `at ${place}, ${id} was refused, and is stored`);
    }
  }

  #checkResult(place: string, { event: id, seats, match }) {
    const { event } = this.#historyOf(id).last;
    const names = seats.map(({ name }) => name);
    const { result } = event.rounds
      .flat()
      .find(({ players }) => players.every((seat) => names.includes(event.seats[seat].name)));
    if (event.seats[result?.winner]?.name !== names[match.winner])
      this.blame('rewritten', `the event has another winner than ${place}`);
  }
}

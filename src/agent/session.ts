// One seat's side of the protocol, without the pipe. The real game is read only through that seat's view, its log
// entries, its legal answers and `imagine`.
import { type Answer, entryFor, type Game, type LogEntry, type LogRecord, type Seat } from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import { Compactor } from './compact.ts';
import { AgentFault } from './fault.ts';
import { type LegalAnswers, legalAnswers } from './legal-answers.ts';
import type { CompactView, FromAgent, News, Settings, ToAgent } from './messages.ts';

const MOST_WORLDS = 10_000;
const MOST_FORCED_STEPS = 1000;

export type OwnCards = Readonly<Record<'deck' | 'commanders' | 'sideboard', readonly CardDefinition[]>>;
type Request = Exclude<FromAgent, { type: 'ready' | 'answer' }>;

interface Pending extends LegalAnswers {
  readonly game: Game;
}

/** Returns why the answer was not taken, or null. */
function give({ game, answers }: Pending, { index = 0, answer }: { index?: number; answer?: Answer }): string | null {
  const chosen = answer ?? answers[index];
  if (game.decision === null) return 'The game is over.';
  if (chosen === undefined) return `There is no answer ${index}: the indexes are 0 to ${answers.length - 1}.`;
  const verdict = game.answer(chosen);
  return verdict.ok ? null : verdict.reason;
}

export class Session {
  readonly #seat: Seat;
  readonly #settings: Settings;
  readonly #compactor = new Compactor();
  readonly #worlds = new Map<number, Pending>();
  readonly #log: LogEntry[] = [];
  #decisions = 0;
  #worldsMade = 0;

  constructor(seat: Seat, settings: Settings) {
    this.#seat = seat;
    this.#settings = settings;
  }

  get wantsLog(): boolean {
    return this.#settings.log;
  }

  start(game: number, { deck, commanders, sideboard }: OwnCards): ToAgent {
    const numbered = (cards: readonly CardDefinition[]): number[] => cards.map((card) => this.#compactor.card(card));
    const own = { deck: numbered(deck), commanders: numbered(commanders), sideboard: numbered(sideboard) };
    return { type: 'start', game, ...own, ...this.#compactor.takeNews() };
  }

  witness(records: readonly LogRecord[]): void {
    if (this.wantsLog) for (const record of records) this.#log.push(entryFor(record, this.#seat));
  }

  /**
   * Has this seat answer the game's decision. It yields each message for the agent, and is resumed with the reply.
   */
  *decide(game: Game): Generator<ToAgent, void, FromAgent> {
    const real = this.#pending(game);
    if (this.#tookForced(real)) return;
    const { answers, complete } = real;
    const id = this.#decisions++;
    let reply = yield { type: 'decide', id, ...this.#seen(game, this.#seat), answers, complete, ...this.#takeLog() };
    while (reply.type !== 'answer') {
      if (reply.type === 'ready') throw new AgentFault('sent "ready" again, where an answer was due.');
      reply = yield this.#lookAhead(game, reply);
    }
    this.#worlds.clear();
    this.#worldsMade = 0;
    if (reply.id !== id) throw new AgentFault(`answered decision ${reply.id}, but was asked decision ${id}.`);
    const problem = give(real, reply);
    if (problem !== null) throw new AgentFault(`gave an illegal answer to decision ${id}. ${problem}`);
  }

  end(index: number, game: Game): ToAgent {
    return { type: 'end', game: index, ...this.#seen(game, this.#seat), ...this.#takeLog() };
  }

  #pending(game: Game): Pending {
    return { game, ...legalAnswers(game, this.#settings) };
  }

  #tookForced(pending: Pending): boolean {
    const isForced = !this.#settings.forced && pending.complete && pending.answers.length === 1;
    return isForced && give(pending, { index: 0 }) === null;
  }

  #seen(game: Game, viewer: Seat): News & { view: CompactView } {
    const view = this.#compactor.view(game.view(viewer));
    return { ...this.#compactor.takeNews(), view };
  }

  #takeLog(): { log?: LogEntry[] } {
    return this.wantsLog ? { log: this.#log.splice(0) } : {};
  }

  #lookAhead(real: Game, request: Request): ToAgent {
    if (request.type === 'imagine') return this.#open(() => real.imagine(this.#seat, request.seed));
    const { world } = request;
    const pending = this.#worlds.get(world);
    if (pending === undefined) return { type: 'refused', reason: `There is no world ${world}.` };
    switch (request.type) {
      case 'fork':
        return this.#open(() => pending.game.fork());
      case 'drop':
        this.#worlds.delete(world);
        return { type: 'dropped', world };
      case 'step': {
        const reason = give(pending, request);
        return reason === null ? this.#show(world, this.#pastForced(pending.game)) : { type: 'refused', reason };
      }
    }
  }

  #pastForced(game: Game): Pending {
    let pending = this.#pending(game);
    for (let steps = 0; steps < MOST_FORCED_STEPS && this.#tookForced(pending); steps++) pending = this.#pending(game);
    return pending;
  }

  #open(make: () => Game): ToAgent {
    if (this.#worlds.size < MOST_WORLDS) return this.#show(this.#worldsMade++, this.#pending(make()));
    return { type: 'refused', reason: `At most ${MOST_WORLDS} worlds can be open. Drop some.` };
  }

  /** In an imagined game the agent plays every seat, and so sees what the asked seat would. */
  #show(world: number, pending: Pending): ToAgent {
    const { game, answers, complete } = pending;
    this.#worlds.set(world, pending);
    return { type: 'world', world, ...this.#seen(game, game.decision?.seat ?? this.#seat), answers, complete };
  }
}

import {
  type Answer,
  type Decision,
  defaultAnswer,
  type Entity,
  Game,
  isAction,
  type LogEntry,
  type Mention,
  NONE,
  type Seat,
  type Verdict,
  type View,
} from '../engine/index.ts';
import type { CardDefinition } from '../language/card.ts';
import { Fault, illegal } from './failure.ts';
import { SCENARIO_LIMITS } from './limits.ts';
import type { Opening } from './position.ts';
import type { Labels, Sight } from './references.ts';
import type { ScenarioStep } from './schema/step.ts';

/** A step that passes priority until it gets somewhere, and that a question can interrupt. */
export interface Journey {
  readonly hasArrived: (table: Table) => boolean;
  /** The declaration that is made there. */
  readonly onArrival?: (table: Table) => void;
}

/** What the creatures assigned as one combat damage step began. */
export interface Blows extends Sight {
  readonly dealt: readonly { readonly source: Entity; readonly recipient: Entity; readonly amount: number }[];
}

/** What the steps so far have left for later ones. */
interface Notes {
  readonly index: number;
  /** The step that is being played, and those after it. */
  readonly upcoming: readonly ScenarioStep[];
  readonly journey: Journey | null;
  /** The pending pick was accepted with `true`, and can no longer be declined. */
  readonly isCommitted: boolean;
  /** An order of replacement effects, which the engine asks for one at a time. */
  readonly replacements: readonly string[];
  /** Mana that is chosen, and not yet in the pool. */
  readonly mana: string;
  /** The events since a player last acted or passed. */
  readonly log: readonly LogEntry[];
  /** Those of the latest combat. */
  readonly blows: readonly Blows[];
}

const NO_NOTES: Notes = {
  index: 0,
  upcoming: [],
  journey: null,
  isCommitted: false,
  replacements: [],
  mana: '',
  log: [],
  blows: [],
};

export function entityOf(mention: Mention | null): Entity {
  if (mention === null || mention.kind === 'hidden') return NONE;
  return mention.kind === 'player' ? mention.seat : mention.id;
}

/** A game as a scenario plays it: seen by the referee, and checked after every answer. */
export class Table implements Sight {
  readonly labels: Labels;
  /** The cards of the position, by the name on their front. */
  readonly cards: ReadonlyMap<string, CardDefinition>;
  #game: Game;
  #view: View | null = null;
  #notes: Notes;

  private constructor(game: Game, { labels, cards }: Pick<Table, 'labels' | 'cards'>, notes: Notes) {
    this.cards = cards;
    this.#game = game;
    this.labels = labels;
    this.#notes = notes;
  }

  static open({ position, labels }: Opening): Table {
    const game = Game.fromPosition({ ...position, log: true, limits: { steps: SCENARIO_LIMITS.workPerTurn } });
    const cards = new Map(
      position.objects.flatMap(({ what }) => ('card' in what ? [[what.card.name, what.card]] : [])),
    );
    const table = new Table(game, { labels, cards }, NO_NOTES);
    table.#check();
    return table;
  }

  get game(): Game {
    return this.#game;
  }

  get decision(): Decision | null {
    return this.#game.decision;
  }

  get view(): View {
    this.#view ??= this.#game.view('referee');
    return this.#view;
  }

  /** This moment, to be read after the game has moved on. */
  get sight(): Sight {
    return { view: this.view, labels: this.labels };
  }

  get notes(): Notes {
    return this.#notes;
  }

  note(changes: Partial<Notes>): void {
    this.#notes = { ...this.#notes, ...changes };
  }

  fork(): Table {
    const fork = new Table(this.#game.fork({ log: true }), this, this.#notes);
    fork.#view = this.#view;
    return fork;
  }

  /** Takes over what was played on a fork. */
  adopt(fork: Table): void {
    this.#game = fork.#game;
    this.#view = fork.#view;
    this.#notes = fork.#notes;
  }

  /** `asked` is told after the engine's reason, if the answer is illegal. */
  answer(answer: Answer, asked?: string): void {
    const before = this.sight;
    this.#accept(this.#game.answer(answer), asked);
    const events = this.#game.takeLog().map(({ entry }) => entry);
    const dealt = events
      .filter(({ kind, manner }) => kind === 'prevent' || (kind === 'damage' && manner === 'combat'))
      .map(({ source, subject, amount }) => ({ source: entityOf(source), recipient: entityOf(subject), amount }));
    const { log, blows, replacements, mana } = this.#notes;
    const isNewCombat = answer.kind === 'attack' && answer.attacks.length > 0;
    this.note({
      isCommitted: false,
      log: isAction(answer) ? events : [...log, ...events],
      blows: isNewCombat ? [] : dealt.length > 0 ? [...blows, { ...before, dealt }] : blows,
      replacements: isAction(answer) ? [] : replacements,
      mana: events.length === 0 && answer.kind === 'option' ? mana + answer.values.join('') : '',
    });
  }

  /** Passes priority, declares as little as is legal, or gives the least answer. */
  answerByDefault(): void {
    if (this.decision !== null) this.answer(defaultAnswer(this.decision));
  }

  concede(seat: Seat): void {
    this.#accept(this.#game.concede(seat));
    this.note({ isCommitted: false });
  }

  #accept(verdict: Verdict, asked?: string): void {
    if (!verdict.ok) throw illegal(asked === undefined ? verdict.reason : `${verdict.reason} ${asked}.`);
    this.#view = null;
    this.#check();
  }

  #check(): void {
    const faults = this.#game.brokenInvariants();
    if (faults.length > 0) throw new Fault('engine', `The engine broke an invariant: ${faults.join('; ')}.`);
  }
}

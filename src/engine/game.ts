import { answerProblem } from './decision/check.ts';
import { type Action, type Answer, type Decision, isAction, PASS } from './decision/decision.ts';
import { defaultAnswer } from './decision/default.ts';
import { readAnswer } from './decision/shape.ts';
import { giveUp, run } from './interpreter.ts';
import { brokenInvariants } from './invariants.ts';
import { checkSetup } from './setup/check.ts';
import { situationOf } from './setup/describe.ts';
import { type Intervention, intervene } from './setup/intervention.ts';
import { startFromPosition } from './setup/place.ts';
import type { Position, Situation } from './setup/position.ts';
import { checkSeat, type Setup, type Surroundings, startFromDecks, worldOf } from './setup/start.ts';
import { type Method, methodsOf } from './stack/methods.ts';
import { allowEffort, Overwork } from './state/effort.ts';
import type { ObjectId, Seat } from './state/ids.ts';
import { Journal, type SavedGame } from './state/save.ts';
import { NOTHING } from './state/scope.ts';
import type { Outcome } from './state/state.ts';
import { actionProblem, manaActions, previewPayment } from './turn/actions.ts';
import { concede } from './turn/leaving.ts';
import { imagined } from './view/imagine.ts';
import type { LogRecord } from './view/log.ts';
import { glanceAt, surveyOf, viewOf } from './view/view.ts';
import type { Glance, ObjectView, View, Viewer } from './view/view-types.ts';
import { checkViewer } from './view/visibility.ts';
import { World } from './world.ts';

export type Verdict = { readonly ok: true } | { readonly ok: false; readonly reason: string };

const ACCEPTED: Verdict = { ok: true };

function refused(reason: string): Verdict {
  return { ok: false, reason };
}

/** The one way into the rules: a game shows its pending decision and takes an answer. */
export class Game {
  readonly #world: World;

  private constructor(world: World) {
    this.#world = world;
    run(world);
  }

  /** The world, with a fresh allowance of effort for a question about it. */
  get #rested(): World {
    allowEffort(this.#world.state.limits.effort);
    return this.#world;
  }

  static start(setup: Setup): Game {
    checkSetup(setup);
    return new Game(startFromDecks(setup));
  }

  /** @internal */
  static fromPosition(position: Position): Game {
    return new Game(startFromPosition(position));
  }

  /** Throws an `InputError` if it is damaged, or from a newer release. */
  static restore(saved: SavedGame, surroundings?: Surroundings): Game;
  /** @internal For a later entry of a journal, with the journal that has read the entries before it. */
  static restore(saved: SavedGame, surroundings: Surroundings, journal: Journal): Game;
  static restore(saved: SavedGame, surroundings: Surroundings = {}, journal: Journal = new Journal()): Game {
    return new Game(worldOf(journal.read(saved), surroundings));
  }

  /** @internal As `restore`, for the journal's next entry. What is known of objects that have not changed is kept. */
  followedBy(saved: SavedGame, journal: Journal): Game {
    const { cardPool, sketches } = this.#world;
    return new Game(new World(journal.read(saved), cardPool, sketches));
  }

  /** Null once the game is over. */
  get decision(): Decision | null {
    return this.#world.state.decision;
  }

  get outcome(): Outcome | null {
    return this.#world.state.outcome;
  }

  /** How many turns have begun. */
  get turn(): number {
    return this.#world.state.turn;
  }

  /** @internal */
  get spellsCast(): number {
    return this.#world.state.spellsCast;
  }

  /** Answers for the seat that is being asked. An illegal answer changes nothing, and the verdict says why. */
  answer(given: Answer): Verdict {
    const world = this.#world;
    const { state } = world;
    const { decision, answers, loop } = state;
    if (decision === null) return refused('The game is over.');
    const isOffered =
      decision.kind === 'priority' && (given === PASS || decision.actions.some((action) => action === given));
    const answer = isOffered ? given : readAnswer(given);
    if (answer === null) return refused('That is not a well-formed answer.');
    if (!isOffered) {
      const problem =
        decision.kind === 'priority' && isAction(answer)
          ? this.whyNot(decision.seat, answer)
          : answerProblem(decision, answer);
      if (problem !== null) return refused(problem);
    }
    state.decision = null;
    if (answer.kind === 'cancel') {
      state.frames.pop();
      state.answers = NOTHING;
    } else state.answers = answers.length === 0 ? [answer] : [...answers, answer];
    // A loop that a player has a hand in is not mandatory.
    if (answer.kind !== 'pass' && answer.kind !== 'order') state.loop = null;
    const refusal = run(world);
    if (refusal === null) return ACCEPTED;
    state.decision = decision;
    state.answers = answers;
    state.loop = loop;
    return refused(refusal);
  }

  concede(seat: Seat): Verdict {
    const world = this.#world;
    if (world.state.outcome !== null) return refused('The game is over.');
    if (world.state.players[seat]?.lost !== false) return refused('That seat is not in the game.');
    try {
      concede(this.#rested, seat);
    } catch (thrown) {
      if (!(thrown instanceof Overwork)) throw thrown;
      giveUp(world);
    }
    run(world);
    return ACCEPTED;
  }

  /** @internal Adds a card or sets a life total, outside the rules. It takes a game in which a player has priority. */
  intervene(change: Intervention): Verdict {
    const { state } = this.#world;
    if (state.decision?.kind !== 'priority') return refused('That can be done only while a player has priority.');
    if (state.players[change.seat]?.lost !== false) return refused('That seat is not in the game.');
    if (change.kind === 'life' && !Number.isSafeInteger(change.life)) return refused('A life total is a whole number.');
    intervene(this.#rested, change);
    run(this.#world);
    return ACCEPTED;
  }

  /** The mana abilities that the seat with priority could activate by hand. */
  manaActions(): Action[] {
    const { decision } = this.#world.state;
    return decision?.kind === 'priority' ? manaActions(this.#rested, decision.seat) : [];
  }

  /** Why a seat could not take an action if it had priority; null if it could. */
  whyNot(seat: Seat, action: Action): string | null {
    try {
      return actionProblem(this.#rested, checkSeat(this.#world.state, seat), action);
    } catch (thrown) {
      if (thrown instanceof Overwork) return thrown.message;
      throw thrown;
    }
  }

  /** @internal The ways in which a seat could take an action. A `method` question is asked only if there are several. */
  methodsFor(seat: Seat, action: Action): Method[] {
    return this.whyNot(seat, action) === null ? methodsOf(this.#rested, seat, action) : [];
  }

  /** @internal The permanents that would be tapped for mana if the seat with priority took this action, with X as 0. */
  wouldTap(action: Action): ObjectId[] {
    const { decision } = this.#world.state;
    return decision?.kind === 'priority' ? previewPayment(this.#rested, decision.seat, action) : [];
  }

  /** @internal The game as a position that holds only what this viewer may know. Null unless priority or a declaration is pending. */
  positionFor(viewer: Viewer): Situation | null {
    return situationOf(this.#rested, viewer);
  }

  view(viewer: Viewer): View {
    return viewOf(this.#rested, checkViewer(viewer, this.#world.state.players.length));
  }

  /** @internal Every object outside the libraries, so no seat may be sent it. */
  survey(): ObjectView[] {
    return surveyOf(this.#rested);
  }

  /** @internal */
  glance(): Glance {
    return glanceAt(this.#rested);
  }

  /** What has happened since the last call, for `entryFor` to show to each viewer. Empty unless the log is kept. */
  takeLog(): LogRecord[] {
    return this.#world.log?.splice(0) ?? [];
  }

  /** An independent game in the same state. It keeps a log only if asked to. */
  fork({ log = false }: Pick<Surroundings, 'log'> = {}): Game {
    const world = this.#world.fork();
    if (log) world.log = [];
    return new Game(world);
  }

  /**
   * A game that this seat cannot tell from this one, for looking ahead without peeking. Its own library is shuffled,
   * the others' hidden cards are guessed from what it has seen, and all chance follows from `seed`.
   */
  imagine(seat: Seat, seed: string | number): Game {
    const { state } = this.#world;
    const game = new Game(imagined(this.#rested, checkSeat(state, seat), seed));
    if (state.decision?.seat !== seat) return game;
    // Another player's earlier answer to the same effect may not fit the cards that they now hold.
    for (const earlier of state.answers) {
      const { decision } = game;
      if (decision !== null && !game.answer(earlier).ok && decision.seat !== seat) game.answer(defaultAnswer(decision));
    }
    return game;
  }

  /** The whole game as JSON, with its secrets and the definitions of its cards. */
  save(): SavedGame;
  /** @internal What the journal has not yet written. */
  save(journal: Journal): SavedGame;
  save(journal: Journal = new Journal()): SavedGame {
    return journal.write(this.#world.state);
  }

  /** @internal Empty unless the engine has a fault. */
  brokenInvariants(): string[] {
    return brokenInvariants(this.#rested);
  }
}

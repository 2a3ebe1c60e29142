import { Dice } from '../bots/dice.ts';
import { type Answer, answerProblem, type Decision, defaultAnswer, defendersFor, Game } from '../engine/index.ts';
import { InputError } from '../input/input-error.ts';
import { builderFor } from './candidates.ts';
import { everyRun, randomChooser, steadyChooser } from './chooser.ts';

export const USUAL_LIMIT = 200;
/** So that a list takes a bounded time even where nearly every candidate is illegal. */
const TRIES_PER_ANSWER = 20;
const LEAST_TRIES = 2000;
const DRAWS_PER_ANSWER = 5;
const IDLENESS = [0, 0, 0.25, 0.5, 0.75, 0.9];

/** Answers that are legal but seldom wanted, since a player who keeps giving them gets nowhere. */
interface Extras {
  /** Mana abilities at priority, which need a `Game`. Payments are made without them. */
  readonly mana?: boolean;
  /** Taking back a spell or ability that is being announced. */
  readonly cancel?: boolean;
}

interface ListOptions extends Extras {
  /** Default 200. */
  readonly limit?: number;
}

export interface LegalAnswers {
  readonly answers: readonly Answer[];
  /** False if there may be others. */
  readonly complete: boolean;
}

interface Question {
  readonly decision: Decision;
  readonly game: Game | null;
}

function questionOf(asked: Game | Decision): Question | null {
  if (!(asked instanceof Game)) return { decision: asked, game: null };
  return asked.decision && { decision: asked.decision, game: asked };
}

function isLegal({ decision, game }: Question, answer: Answer | null): answer is Answer {
  if (answer === null) return false;
  if (decision.kind === 'priority') return true;
  if (answerProblem(decision, answer) !== null) return false;
  // Only the engine can tell that a pick leaves the rest of a cost, the targets or X impossible.
  const needsTrial = decision.kind === 'select' || (decision.kind === 'option' && decision.reason === 'mode');
  return game === null || !needsTrial || game.fork().answer(answer).ok;
}

function extrasOf({ decision, game }: Question, { mana, cancel }: Extras): Answer[] {
  if (decision.kind === 'priority') return mana && game !== null ? game.manaActions() : [];
  return cancel && 'cancellable' in decision && decision.cancellable ? [{ kind: 'cancel' }] : [];
}

function* inOrder(question: Question, extras: Extras): Generator<Answer> {
  for (const answer of everyRun(builderFor(question.decision))) if (isLegal(question, answer)) yield answer;
  yield* extrasOf(question, extras);
}

/** Every legal answer, each once, for as long as you read. The game may move on meanwhile. */
export function eachLegalAnswer(asked: Game | Decision, extras: Extras = {}): Iterable<Answer> {
  const question = questionOf(asked instanceof Game ? asked.fork() : asked);
  return question === null ? [] : inOrder(question, extras);
}

/** For each defender, everything that can attack it does, and what must attack elsewhere does that. */
function allOutAttacks(decision: Decision): Answer[] {
  if (decision.kind !== 'attack') return [];
  return decision.defenders.map((wanted) => ({
    kind: 'attack',
    attacks: decision.attackers.flatMap(({ id, required }) => {
      const open = defendersFor(decision, id);
      const defenders = open.includes(wanted) ? [wanted] : open.slice(0, Number(required));
      return defenders.map((defender) => ({ attacker: id, defender }));
    }),
  }));
}

/** The first answers in order differ only in their last few choices, so a cut list is drawn from all over. */
function* spread(decision: Decision, draws: number): Generator<Answer | null> {
  const build = builderFor(decision);
  yield* allOutAttacks(decision);
  yield build(steadyChooser(Infinity));
  const dice = new Dice('spread');
  for (let draw = 0; draw < draws; draw++) yield build(randomChooser(dice, IDLENESS[draw % IDLENESS.length] ?? 0));
}

function keyOf(answer: Answer): string {
  if (answer.kind !== 'block') return JSON.stringify(answer);
  return String(answer.blocks.map(({ blocker, attacker }) => `${blocker} ${attacker}`).sort());
}

function cutList(question: Question, limit: number, extras: readonly Answer[], first: readonly Answer[]): Answer[] {
  const { decision } = question;
  const kept = new Map<string, Answer>();
  const room = Math.max(1, limit - extras.length);
  for (const candidates of [[defaultAnswer(decision)], spread(decision, limit * DRAWS_PER_ANSWER), first]) {
    for (const answer of candidates) {
      if (kept.size === room) break;
      if (answer !== null && !kept.has(keyOf(answer)) && isLegal(question, answer)) kept.set(keyOf(answer), answer);
    }
  }
  return [...kept.values(), ...extras].slice(0, limit);
}

/** All the legal answers or, past the limit, the default one, the boldest ones and a fixed sample of the rest. */
export function legalAnswers(asked: Game | Decision, options: ListOptions = {}): LegalAnswers {
  const { limit = USUAL_LIMIT } = options;
  if (!Number.isSafeInteger(limit) || limit < 1) throw new InputError(`${limit} is not a limit on answers.`);
  const question = questionOf(asked);
  if (question === null) return { answers: [], complete: true };
  const { decision } = question;
  const extras = extrasOf(question, options);
  if (decision.kind === 'priority') {
    const all = [...decision.actions, ...extras];
    return { answers: all.slice(0, limit), complete: all.length <= limit };
  }
  const answers: Answer[] = [];
  let tries = LEAST_TRIES + limit * TRIES_PER_ANSWER;
  for (const answer of everyRun(builderFor(decision))) {
    if (isLegal(question, answer)) answers.push(answer);
    if (answers.length + extras.length > limit || tries-- === 0)
      return { answers: cutList(question, limit, extras, answers), complete: false };
  }
  return { answers: [...answers, ...extras], complete: true };
}

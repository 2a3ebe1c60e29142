// Passing priority: to a player, through the stack, and on to a later step.
import { PASS, type Seat } from '../../engine/index.ts';
import { Fault, illegal } from '../failure.ts';
import { isDeclaration, type Question, questionOf } from '../questions.ts';
import type { Destination } from '../schema/step.ts';
import { letterOf } from '../schema/words.ts';
import type { Journey, Table } from '../table.ts';
import { hasDefault, takeDefault } from './defaults.ts';

// Leaves room for extra turns, and stops a search for a step that is always skipped.
const SPARE_TURNS = 6;

/** Goes on with the interrupted step, until it is done or a question is asked. */
export function carryOn(table: Table): void {
  for (let { journey } = table.notes; journey !== null; { journey } = table.notes) {
    const question = questionOf(table);
    if (question !== null) {
      // An `order` after an `attack` is for what the attack triggers, so what comes before takes its default.
      if (journey.onArrival === undefined || !hasDefault(table, question)) return;
      takeDefault(table, question);
    } else if (table.decision === null || journey.hasArrived(table)) {
      table.note({ journey: null });
      journey.onArrival?.(table);
    } else table.answerByDefault();
  }
}

export function setOut(table: Table, journey: Journey): void {
  table.note({ journey });
  carryOn(table);
}

/** Takes defaults and carries on, for as long as the pending question passes the test. */
export function takeDefaults(table: Table, test: (table: Table, question: Question) => boolean = hasDefault): void {
  for (let question = questionOf(table); question !== null && test(table, question); question = questionOf(table)) {
    takeDefault(table, question);
    carryOn(table);
  }
}

export function declareNothing(table: Table): void {
  while (isDeclaration(table.decision)) table.answerByDefault();
  takeDefaults(table);
}

/** Arrives as `hasArrived` says, and gives up after everyone has had a turn and more. */
export function within(table: Table, goal: string, hasArrived: Journey['hasArrived']): Journey['hasArrived'] {
  const turns = table.view.players.length + SPARE_TURNS;
  const last = table.view.turn + turns;
  return (later) => {
    if (later.view.turn > last) throw new Fault('error', `${goal} did not come in ${turns} turns.`);
    return hasArrived(later);
  };
}

export function resolve(table: Table, what: 'top' | 'all'): void {
  const top = table.view.stack.at(-1);
  if (what === 'all') setOut(table, { hasArrived: ({ view }) => view.stack.length === 0 });
  else if (top !== undefined) setOut(table, { hasArrived: ({ view }) => !view.stack.includes(top) });
  else if (table.decision !== null) throw new Fault('error', 'There is nothing on the stack to resolve.');
}

export function advance(table: Table, { step, active }: Destination): void {
  // While a declaration is pending, nobody has had priority in its step yet.
  const from = isDeclaration(table.decision) ? null : table.view;
  // An added phase brings a step round again in the same turn.
  let hasLeft = false;
  const hasArrived = ({ view }: Table): boolean => {
    hasLeft ||= view.turn !== from?.turn || view.step !== from.step;
    return (
      hasLeft && view.decision?.kind === 'priority' && view.step === step && (active ?? view.active) === view.active
    );
  };
  const goal = `${active === undefined ? 'The' : `${letterOf(active)}'s`} ${step} step`;
  setOut(table, { hasArrived: within(table, goal, hasArrived) });
}

export function requireInGame({ view }: Table, seat: Seat): void {
  if (view.outcome !== null) throw illegal('The game is over.');
  if (view.players[seat]?.lost) throw illegal(`${letterOf(seat)} has left the game.`);
}

export function passTo(table: Table, seat: Seat): void {
  const { turn, step, stack } = table.view;
  while (table.decision?.seat !== seat) {
    table.answer(PASS);
    const { view } = table;
    const isStill = view.turn === turn && view.step === step && view.stack.at(-1) === stack.at(-1);
    if (isStill && view.decision?.kind === 'priority') continue;
    const outcome = stack.length > 0 ? 'the top of the stack would resolve' : `the ${step} step would end`;
    throw new Fault('error', `${letterOf(seat)} has passed, and ${outcome} before they had priority again.`);
  }
}

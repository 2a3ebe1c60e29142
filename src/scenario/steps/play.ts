// Plays a scenario's steps, one after another.
import { checkExpectations } from '../assertions/check.ts';
import { at, Fault, illegal, isIllegal } from '../failure.ts';
import { describeQuestion, isDeclaration, questionOf } from '../questions.ts';
import { requireKnown } from '../references.ts';
import type { Play, ScenarioStep } from '../schema/step.ts';
import { letterOf } from '../schema/words.ts';
import type { Table } from '../table.ts';
import { type ActionStep, act, candidatesOf } from './actions.ts';
import { answer } from './answers.ts';
import { assign } from './assign.ts';
import { arrivalOf, type DeclarationStep, declare } from './declarations.ts';
import { goesUnasked } from './defaults.ts';
import { order } from './order.ts';
import { advance, carryOn, declareNothing, passTo, requireInGame, resolve, setOut, takeDefaults } from './passing.ts';

/** The other plays know best which of their words are references, and when to read them. */
function referencesOf(play: Play): readonly string[] {
  if (play.kind === 'attack') return play.attack.flat();
  if (play.kind === 'block') return play.block.flat(2);
  if (!isAction(play) || play.kind === 'play') return [];
  const { targets = [], pay = [], divide = [] } = play;
  return [...targets, ...pay, ...divide.map(([reference]) => reference)];
}

function isAction(play: Play): play is ActionStep {
  return play.kind === 'play' || play.kind === 'cast' || play.kind === 'activate' || play.kind === 'turn_up';
}

function isDeclarationStep(play: Play): play is DeclarationStep {
  return play.kind === 'attack' || play.kind === 'block';
}

function requireNoQuestion(table: Table, kind: 'error' | 'illegal'): void {
  const question = questionOf(table);
  if (question !== null)
    throw new Fault(kind, `A question must be answered first. ${describeQuestion(table, question)}.`);
}

function perform(table: Table, play: Play): void {
  // A card that is not there is an error before anything is illegal.
  if (isAction(play)) candidatesOf(table, play);
  requireKnown(table, referencesOf(play));
  if (isAction(play) || isDeclarationStep(play)) {
    requireNoQuestion(table, 'illegal');
    requireInGame(table, play.by);
  }
  switch (play.kind) {
    case 'play':
    case 'cast':
    case 'activate':
    case 'turn_up':
      if (isDeclaration(table.decision)) throw illegal('Nobody has priority while a declaration is pending.');
      act(table, play);
      break;
    case 'attack':
    case 'block':
      declare(table, play);
      break;
    case 'answer':
      answer(table, play);
      break;
    case 'order':
      order(table, play);
      break;
    case 'assign':
      assign(table, play);
      break;
    case 'concede':
      table.concede(play.by);
      break;
    default:
      play satisfies never;
  }
}

/** On a fork, so that nothing changes. */
function refuse(table: Table, play: Play): void {
  try {
    perform(table.fork(), play);
  } catch (thrown) {
    if (isIllegal(thrown)) return;
    throw thrown;
  }
  const message = `Expected this ${play.kind} step to be illegal, found that the rules allow it.`;
  throw new Fault('allowed', message, { expected: 'illegal', found: 'legal' });
}

/** Makes the passes that lead to a play, and then makes or refuses it. */
function reach(table: Table, play: Play, deed: (table: Table, play: Play) => void): void {
  const { decision, view, notes } = table;
  if (isDeclarationStep(play) && questionOf(table) === null) {
    const onArrival = (later: Table): void => at(['steps', notes.index], () => deed(later, play));
    setOut(table, { hasArrived: arrivalOf(table, play), onArrival });
    return;
  }
  if (isAction(play) && decision?.kind === 'priority' && !view.players[play.by]?.lost) passTo(table, play.by);
  deed(table, play);
  carryOn(table);
}

function prepare(table: Table, step: ScenarioStep): void {
  const { kind } = step;
  if (kind === 'order' || kind === 'assign') return;
  takeDefaults(table, kind === 'refuse' ? goesUnasked : undefined);
  if (kind === 'refuse' || kind === 'expect' || kind === 'answer' || kind === 'concede') return;
  if (kind !== 'attack' && kind !== 'block' && kind !== 'advance') declareNothing(table);
  requireNoQuestion(table, 'error');
}

function seatOf(step: ScenarioStep): number | undefined {
  if (step.kind === 'refuse') return step.refuse.by;
  return step.kind === 'advance' ? step.advance.active : 'by' in step ? step.by : undefined;
}

function playStep(table: Table, step: ScenarioStep): void {
  requireKnown(table, [letterOf(seatOf(step) ?? 0)]);
  prepare(table, step);
  if (step.kind === 'expect') checkExpectations(table, step.expect, ['steps', table.notes.index, 'expect']);
  else if (step.kind === 'resolve') resolve(table, step.resolve);
  else if (step.kind === 'advance') advance(table, step.advance);
  else if (step.kind === 'refuse') reach(table, step.refuse, refuse);
  else reach(table, step, perform);
}

/** Throws a `Fault` at the first step that fails. A scenario may end with a question pending. */
export function playSteps(table: Table, steps: readonly ScenarioStep[]): void {
  for (const [index, step] of steps.entries()) {
    table.note({ index, upcoming: steps.slice(index) });
    at(['steps', index], () => playStep(table, step));
  }
  table.note({ upcoming: [] });
  at(['steps', table.notes.index], () => {
    takeDefaults(table);
    if (table.notes.journey?.onArrival !== undefined) requireNoQuestion(table, 'error');
  });
}

// CR 117: who may act, and what happens before they may.
import { pose } from '../decision/ask.ts';
import { type Action, isAction } from '../decision/decision.ts';
import { propose } from '../events/propose.ts';
import { showTopCards } from '../events/top-card.ts';
import { noticeStateTriggers } from '../events/triggers.ts';
import { nextPlayer, playersLeft, standIn } from '../query/players.ts';
import type { Frame } from '../state/frame.ts';
import type { World } from '../world.ts';
import { priorityDecision } from './actions.ts';
import { noteChangesOfControl } from './control.ts';
import { orphans } from './leaving.ts';
import { isLooping } from './loops.ts';
import { areAny, choicesFor, clearMarks, findStateBasedActions, performStateBasedActions } from './state-based.ts';
import { endStep, givePriority, PRIORITY } from './steps.ts';

const SETTLE: Frame = { kind: 'settle' };

/** CR 117.5: state-based actions until there are none, then triggered abilities, and again until all is still. */
export function runSettle(world: World): void {
  const { state } = world;
  const findings = findStateBasedActions(world);
  const chosen = choicesFor(world, findings);
  noteChangesOfControl(world);
  noticeStateTriggers(world);
  clearMarks(world);
  const exiled = orphans(world);
  if (areAny(world, findings)) {
    // Only a replacement effect can keep them from ending.
    if (world.board().replaced !== 0 && isLooping(world, 'state-based actions'))
      state.outcome = { kind: 'draw', reason: 'loop' };
    state.frames.push(SETTLE);
    performStateBasedActions(world, findings, chosen);
  } else if (exiled.length > 0) {
    state.frames.push(SETTLE);
    propose(world, exiled);
  } else if (state.triggers.length > 0) {
    state.frames.push(SETTLE, { kind: 'order_triggers', waiting: state.triggers });
    state.triggers = [];
  } else {
    showTopCards(world);
    world.settledAt = world.version;
  }
}

function offerPriority(world: World): void {
  const { state } = world;
  if (world.settledAt !== world.version) {
    state.frames.push(PRIORITY, SETTLE);
    return;
  }
  // CR 800.4a and 800.4j
  state.priority = standIn(state, state.priority);
  pose(world, PRIORITY, priorityDecision(world, state.priority));
}

/** CR 117.3d and 117.4 */
function pass(world: World): void {
  const { state } = world;
  if (++state.passes < playersLeft(state)) {
    state.priority = nextPlayer(state, state.priority);
    offerPriority(world);
  } else if (state.stack.length === 0) endStep(world, state.step);
  else if (isLooping(world, 'resolution')) state.outcome = { kind: 'draw', reason: 'loop' };
  else {
    givePriority(world);
    state.frames.push({ kind: 'resolve' });
  }
}

function act(world: World, action: Exclude<Action, { kind: 'pass' }>): void {
  const { state } = world;
  const seat = state.priority;
  state.frames.push(PRIORITY);
  if (action.kind === 'activate')
    state.frames.push({ kind: 'activate', seat, source: action.source, ability: action.ability });
  else state.frames.push({ kind: action.kind, seat, card: action.card, granted: null });
}

export function runPriority(world: World): void {
  const { state } = world;
  const answer = state.answers[0];
  if (answer === undefined || !isAction(answer)) offerPriority(world);
  else if (answer.kind === 'pass') pass(world);
  else act(world, answer);
}

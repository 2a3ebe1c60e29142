// CR 500-514: turns, steps and their turn-based actions.
import type { Step } from '../../language/vocabulary.ts';
import { hasFirstStrikeStep } from '../combat/damage.ts';
import { endCombat } from '../combat/roles.ts';
import { asking, group, select } from '../decision/ask.ts';
import { beginLastTurnOf, dropSpentEffects, expire, expireAfterUntap } from '../events/expiry.ts';
import { zoneChange } from '../events/placement.ts';
import { propose } from '../events/propose.ts';
import { noticeStateTriggers } from '../events/triggers.ts';
import { characteristicsOf, controllerOf, exists } from '../query/objects.ts';
import { opponentsOf } from '../query/players.ts';
import { hasRule, rulesOn } from '../query/rules.ts';
import { isSaga } from '../state/characteristics.ts';
import { detailed, type GameEvent, inManner, newEvent, stepBit } from '../state/event.ts';
import type { Frame, FrameOf } from '../state/frame.ts';
import { NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { editPlayer, editStatus, enterStep } from '../state/mutation.ts';
import { type GameObject, THIS_TURN } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import type { PooledMana } from '../state/state.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';
import { noteChangesOfControl } from './control.ts';
import { takeAddedPhase } from './phases.ts';
import {
  areAny,
  choicesFor,
  clearMarks,
  findStateBasedActions,
  hasStateBasedActions,
  performStateBasedActions,
} from './state-based.ts';

const MAXIMUM_HAND_SIZE = 7;
export const PRIORITY: Frame = { kind: 'priority' };

const FOLLOWING: Readonly<Record<Step, Step>> = {
  untap: 'upkeep',
  upkeep: 'draw',
  draw: 'main1',
  main1: 'begin_combat',
  begin_combat: 'declare_attackers',
  declare_attackers: 'declare_blockers',
  declare_blockers: 'first_strike_damage',
  first_strike_damage: 'combat_damage',
  combat_damage: 'end_combat',
  end_combat: 'main2',
  main2: 'end',
  end: 'cleanup',
  // Players had priority in cleanup, so there is another (CR 514.3a).
  cleanup: 'cleanup',
};

/** CR 103.8a, 508.8 and 510.4 */
function isLeftOut(world: World, step: Step): boolean {
  const { state } = world;
  if (step === 'draw') return state.turn === 1 && state.players.length === 2;
  if (step === 'declare_blockers' || step === 'combat_damage') return state.attackers.length === 0;
  return step === 'first_strike_damage' && (state.attackers.length === 0 || !hasFirstStrikeStep(world));
}

/** A step's beginning is an event only where something would notice one. */
function beginStep(world: World, step: Step): void {
  const { state } = world;
  state.stepBegun = false;
  state.loop = null;
  state.frames.push({ kind: 'step', step });
  const { heededSteps } = world.board();
  if (world.log === null && (heededSteps === 0 || !(heededSteps & stepBit(step)))) enterStep(world, step);
  else propose(world, [detailed(newEvent('step', NONE, state.active, NONE), step)]);
}

/** CR 500.5 */
function emptyPools(world: World, ended: Step): void {
  const { players } = world.state;
  if (players.every(({ pool }) => pool.length === 0)) return;
  const lasts = ({ terms }: PooledMana): boolean =>
    terms?.until !== undefined && ended !== 'cleanup' && !(terms.until === 'end_of_combat' && ended === 'end_combat');
  players.forEach(({ pool }, seat) => {
    if (!pool.every(lasts)) editPlayer(world, seat).pool = pool.filter(lasts);
  });
}

export function endStep(world: World, step: Step): void {
  emptyPools(world, step);
  if (step === 'end_combat') {
    endCombat(world);
    expire(world, 'end_of_combat');
  }
  let next = takeAddedPhase(world.state, step) ?? FOLLOWING[step];
  while (isLeftOut(world, next)) next = FOLLOWING[next];
  beginStep(world, next);
}

/** CR 724.1c-d */
export function runToCleanup(world: World): void {
  const findings = findStateBasedActions(world);
  const chosen = choicesFor(world, findings);
  if (areAny(world, findings)) {
    world.state.frames.push({ kind: 'to_cleanup' });
    clearMarks(world);
    performStateBasedActions(world, findings, chosen);
    return;
  }
  endCombat(world);
  endStep(world, 'end');
}

/** Extra turns come first (CR 500.7). What lasts until a departed player's turn ends as it would begin (CR 800.4m). */
function nextTurnTaker(world: World): Seat {
  const { state } = world;
  for (;;) {
    const extra = state.extraTurns.at(-1);
    if (extra === undefined) state.rotation = (state.rotation + 1) % state.players.length;
    else state.extraTurns = state.extraTurns.slice(0, -1);
    const seat = extra ?? state.rotation;
    expire(world, 'your_next_turn', seat);
    if (exists(world, seat)) return seat;
    expire(world, 'end_of_your_next_turn', seat);
    expire(world, 'next_turn', seat);
    expire(world, 'next_untap', seat);
  }
}

function forgetDeeds(world: World, id: ObjectId): void {
  const { history, designations, uses } = objectOf(world.state, id);
  if (!(history & THIS_TURN) && designations.length + uses.length === 0) return;
  const object = editStatus(world, id);
  object.history &= ~THIS_TURN;
  if (uses.length > 0) object.uses = uses.filter(({ limit }) => limit === 'once');
  if (designations.length > 0) object.designations = designations.filter((each) => each !== 'saddled');
}

function forgetLastTurn(world: World): void {
  const { state } = world;
  state.past = [];
  for (const player of state.players) {
    player.landsPlayed = 0;
    player.lifeGained = 0;
    player.lifeLostLastTurn = player.lifeLost;
    player.lifeLost = 0;
    player.cardsDrawn = 0;
    player.spellsCastLastTurn = player.spellsCast;
    player.spellsCast = 0;
  }
  for (const id of state.battlefield) forgetDeeds(world, id);
  for (const id of world.outposts()) forgetDeeds(world, id);
}

export function runTurn(world: World): void {
  const { state } = world;
  if (state.turn >= state.limits.turns) {
    state.outcome = { kind: 'exhausted', limit: 'turns' };
    return;
  }
  state.active = nextTurnTaker(world);
  world.changed();
  noteChangesOfControl(world);
  state.turn++;
  state.stepsThisTurn = 0;
  forgetLastTurn(world);
  const player = editPlayer(world, state.active);
  player.turnBefore = player.lastTurn;
  player.lastTurn = state.turn;
  player.turnsBegun++;
  beginLastTurnOf(world, state.active);
  if (world.log !== null) record(world, [newEvent('turn', NONE, state.active, NONE, state.turn)]);
  beginStep(world, 'untap');
}

/** CR 502.3 */
function untapping(world: World): GameEvent[] {
  const { state } = world;
  const { active } = state;
  const events: GameEvent[] = [];
  for (const id of world.board().controlled[active] ?? NOTHING) {
    const permanent = objectOf(state, id);
    if (
      !permanent.tapped ||
      rulesOn(world, permanent, 'doesnt_untap').some(({ during }) => during === NONE || during === active)
    )
      continue;
    events.push(newEvent('untap', id, active, NONE));
  }
  const optional = events
    .map(({ subject }) => subject)
    .filter((id) => hasRule(world, objectOf(state, id), 'may_stay_tapped'));
  if (optional.length === 0) return events;
  const kept = select(asking(world, active), 'stay_tapped', group(optional, 0, optional.length));
  return events.filter(({ subject }) => !kept.includes(subject));
}

/** CR 714.3c */
function advancingSagas(world: World): GameEvent[] {
  const { state } = world;
  const isOwnSaga = (saga: GameObject): boolean =>
    isSaga(characteristicsOf(world, saga)) && controllerOf(world, saga) === state.active;
  return world
    .board()
    .watched.filter((id) => isOwnSaga(objectOf(state, id)))
    .map((id) => inManner(detailed(newEvent('put_counters', id, state.active, NONE, 1), 'lore'), 'result'));
}

/** CR 514.1 */
function discarding(world: World): GameEvent[] {
  const { state } = world;
  const { hand } = playerOf(state, state.active);
  if (hand.length <= MAXIMUM_HAND_SIZE || hasRule(world, state.active, 'no_maximum_hand_size')) return [];
  const cards = select(asking(world, state.active), 'hand_size', group(hand.slice(), hand.length - MAXIMUM_HAND_SIZE));
  return cards.map((id) => zoneChange('discard', objectOf(state, id), 'graveyard', state.active));
}

export function givePriority(world: World): void {
  const { state } = world;
  state.priority = state.active;
  state.passes = 0;
  state.frames.push(PRIORITY);
}

export function runStep(world: World, { step }: FrameOf<'step'>): void {
  const { state } = world;
  if (step === 'cleanup') {
    const events = discarding(world);
    state.frames.push({ kind: 'cleanup' });
    propose(world, events);
  } else if (!state.stepBegun) endStep(world, step);
  else if (step === 'untap') {
    const events = untapping(world);
    expireAfterUntap(world, state.active);
    state.frames.push({ kind: 'end_step' });
    propose(world, events);
  } else {
    givePriority(world);
    if (step === 'draw') propose(world, [newEvent('draw', NONE, state.active, NONE)]);
    else if (step === 'main1') propose(world, advancingSagas(world));
    else if (step === 'declare_attackers') state.frames.push({ kind: 'attack' });
    else if (step === 'declare_blockers')
      state.frames.push({ kind: 'block', defenders: opponentsOf(state, state.active) });
    else if (step === 'first_strike_damage' || step === 'combat_damage') state.frames.push({ kind: 'combat_damage' });
  }
}

/** CR 514.2-3 */
export function runCleanup(world: World): void {
  const { state } = world;
  for (const id of world.board().watched) if (objectOf(state, id).damage > 0) editStatus(world, id).damage = 0;
  expire(world, 'end_of_turn');
  expire(world, 'end_of_combat');
  dropSpentEffects(world);
  if (world.settledAt !== world.version) {
    noteChangesOfControl(world);
    noticeStateTriggers(world);
    if (state.triggers.length > 0 || hasStateBasedActions(world)) {
      givePriority(world);
      return;
    }
  }
  emptyPools(world, 'cleanup');
  state.frames.push({ kind: 'turn' });
}

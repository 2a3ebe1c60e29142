// The one loop that runs a game: it takes the top frame and runs it, until a player must decide or the game is over.

import { runAttack } from './combat/attack.ts';
import { runBlock } from './combat/block.ts';
import { runCombatDamage } from './combat/damage.ts';
import { PAUSE, Refusal } from './decision/ask.ts';
import { runLookAtTop } from './effects/library-verbs.ts';
import { runEffects } from './effects/run.ts';
import { runBatch, runDraws } from './events/propose.ts';
import { runActivate } from './stack/activate.ts';
import { runPaid } from './stack/announce.ts';
import { runCast, runSpent } from './stack/cast.ts';
import { runPlay } from './stack/land.ts';
import { runResolve, runResolved } from './stack/resolve.ts';
import { runOrderTriggers, runStackTrigger } from './stack/triggered.ts';
import { allowEffort, EFFORT, Overwork, spend } from './state/effort.ts';
import type { Frame } from './state/frame.ts';
import { closeRanks } from './state/mutation.ts';
import { NOTHING } from './state/scope.ts';
import { checkRoom, type GameState } from './state/state.ts';
import { runLeave } from './turn/leaving.ts';
import { runBottom, runMulligan, runOpening } from './turn/mulligan.ts';
import { runEndTurn } from './turn/phases.ts';
import { runPriority, runSettle } from './turn/priority.ts';
import { endStep, runCleanup, runStep, runToCleanup, runTurn } from './turn/steps.ts';
import type { World } from './world.ts';

function runFrame(world: World, frame: Frame): unknown {
  switch (frame.kind) {
    case 'priority':
      return runPriority(world);
    case 'step':
      return runStep(world, frame);
    case 'settle':
      return runSettle(world);
    case 'batch':
      runBatch(world, frame);
      return charge(world.state);
    case 'effects':
      runEffects(world, frame);
      return charge(world.state);
    case 'draws':
      runDraws(world, frame);
      return charge(world.state);
    case 'look_at_top':
      return runLookAtTop(world, frame);
    case 'turn':
      return runTurn(world);
    case 'end_step':
      return endStep(world, world.state.step);
    case 'cleanup':
      return runCleanup(world);
    case 'attack':
      return runAttack(world, frame);
    case 'block':
      return runBlock(world, frame);
    case 'combat_damage':
      return runCombatDamage(world);
    case 'cast':
      return runCast(world, frame);
    case 'play':
      return runPlay(world, frame);
    case 'spent':
      return runSpent(world, frame);
    case 'opening':
      return runOpening(world, frame);
    case 'end_turn':
      return runEndTurn(world);
    case 'to_cleanup':
      return runToCleanup(world);
    case 'activate':
      return runActivate(world, frame);
    case 'paid':
      return runPaid(world, frame);
    case 'resolve':
      runResolve(world);
      return charge(world.state);
    case 'resolved':
      return runResolved(world, frame);
    case 'order_triggers':
      return runOrderTriggers(world, frame);
    case 'stack_trigger':
      return runStackTrigger(world, frame);
    case 'mulligan':
      return runMulligan(world, frame);
    case 'bottom':
      return runBottom(world, frame);
    case 'leave':
      return runLeave(world, frame);
    default:
      return frame satisfies never;
  }
}

/** Work that cards can cause without end is counted. Passing priority is not. */
function charge(state: GameState): void {
  if (++state.stepsThisTurn > state.limits.steps) state.outcome ??= { kind: 'exhausted', limit: 'steps' };
  if (state.objects.length > state.limits.objects) state.outcome ??= { kind: 'exhausted', limit: 'objects' };
  checkRoom(state);
}

export function giveUp(world: World): null {
  world.state.outcome = { kind: 'exhausted', limit: 'effort' };
  world.state.decision = null;
  closeRanks(world);
  return null;
}

/** Returns why the latest answer was refused, in which case nothing has changed; otherwise null. */
export function run(world: World): string | null {
  const { state } = world;
  world.sitting = null;
  allowEffort(state.limits.effort);
  while (state.decision === null && state.outcome === null) {
    const frame = state.frames.pop();
    if (frame === undefined) throw new Error('The game has nothing left to do, and no outcome');
    const { random } = state;
    const { version } = world;
    world.answersRead = 0;
    try {
      spend(EFFORT.frame);
      runFrame(world, frame);
    } catch (thrown) {
      if (thrown instanceof Overwork) return giveUp(world);
      if (thrown !== PAUSE && !(thrown instanceof Refusal)) throw thrown;
      if (world.version !== version)
        throw new Error(`A "${frame.kind}" frame changed the game before it had all its answers`);
      // The frame will draw the same random numbers when it runs again.
      state.random = random;
      state.frames.push(frame);
      return thrown instanceof Refusal ? thrown.reason : null;
    }
    state.answers = NOTHING;
  }
  return null;
}

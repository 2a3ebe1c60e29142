// CR 500.8 and 724: phases that are added, and a turn that is ended.

import type { Step } from '../../language/vocabulary.ts';
import { STEPS } from '../../language/vocabulary.ts';
import { zoneChange } from '../events/placement.ts';
import { propose } from '../events/propose.ts';
import { NOTHING } from '../state/scope.ts';
import type { GameState } from '../state/state.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

const COMBAT: readonly Step[] = STEPS.slice(STEPS.indexOf('begin_combat'), STEPS.indexOf('main2'));

/** The first step of the phase that would come after this step's. */
function phaseAfter(step: Step): Step | null {
  if (step === 'main1' || step === 'main2') return step === 'main1' ? 'begin_combat' : 'end';
  if (step === 'end' || step === 'cleanup') return null;
  return COMBAT.includes(step) ? 'main2' : 'main1';
}

export function addPhases(state: GameState, phases: readonly Step[]): void {
  const resumed = phaseAfter(state.step);
  if (resumed !== null)
    state.phasesAhead = [...phases, ...(state.phasesAhead.length > 0 ? state.phasesAhead : [resumed])];
}

/** The step that follows because a phase was added, if this one ends its phase. */
export function takeAddedPhase(state: GameState, ended: Step): Step | undefined {
  const [next] = state.phasesAhead;
  if (next === undefined || !['draw', 'main1', 'end_combat', 'main2'].includes(ended)) return undefined;
  state.phasesAhead = state.phasesAhead.slice(1);
  return next;
}

/** CR 724.1. Whatever was being resolved is exiled with the rest of the stack. */
export function runEndTurn(world: World): void {
  const { state } = world;
  const stack = state.stack.map((id) => objectOf(state, id));
  state.triggers = [];
  state.phasesAhead = NOTHING;
  state.frames = [{ kind: 'to_cleanup' }];
  propose(
    world,
    stack.map((object) =>
      zoneChange('move', object, object.piece.kind === 'ability' ? 'nowhere' : 'exile', object.controller),
    ),
  );
}

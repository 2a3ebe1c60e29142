// The ways in which an action could be taken, for those who must know them although there is only one.

import type { Cost } from '../../language/ability.ts';
import type { Action } from '../decision/decision.ts';
import { activatable } from '../query/objects.ts';
import type { Seat } from '../state/ids.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { abilityProposals } from './activate.ts';
import { costOfProposal, methodValues, type Proposal, proposalProblem } from './announce.ts';
import { landPlays, wordsOfPlay } from './land.ts';
import { spellProposals } from './spell.ts';

export interface Method {
  /** As a `method` question offers it. */
  readonly value: string;
  readonly words: readonly string[];
  /** The name of the face that would be played; empty for an ability or a face-down spell. */
  readonly face: string;
  /** Before X and any effect that changes costs; null for a land. */
  readonly cost: Cost | null;
}

function methodsAmong(world: World, proposals: readonly Proposal[]): Method[] {
  const open = proposals.filter((proposal) => proposalProblem(world, proposal) === null);
  const values = methodValues(open);
  return open.map((proposal, index) => ({
    value: values[index] ?? '',
    words: proposal.words,
    face: proposal.spell?.base.name ?? '',
    cost: costOfProposal(proposal),
  }));
}

/** The action must be legal. */
export function methodsOf(world: World, seat: Seat, action: Action): Method[] {
  if (action.kind === 'pass') return [];
  if (action.kind === 'activate') {
    const ability = activatable(world, objectOf(world.state, action.source))[action.ability];
    return ability === undefined ? [] : methodsAmong(world, abilityProposals(world, seat, action.source, ability));
  }
  const card = objectOf(world.state, action.card);
  if (action.kind === 'cast') return methodsAmong(world, spellProposals(world, seat, card, null));
  return landPlays(world, seat, card, null).map((play) => {
    const words = wordsOfPlay(play);
    return { value: words.join(', '), words, face: play.face.base.name, cost: null };
  });
}

// CR 117.1: what a player with priority may do.
import { type Action, PASS, type PriorityDecision } from '../decision/decision.ts';
import { abilitiesOf, activatable, exists } from '../query/objects.ts';
import { abilityProposals, activationProblem } from '../stack/activate.ts';
import type { Proposal } from '../stack/announce.ts';
import { proposalProblem } from '../stack/announce.ts';
import { sourcesToTap } from '../stack/cost.ts';
import { hasLandFace, hasLandPlay, landProblem } from '../stack/land.ts';
import { isSorceryTime } from '../stack/permission.ts';
import { canCast } from '../stack/plain.ts';
import { castProblem, spellProposals } from '../stack/spell.ts';
import { isObject, MAX_SEATS, type ObjectId, type Seat } from '../state/ids.ts';
import { distinct } from '../state/lists.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { isVisibleTo } from '../view/visibility.ts';
import type { World } from '../world.ts';

const NO_SUCH_OBJECT = 'There is no such card or permanent.';

/** The hand, and the other zones only when something could allow playing from them. */
function cardsInReach(world: World, seat: Seat): readonly ObjectId[] {
  const { state } = world;
  const { hand } = playerOf(state, seat);
  const { rules, playable, altered } = world.board();
  if (rules.has('may_cast') || rules.has('may_play'))
    return [
      ...state.exile,
      ...state.command,
      ...state.players.flatMap((player) => [...player.hand, ...player.graveyard, ...player.library.slice(-1)]),
    ];
  return playable.length + altered.length === 0 ? hand : distinct([...hand, ...playable, ...altered]);
}

function addActivations(
  world: World,
  seat: Seat,
  sources: readonly ObjectId[],
  wantsMana: boolean,
  actions: Action[],
): void {
  for (const source of sources) {
    const object = objectOf(world.state, source);
    const { mana } = abilitiesOf(world, object);
    const abilities = activatable(world, object);
    for (let ability = 0; ability < abilities.length; ability++) {
      const isMana = mana.length > 0 && mana.some((each) => each === abilities[ability]);
      if (isMana === wantsMana && activationProblem(world, seat, object, ability) === null)
        actions.push({ kind: 'activate', source, ability });
    }
  }
}

function legalActions(world: World, seat: Seat): Action[] {
  const actions: Action[] = [PASS];
  const isLandTime = isSorceryTime(world.state, seat) && hasLandPlay(world, seat);
  for (const card of cardsInReach(world, seat)) {
    const object = objectOf(world.state, card);
    if (isLandTime && hasLandFace(object) && landProblem(world, seat, object) === null)
      actions.push({ kind: 'play', card });
    if (canCast(world, seat, object)) actions.push({ kind: 'cast', card });
  }
  addActivations(world, seat, world.board().activators[seat] ?? NOTHING, false, actions);
  return actions;
}

export function manaActions(world: World, seat: Seat): Action[] {
  const actions: Action[] = [];
  addActivations(world, seat, [...(world.board().controlled[seat] ?? NOTHING), ...world.outposts()], true, actions);
  return actions;
}

/** Passing and moving to another step change nothing, so the same decision serves until something does. */
export function priorityDecision(world: World, seat: Seat): PriorityDecision {
  const slot = isSorceryTime(world.state, seat) ? MAX_SEATS : seat;
  const known = world.offers[slot];
  if (known?.version === world.version) return known.decision;
  const decision: PriorityDecision = { kind: 'priority', seat, actions: legalActions(world, seat) };
  world.offers[slot] = { version: world.version, decision };
  return decision;
}

/** Why this player could not take this action if they had priority; null if they could. */
export function actionProblem(world: World, seat: Seat, action: Action): string | null {
  if (action.kind === 'pass') return null;
  const { state } = world;
  const id = action.kind === 'activate' ? action.source : action.card;
  const object = isObject(id) ? state.objects[id - MAX_SEATS] : undefined;
  const problem =
    object === undefined || !exists(world, id)
      ? NO_SUCH_OBJECT
      : action.kind === 'activate'
        ? activationProblem(world, seat, object, action.ability)
        : (action.kind === 'play' ? landProblem : castProblem)(world, seat, object);
  // The reason would tell what a hidden card is.
  return problem !== null && object !== undefined && !isVisibleTo(object, seat) ? NO_SUCH_OBJECT : problem;
}

/** What is on offer has been looked into already. */
function isLegal(world: World, seat: Seat, action: Action): boolean {
  const { decision } = world.state;
  const isOffered = decision?.kind === 'priority' && decision.seat === seat && decision.actions.includes(action);
  return isOffered || actionProblem(world, seat, action) === null;
}

export function previewPayment(world: World, seat: Seat, action: Action): ObjectId[] {
  if (action.kind === 'pass' || action.kind === 'play' || !isLegal(world, seat, action)) return [];
  const object = objectOf(world.state, action.kind === 'activate' ? action.source : action.card);
  const ability = action.kind === 'activate' ? activatable(world, object)[action.ability] : undefined;
  const proposals: readonly Proposal[] = ability
    ? abilityProposals(world, seat, object.id, ability)
    : spellProposals(world, seat, object, null);
  const first = proposals.find((proposal) => proposalProblem(world, proposal) === null);
  return first === undefined ? [] : sourcesToTap(world, first.billFor(0, NOTHING));
}

// CR 117.1: what a player with priority may do.
import { type Action, PASS, type PriorityDecision } from '../decision/decision.ts';
import { abilitiesOf, exists } from '../query/objects.ts';
import { abilityProposal, activationProblem } from '../stack/activate.ts';
import { sourcesToTap } from '../stack/cost.ts';
import {
  castProblem,
  isLand,
  isSorceryTime,
  landProblem,
  permittedMethods,
  spellProposal,
} from '../stack/permission.ts';
import { isObject, MAX_SEATS, type ObjectId, type Seat } from '../state/ids.ts';
import { NOTHING } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { isVisibleTo } from '../view/visibility.ts';
import type { World } from '../world.ts';

const NO_SUCH_OBJECT = 'There is no such card or permanent.';

function isPermission(kind: string): boolean {
  return kind === 'may_cast' || kind === 'may_play';
}

/** The hand, and the other zones only when something could allow playing from them. */
function cardsInReach(world: World, seat: Seat): readonly ObjectId[] {
  const { state } = world;
  const { hand } = playerOf(state, seat);
  const { classRules, memberRules } = world.board();
  const isGranted =
    classRules.some(({ active }) => isPermission(active.rule.rule)) ||
    (memberRules.size > 0 &&
      [...memberRules.values()].some((rules) => rules.some(({ rule }) => isPermission(rule.rule))));
  if (isGranted)
    return [
      ...state.exile,
      ...state.command,
      ...state.players.flatMap((player) => [...player.hand, ...player.graveyard, ...player.library.slice(-1)]),
    ];
  const outposts = world.outposts();
  return outposts.length === 0 ? hand : [...new Set([...hand, ...outposts])];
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
    const { activated, mana } = abilitiesOf(world, object);
    activated.forEach((each, ability) => {
      if (mana.includes(each) === wantsMana && activationProblem(world, seat, object, ability) === null)
        actions.push({ kind: 'activate', source, ability });
    });
  }
}

function legalActions(world: World, seat: Seat): Action[] {
  const actions: Action[] = [PASS];
  for (const card of cardsInReach(world, seat)) {
    const object = objectOf(world.state, card);
    const kind = isLand(object) ? 'play' : 'cast';
    if ((kind === 'play' ? landProblem : castProblem)(world, seat, object) === null) actions.push({ kind, card });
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

export function previewPayment(world: World, seat: Seat, action: Action): ObjectId[] {
  if (action.kind === 'pass' || action.kind === 'play' || actionProblem(world, seat, action) !== null) return [];
  const object = objectOf(world.state, action.kind === 'activate' ? action.source : action.card);
  const ability = action.kind === 'activate' ? abilitiesOf(world, object).activated[action.ability] : undefined;
  const proposal = ability
    ? abilityProposal(seat, object.id, ability)
    : spellProposal(world, seat, object, permittedMethods(world, seat, object)[0] ?? 'mana cost');
  return sourcesToTap(world, proposal.billFor(0));
}

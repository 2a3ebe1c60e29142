// CR 602, 605 and 606.
import type { ActivatedAbility, TriggeredAbility } from '../../language/ability.ts';
import { asking } from '../decision/ask.ts';
import { continuing, instructions } from '../effects/instructions.ts';
import { propose } from '../events/propose.ts';
import { withX } from '../mana/payment.ts';
import { holds } from '../query/evaluate.ts';
import { abilitiesOf, controllerOf, exists, isSummoningSick } from '../query/objects.ts';
import { hasRule, worksIn } from '../query/rules.ts';
import { BLANK } from '../state/characteristics.ts';
import { newEvent } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { addObject, editStatus, newPiece } from '../state/mutation.ts';
import { type GameObject, isUsedUp, type TargetGroup, USED_LOYALTY } from '../state/object.ts';
import { NOTHING, newScope, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { announce, finishPaying, type Proposal, proposalProblem, scopeOnStack } from './announce.ts';
import { beginPaying, costInstructions, manaOf } from './cost.ts';
import { isSorceryTime } from './permission.ts';
import type { Modes } from './targets.ts';

export function abilityProposal(seat: Seat, source: ObjectId, ability: ActivatedAbility): Proposal {
  const { tap = false, loyalty = 0, actions = NOTHING } = ability.cost;
  const mana = manaOf(ability.cost);
  return {
    instructions: ability,
    hasX: mana.x > 0,
    billFor: (x) => ({ scope: newScope(source, seat, x), mana: withX(mana, x), tap, loyalty, actions, spell: null }),
  };
}

export function activationProblem(world: World, seat: Seat, source: GameObject, index: number): string | null {
  const { activated } = abilitiesOf(world, source);
  const ability = activated[index];
  if (ability === undefined) return 'It has no such ability.';
  if (controllerOf(world, source) !== seat) return 'Only its controller can activate it.';
  if (!worksIn(source, ability.zone)) return 'That ability does not work where the card is.';
  const { tap, loyalty } = ability.cost;
  if ((ability.timing === 'sorcery' || loyalty !== undefined) && !isSorceryTime(world.state, seat)) {
    return 'It can be activated only in a main phase of your own turn, with the stack empty.';
  }
  if (loyalty !== undefined && source.history & USED_LOYALTY)
    return 'One of its loyalty abilities has been activated this turn.';
  if (ability.once_each_turn && isUsedUp(source, ability, activated.slice(0, index + 1)))
    return 'It can be activated only once each turn.';
  if (tap && (source.tapped || source.zone !== 'battlefield')) return 'It is already tapped.';
  if (tap && isSummoningSick(world, source)) return 'You have not controlled it since your turn began.';
  if (hasRule(world, source, 'cant_activate')) return 'An effect says that its abilities cannot be activated.';
  if (ability.only_if && !holds(world, ability.only_if, newScope(source.id, seat, 0)))
    return 'Its condition is not met.';
  return proposalProblem(world, abilityProposal(seat, source.id, ability));
}

/** An ability on the stack is an object with no characteristics but its text (CR 113.7). */
export function stackAbility(
  world: World,
  ability: ActivatedAbility | TriggeredAbility,
  modes: Modes,
  targets: readonly TargetGroup[],
  scope: Scope,
): Scope {
  const object = addObject(world, newPiece(world.state, 'ability', scope.controller, BLANK), 'stack');
  const own = scopeOnStack(scope, scope.source, object.id);
  own.since ||= object.timestamp;
  object.entry = { ability, modes, targets, scope: own };
  return own;
}

export function runActivate(world: World, { seat, source: id, ability: index }: FrameOf<'activate'>): void {
  const { state } = world;
  if (!exists(world, seat) || !exists(world, id)) return;
  const source = objectOf(state, id);
  const { activated, mana } = abilitiesOf(world, source);
  const ability = activated[index];
  if (ability === undefined || activationProblem(world, seat, source, index) !== null) return;
  const announcement = announce(asking(world, seat, id, null, true), abilityProposal(seat, id, ability));
  const { modes, targets, bill, picks } = announcement;

  const payment = beginPaying(world, bill, picks, id);
  if (ability.once_each_turn) editStatus(world, id).usedThisTurn = [...source.usedThisTurn, ability];
  if (ability.cost.loyalty !== undefined) editStatus(world, id).history |= USED_LOYALTY;
  if (!mana.includes(ability)) {
    const scope = stackAbility(world, ability, modes, targets, bill.scope);
    finishPaying(world, scope.entry, announcement, scope, payment);
    return;
  }
  // A mana ability does not use the stack (CR 605.3b).
  const activation = newEvent('activate', id, seat, NONE);
  activation.mode = 'mana';
  state.passes = 0;
  state.frames.push(continuing(costInstructions(bill, picks, instructions(modes.flat(), null, NONE)), bill.scope));
  propose(world, [...payment, activation]);
}

// CR 602, 605 and 606.
import type { ActivatedAbility, TriggeredAbility } from '../../language/ability.ts';
import type { ManaCost } from '../../language/mana.ts';
import { asking } from '../decision/ask.ts';
import { continuing, instructions } from '../effects/instructions.ts';
import { propose } from '../events/propose.ts';
import { withX } from '../mana/payment.ts';
import { spellingsOf } from '../mana/spelling.ts';
import { amountOf, holds } from '../query/evaluate.ts';
import { abilitiesOf, activatable, controllerOf, exists, isSummoningSick } from '../query/objects.ts';
import { hasRule, rulesOn, worksIn } from '../query/rules.ts';
import { isSpecialAction } from '../state/ability-set.ts';
import { BLANK } from '../state/characteristics.ts';
import { copyEvent, inManner, newEvent } from '../state/event.ts';
import type { FrameOf } from '../state/frame.ts';
import { NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { addObject, editStatus, newPiece } from '../state/mutation.ts';
import { type GameObject, isUsedUp, type TargetGroup, USED_LOYALTY } from '../state/object.ts';
import { NOTHING, newScope, type Scope } from '../state/scope.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { announce, chooseProposal, finishPaying, firstProblem, type Proposal, scopeOnStack } from './announce.ts';
import { beginPaying, costInstructions, manaOf, withLife } from './cost.ts';
import { noteModes } from './modes.ts';
import { isSorceryTime } from './permission.ts';
import type { Modes } from './targets.ts';

export function abilityProposals(world: World, seat: Seat, source: ObjectId, ability: ActivatedAbility): Proposal[] {
  const { tap = false, loyalty = 0 } = ability.cost;
  const discount = ability.discount === undefined ? 0 : amountOf(world, ability.discount, newScope(source, seat, 0));
  const reduced = (cost: ManaCost): ManaCost =>
    discount === 0 ? cost : { ...cost, generic: Math.max(0, cost.generic - discount) };
  return spellingsOf(manaOf(ability.cost)).map(({ mana, life, words }) => {
    const actions = withLife(ability.cost.actions ?? NOTHING, life);
    return {
      words,
      price: { mana, actions },
      instructions: ability,
      spell: null,
      readsTargets: false,
      billFor: (x) => ({
        scope: newScope(source, seat, x),
        mana: reduced(withX(mana, x)),
        tap,
        loyalty,
        actions,
        spell: null,
        aids: NOTHING,
        aided: NOTHING,
      }),
    };
  });
}

function isProhibited(world: World, source: GameObject, ability: ActivatedAbility): boolean {
  const bans = rulesOn(world, source, 'cant_be_activated');
  return (
    bans.length > 0 &&
    !isSpecialAction(ability) &&
    bans.some(({ rule }) => !rule.except_mana || !abilitiesOf(world, source).mana.includes(ability))
  );
}

export function activationProblem(world: World, seat: Seat, source: GameObject, index: number): string | null {
  const activated = activatable(world, source);
  // The reason would tell what a face-down permanent is.
  const ability = source.faceDown && controllerOf(world, source) !== seat ? undefined : activated[index];
  if (ability === undefined) return 'It has no such ability.';
  if (controllerOf(world, source) !== seat) return 'Only its controller can activate it.';
  if (!worksIn(source, ability.zone)) return 'That ability does not work where the card is.';
  const { tap, loyalty } = ability.cost;
  if (
    (ability.timing === 'sorcery' || (loyalty !== undefined && !hasRule(world, source, 'instant_loyalty'))) &&
    !isSorceryTime(world.state, seat)
  ) {
    return 'It can be activated only in a main phase of your own turn, with the stack empty.';
  }
  if (loyalty !== undefined && source.history & USED_LOYALTY)
    return 'One of its loyalty abilities has been activated this turn.';
  if (ability.limit !== undefined && isUsedUp(source, ability, activated.slice(0, index + 1)))
    return `It can be activated only once${ability.limit === 'once' ? '' : ' each turn'}.`;
  if (tap && (source.tapped || source.zone !== 'battlefield')) return 'It is already tapped.';
  if (tap && isSummoningSick(world, source)) return 'You have not controlled it since your turn began.';
  if (isProhibited(world, source, ability)) return 'An effect says that its abilities cannot be activated.';
  if (ability.only_if && !holds(world, ability.only_if, newScope(source.id, seat, 0)))
    return 'Its condition is not met.';
  return firstProblem(world, abilityProposals(world, seat, source.id, ability), 'It has no such ability.');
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
  noteModes(world, ability, modes, scope);
  return own;
}

export function runActivate(world: World, { seat, source: id, ability: index }: FrameOf<'activate'>): void {
  const { state } = world;
  if (!exists(world, seat) || !exists(world, id)) return;
  const source = objectOf(state, id);
  const { mana } = abilitiesOf(world, source);
  const ability = activatable(world, source)[index];
  if (ability === undefined || activationProblem(world, seat, source, index) !== null) return;
  const who = asking(world, seat, id, null, true);
  const proposal = chooseProposal(who, abilityProposals(world, seat, id, ability));
  if (proposal === undefined) return;
  const announcement = announce(who, proposal);
  const { modes, targets, bill, picks } = announcement;
  const payment = beginPaying(world, bill, picks, id).events;
  if (ability.limit !== undefined) editStatus(world, id).uses = [...source.uses, ability];
  if (ability.cost.loyalty !== undefined) editStatus(world, id).history |= USED_LOYALTY;
  if (!mana.includes(ability) && !isSpecialAction(ability)) {
    const scope = stackAbility(world, ability, modes, targets, bill.scope);
    finishPaying(world, scope.entry, announcement, scope, payment);
    return;
  }
  // Neither a mana ability nor a special action uses the stack (CR 116.1, 605.3b).
  const activation = isSpecialAction(ability) ? NOTHING : [inManner(newEvent('activate', id, seat, NONE), 'mana')];
  const paid = payment.map((event) =>
    event.kind === 'tap' && event.subject === id ? inManner(copyEvent(event), 'mana') : event,
  );
  state.passes = 0;
  state.frames.push(continuing(costInstructions(bill, picks, instructions(modes.flat(), null, NONE)), bill.scope));
  propose(world, [...paid, ...activation]);
}

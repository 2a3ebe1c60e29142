// CR 118 and 601.2f-h: whether a total cost can be paid, which objects pay it, and paying.
import type { Cost, CostAction } from '../../language/ability.ts';
import { type ManaCost, parseMana } from '../../language/mana.ts';
import { asking } from '../decision/ask.ts';
import { completion, type LinkedChoice, type Picks, selectLinked } from '../decision/linked.ts';
import { canDoInFull } from '../effects/doable.ts';
import { candidatesFor, choiceOf } from '../effects/operands.ts';
import { canPayMana, type Payer, planPayment, spendMana } from '../mana/payment.ts';
import { amountOf } from '../query/evaluate.ts';
import { abilitiesOf } from '../query/objects.ts';
import { hasRule } from '../query/rules.ts';
import { countOf } from '../state/counters.ts';
import { type GameEvent, labelled, newEvent } from '../state/event.ts';
import type { Instruction } from '../state/frame.ts';
import { type Entity, isObject, NONE, type ObjectId } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING, type Scope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';

/** A total cost, with X and every increase and reduction worked in. */
export interface Bill {
  readonly scope: Scope;
  readonly mana: ManaCost;
  readonly tap: boolean;
  readonly loyalty: number;
  readonly actions: readonly CostAction[];
  readonly spell: GameObject | null;
}

export const NO_MANA: ManaCost = { generic: 0, x: 0, pips: [] };

export const manaOf = memoised(({ mana }: Cost): ManaCost => (mana === undefined ? NO_MANA : parseMana(mana)));

function isPicked(action: CostAction): boolean {
  const choice = choiceOf(action);
  return choice !== null && choice.by !== 'random';
}

function usesUp(action: CostAction): boolean {
  return action.do === 'sacrifice' || action.do === 'discard' || action.do === 'move';
}

function actsOnSource(action: CostAction): boolean {
  return 'subject' in action && action.subject === 'this';
}

function payerOf(world: World, { scope, spell, tap, actions }: Bill, picks: Picks): Payer {
  const tapsSource = tap || actions.some((action) => action.do === 'tap' && actsOnSource(action));
  const tapped =
    picks.length === 0
      ? NOTHING
      : actions
          .filter(isPicked)
          .flatMap((action, index) => (action.do === 'tap' ? (picks[index] ?? NOTHING) : NOTHING));
  return { world, seat: scope.controller, spell, reserved: tapsSource ? [scope.source, ...tapped] : tapped };
}

/** One object cannot be used up twice or tapped twice, and a spell cannot pay for itself. */
function unavailable(bill: Bill, action: CostAction, earlier: Picks): Entity[] {
  const clashes = (other: CostAction): boolean => (usesUp(action) ? usesUp(other) : other.do === action.do);
  const taken = bill.actions
    .filter(isPicked)
    .flatMap((other, index) => (clashes(other) ? (earlier[index] ?? NOTHING) : NOTHING));
  const isSourceTaken =
    bill.spell !== null ||
    (action.do === 'tap' && bill.tap) ||
    bill.actions.some((other) => clashes(other) && actsOnSource(other));
  return isSourceTaken ? [bill.scope.source, ...taken] : taken;
}

function hasCountersFor(world: World, action: CostAction, id: Entity, scope: Scope): boolean {
  if (action.do !== 'remove_counters' || action.amount === 'all' || !isObject(id)) return true;
  const wanted = amountOf(world, action.amount, scope);
  return objectOf(world.state, id).counters.some(
    ({ counter, count }) => count >= wanted && (action.counter ?? counter) === counter,
  );
}

function linkedChoice(world: World, bill: Bill): LinkedChoice {
  const { scope } = bill;
  const makesMana = (id: Entity): number =>
    Number(isObject(id) && abilitiesOf(world, objectOf(world.state, id)).mana.length > 0);
  return {
    slots: bill.actions.filter(isPicked).map((action) => (earlier) => {
      const choice = choiceOf(action);
      const { options, min, max } = choice
        ? candidatesFor(world, action, choice, scope.controller, scope)
        : { options: [], min: 0, max: 0 };
      const taken = unavailable(bill, action, earlier);
      const free = options.filter((id) => !taken.includes(id) && hasCountersFor(world, action, id, scope));
      return { options: action.do === 'tap' ? free.sort((a, b) => makesMana(a) - makesMana(b)) : free, min, max };
    }),
    accepts: (picks) => canPayMana(payerOf(world, bill, picks), bill.mana),
  };
}

function canDoActions(world: World, bill: Bill): boolean {
  const { scope, actions, spell } = bill;
  const player = playerOf(world.state, scope.controller);
  const life = actions.reduce(
    (sum, action) => sum + (action.do === 'lose_life' ? amountOf(world, action.amount, scope) : 0),
    0,
  );
  if (life > 0 && life > player.life) return false;
  return actions.every((action) => {
    const choice = choiceOf(action);
    if (choice?.by !== 'random') return isPicked(action) || canDoInFull(world, action, scope.controller, scope);
    const { options, min } = candidatesFor(world, action, choice, scope.controller, scope);
    return options.filter((id) => id !== spell?.id).length >= min;
  });
}

export function billProblem(world: World, bill: Bill): string | null {
  const { loyalty, scope, actions } = bill;
  if (loyalty < 0 && countOf(objectOf(world.state, scope.source).counters, 'loyalty') < -loyalty)
    return 'It has too little loyalty.';
  if (loyalty > 0 && hasRule(world, objectOf(world.state, scope.source), 'cant_get_counters'))
    return 'It cannot get loyalty counters.';
  if (!canPayMana(payerOf(world, bill, NOTHING), bill.mana)) return 'You do not have the mana for it.';
  if (actions.length === 0) return null;
  const isPayable =
    canDoActions(world, bill) && (!actions.some(isPicked) || completion(linkedChoice(world, bill)) !== null);
  return isPayable ? null : 'The part of its cost that is not mana cannot be paid.';
}

export function choosePayment(world: World, bill: Bill, cancellable: boolean): Picks {
  const picked = bill.actions.filter(isPicked);
  if (picked.length === 0) return NOTHING;
  const { controller, source } = bill.scope;
  return selectLinked(
    (slot) => asking(world, controller, source, picked[slot] ?? null, cancellable),
    'cost',
    linkedChoice(world, bill),
  );
}

export function sourcesToTap(world: World, bill: Bill): ObjectId[] {
  const sources = (planPayment(payerOf(world, bill, NOTHING), bill.mana) ?? []).map(({ use }) => use.source);
  return [...new Set(sources.filter(({ pooled }) => pooled < 0).map(({ id }) => id))];
}

/** Spends the mana. Returns the events that tap and change loyalty, which the caller proposes. */
export function beginPaying(world: World, bill: Bill, picks: Picks, cause: ObjectId = NONE): GameEvent[] {
  const { source, controller } = bill.scope;
  const events = spendMana(payerOf(world, bill, picks), bill.mana);
  if (bill.tap) events.push(newEvent('tap', source, controller, cause));
  if (bill.loyalty !== 0) {
    const kind = bill.loyalty > 0 ? 'put_counters' : 'remove_counters';
    events.push(labelled(newEvent(kind, source, controller, cause, Math.abs(bill.loyalty)), 'loyalty'));
  }
  return events;
}

/** The rest of the cost, as instructions in front of `next`. */
export function costInstructions({ actions }: Bill, picks: Picks, next: Instruction | null): Instruction | null {
  const picked = actions.filter(isPicked);
  return actions.reduceRight<Instruction | null>(
    (rest, effect) => ({ effect, actor: NONE, each: NONE, picks: picks[picked.indexOf(effect)] ?? null, next: rest }),
    next,
  );
}

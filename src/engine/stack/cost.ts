// CR 118 and 601.2f-h: whether a total cost can be paid, which objects pay it, and paying.

import type { Cost, CostAction } from '../../language/ability.ts';
import { ANY_COLOR, type ManaCost, parseMana } from '../../language/mana.ts';
import { hasWord } from '../../language/nodes.ts';
import { COLORS } from '../../language/vocabulary.ts';
import type { Asking } from '../decision/ask.ts';
import { asking, group, Refusal, select } from '../decision/ask.ts';
import type { SelectGroup } from '../decision/decision.ts';
import { completion, type LinkedChoice, type Picks, selectLinked } from '../decision/linked.ts';
import { canDoInFull, hasCountersFor } from '../effects/doable.ts';
import { candidatesFor, choiceOf } from '../effects/operands.ts';
import type { Aid } from '../mana/aid.ts';
import { aidEvents, remainders } from '../mana/aid.ts';
import type { Spending } from '../mana/payment.ts';
import { canPayMana, type Payer, planPayment, spendMana } from '../mana/payment.ts';
import { amountOf } from '../query/evaluate.ts';
import { abilitiesOf, characteristicsOf } from '../query/objects.ts';
import { hasRule } from '../query/rules.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import { countOf } from '../state/counters.ts';
import { detailed, inManner, newEvent } from '../state/event.ts';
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
  /** What could stand in for some of the mana; and once that is settled, what does. */
  readonly aids: readonly Aid[];
  readonly aided: readonly Aid[];
}

export const NO_MANA: ManaCost = { generic: 0, x: 0, pips: [] };

export const manaOf = memoised(({ mana }: Cost): ManaCost => (mana === undefined ? NO_MANA : parseMana(mana)));

export function withLife(actions: readonly CostAction[], life: number): readonly CostAction[] {
  return life === 0 ? actions : [...actions, { do: 'lose_life', amount: life }];
}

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

function lifeIn(world: World, actions: readonly CostAction[], scope: Scope): number {
  return actions.reduce(
    (sum, action) => sum + (action.do === 'lose_life' ? amountOf(world, action.amount, scope) : 0),
    0,
  );
}

function payerOf(world: World, { scope, spell, tap, actions, aids, aided }: Bill, picks: Picks): Payer {
  const { source, controller: seat } = scope;
  const activated = spell === null ? objectOf(world.state, source) : null;
  if (!tap && actions.length + aided.length === 0)
    return { world, seat, spell, reserved: NOTHING, kept: spell ? NOTHING : [source], activated, aids };
  const tapsSource = tap || actions.some((action) => action.do === 'tap' && actsOnSource(action));
  const picked = (test: (action: CostAction) => boolean): Entity[] =>
    actions.filter(isPicked).flatMap((action, index) => (test(action) ? (picks[index] ?? NOTHING) : NOTHING));
  const reserved = [
    ...(tapsSource ? [source] : NOTHING),
    ...picked((action) => action.do === 'tap'),
    ...aided.map(({ id }) => id),
  ];
  const gone = picked(usesUp);
  return {
    world,
    seat,
    spell,
    reserved,
    kept: [source, ...picks.flat()],
    activated,
    aids: aids.filter(({ id, how }) => how === 'tap' || !gone.includes(id)),
    life: lifeIn(world, actions, scope),
  };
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

function powerOf(world: World, id: Entity): number {
  return characteristicsOf(world, objectOf(world.state, id)).power;
}

/** The strongest come first, and no fewer than it takes of those can be picked. */
function byPower(world: World, options: readonly Entity[], wanted: number): SelectGroup {
  const ranked = options.toSorted((a, b) => powerOf(world, b) - powerOf(world, a));
  let left = wanted;
  const needed = ranked.findIndex((id) => {
    left -= powerOf(world, id);
    return left <= 0;
  });
  return { options: ranked, min: needed < 0 ? ranked.length + 1 : needed + 1, max: ranked.length };
}

function hasPower(world: World, action: CostAction, picked: readonly Entity[]): boolean {
  const wanted = choiceOf(action)?.total_power;
  return wanted === undefined || picked.reduce((sum, id) => sum + powerOf(world, id), 0) >= wanted;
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
      const free = options.filter((id) => !taken.includes(id) && hasCountersFor(world, action, [id], scope));
      if (choice?.total_power !== undefined) return byPower(world, free, choice.total_power);
      return { options: action.do === 'tap' ? free.sort((a, b) => makesMana(a) - makesMana(b)) : free, min, max };
    }),
    accepts: (picks) =>
      bill.actions.filter(isPicked).every((action, index) => hasPower(world, action, picks[index] ?? NOTHING)) &&
      canPayMana(payerOf(world, bill, picks), bill.mana),
  };
}

function canDoActions(world: World, bill: Bill): boolean {
  const { scope, actions, spell } = bill;
  const player = playerOf(world.state, scope.controller);
  const life = lifeIn(world, actions, scope);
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

/** The bill that is left once the player has picked what to tap or exile in place of mana. */
export function chooseAid(who: Asking, bill: Bill, picks: Picks): Bill {
  if (bill.aids.length === 0) return bill;
  const { world } = who;
  const payer = payerOf(world, bill, picks);
  const plan = planPayment(payer, bill.mana) ?? NOTHING;
  const needed = plan.filter(({ use }) => use.option.by === 'aid').map(({ use }) => use.source.id);
  const others = payer.aids.filter(
    (aid) => !needed.includes(aid.id) && !payer.reserved.includes(aid.id) && remainders(bill.mana, [aid]).length > 0,
  );
  const options = [...needed, ...others.map(({ id }) => id)];
  const picked = select(who, 'help', group(options, needed.length, bill.mana.generic + bill.mana.pips.length));
  const aided = bill.aids.filter(({ id }) => picked.includes(id));
  const rest = remainders(bill.mana, aided).map((mana): Bill => ({ ...bill, mana, aids: NOTHING, aided }));
  const payable = rest.find((each) => canPayMana(payerOf(world, each, picks), each.mana));
  if (payable === undefined) throw new Refusal('With those, the rest of the cost could not be paid exactly.');
  return payable;
}

const countsColors = memoised(({ meanings }: AbilitySet): boolean => hasWord(meanings, 'colors_spent'));

/** Every set of colours, as pips, the largest first. */
const PALETTES: readonly (readonly number[])[] = Array.from({ length: ANY_COLOR + 1 }, (_, mask) =>
  COLORS.map((_, index) => mask & (1 << index)).filter((pip) => pip !== 0),
).sort((a, b) => b.length - a.length);

/** A spell that counts the colours spent on it gets as many as can be, and from the pool alone if that is enough. */
export function withMostColors(world: World, bill: Bill, picks: Picks): Bill {
  if (bill.spell === null || !countsColors(bill.spell.base.abilities)) return bill;
  const payer = payerOf(world, bill, picks);
  const pool: Payer = { ...payer, reserved: world.board().controlled[payer.seat] ?? NOTHING };
  const from = canPayMana(pool, bill.mana) ? pool : payer;
  const { generic, pips } = bill.mana;
  const costs = PALETTES.filter((extra) => extra.length <= generic && !extra.some((pip) => pips.includes(pip))).map(
    (extra) => ({ generic: generic - extra.length, x: 0, pips: [...pips, ...extra] }),
  );
  return { ...bill, mana: costs.find((cost) => canPayMana(from, cost)) ?? bill.mana };
}

export function sourcesToTap(world: World, bill: Bill): ObjectId[] {
  const sources = (planPayment(payerOf(world, bill, NOTHING), bill.mana) ?? []).map(({ use }) => use.source);
  return [...new Set(sources.filter(({ pooled }) => pooled < 0).map(({ id }) => id))];
}

/** Spends the mana. Returns the events that tap and change loyalty, which the caller proposes. */
export function beginPaying(world: World, bill: Bill, picks: Picks, cause: ObjectId = NONE): Spending {
  const { source, controller } = bill.scope;
  const spending = spendMana(payerOf(world, bill, picks), bill.mana);
  const { events } = spending;
  if (bill.aided.length > 0) events.push(...aidEvents(world, controller, bill.aided));
  if (bill.tap) events.push(newEvent('tap', source, controller, cause));
  if (bill.loyalty !== 0) {
    const kind = bill.loyalty > 0 ? 'put_counters' : 'remove_counters';
    events.push(
      inManner(detailed(newEvent(kind, source, controller, cause, Math.abs(bill.loyalty)), 'loyalty'), 'cost'),
    );
  }
  return spending;
}

/** The rest of the cost, as instructions in front of `next`. "Sacrifice this and a land" is one action. */
export function costInstructions({ actions, scope }: Bill, picks: Picks, next: Instruction | null): Instruction | null {
  const picked = actions.filter(isPicked);
  const victimsOf = (action: CostAction): readonly Entity[] | null =>
    action.do !== 'sacrifice' || action.as !== undefined
      ? null
      : actsOnSource(action)
        ? [scope.source]
        : (picks[picked.indexOf(action)] ?? null);
  return actions.reduceRight<Instruction | null>((rest, effect, index) => {
    const later = actions[index + 1];
    const [own, others] = [victimsOf(effect), later && victimsOf(later)];
    if (own && others && rest)
      return { effect, actor: NONE, each: NONE, picks: own.concat(rest.picks ?? others), next: rest.next };
    return { effect, actor: NONE, each: NONE, picks: picks[picked.indexOf(effect)] ?? null, next: rest };
  }, next);
}

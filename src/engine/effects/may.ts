// "You may", "if you do" and "unless" (CR 118.12). What counts is the choice, not what then comes of it.
import type { Effect, EffectOf } from '../../language/ability.ts';
import type { ManaCost } from '../../language/mana.ts';
import { parseMana } from '../../language/mana.ts';
import { type Asking, asking, chooseOptions, chooseX, confirm, group, select } from '../decision/ask.ts';
import type { SelectGroup } from '../decision/decision.ts';
import { affordableX, canPayMana, plainPayer, spendMana, withX } from '../mana/payment.ts';
import { MOST_MANA } from '../mana/production.ts';
import { amountOf, membersOf } from '../query/evaluate.ts';
import { canPlayNow } from '../stack/land.ts';
import type { GameEvent } from '../state/event.ts';
import type { Instruction } from '../state/frame.ts';
import { type Entity, NONE, type Seat } from '../state/ids.ts';
import { causeOf, copyScope, NOTHING, type Scope, withEach } from '../state/scope.ts';
import { sharesOfEach } from '../state/shares.ts';
import type { World } from '../world.ts';
import { canDoInFull, hasCountersFor } from './doable.ts';
import { instructions } from './instructions.ts';
import { actable, candidatesFor, choiceOf, playersIn, subjectOf, whoOf } from './operands.ts';
import { jointAction, jointOptions, jointPenalty, withEmptyShares } from './replies.ts';

interface Acceptance {
  readonly picks: readonly Entity[] | null;
  readonly x: number | null;
}

const PLAIN_YES: Acceptance = { picks: null, x: null };

function priceOf(world: World, { mana, amount = 1 }: EffectOf<'pay'>, scope: Scope): ManaCost {
  const { generic, x, pips } = parseMana(mana);
  const times = amountOf(world, amount, scope);
  return { generic: generic * times, x, pips: Array.from({ length: Math.min(times, MOST_MANA) }, () => pips).flat() };
}

function offerPayment(who: Asking, payment: EffectOf<'pay'>, scope: Scope): Acceptance | null {
  const { world, seat } = who;
  const cost = priceOf(world, payment, scope);
  const payer = plainPayer(world, seat);
  if (!canPayMana(payer, withX(cost, 0)) || !confirm(who, 'may')) return null;
  return {
    picks: null,
    x:
      cost.x === 0
        ? scope.x
        : chooseX(
            who,
            affordableX((x) => canPayMana(payer, withX(cost, x))),
          ),
  };
}

/** An effect that needs a pick is one question, in which picking nothing declines. Not so a search, which may fail. */
function picking(who: Asking, from: SelectGroup): Acceptance | null {
  const picks = select(who, 'effect', from, true);
  return picks.length > 0 ? { picks, x: null } : null;
}

function offer(world: World, first: Effect, rest: readonly Effect[], seat: Seat, scope: Scope): Acceptance | null {
  const who = asking(world, seat, causeOf(scope), first);
  if (first.do === 'pay')
    return rest.every((part) => canDoInFull(world, part, seat, scope)) ? offerPayment(who, first, scope) : null;
  if (whoOf(first) !== undefined) return confirm(who, 'may') ? PLAIN_YES : null;
  if (!canDoInFull(world, first, seat, scope)) return null;
  const isPlayable = (card: Entity): boolean =>
    (first.do !== 'cast' && first.do !== 'play') || canPlayNow(world, seat, card, { effect: first, scope });
  const choice = choiceOf(first);
  if (choice !== null && choice.by === undefined) {
    const { options, min, max } = candidatesFor(world, first, choice, seat, scope);
    return picking(
      who,
      group(
        options.filter((each) => isPlayable(each) && hasCountersFor(world, first, [each], scope)),
        min,
        max,
      ),
    );
  }
  const subject = choice === null ? subjectOf(first) : undefined;
  const about =
    subject === undefined ? NOTHING : actable(world, first, seat, membersOf(world, subject, scope, seat), scope);
  if (about.length > 0 && !about.some(isPlayable)) return null;
  return confirm(who, 'may', about) ? PLAIN_YES : null;
}

export interface MayOutcome {
  readonly todo: Instruction | null;
  readonly scope: Scope;
  readonly events: readonly GameEvent[];
}

/** Stands in the list of instructions for "when you do", so that it triggers after the action and sees its results. */
function reflexive(effects: readonly Effect[] | undefined): readonly Effect[] {
  return effects === undefined ? NOTHING : [{ do: 'reflexive', effects }];
}

export function may(world: World, effect: EffectOf<'may'>, instruction: Instruction, scope: Scope): MayOutcome {
  const [first, ...rest] = effect.effects;
  const seats =
    effect.who === undefined
      ? [instruction.actor === NONE ? scope.controller : instruction.actor]
      : playersIn(world, effect.who, scope);
  const replies = seats.map((seat) => {
    const own = sharesOfEach(effect.who === undefined ? scope : withEach(scope, seat));
    return { seat, each: own.each, accepted: first === undefined ? null : offer(world, first, rest, seat, own) };
  });
  // A player who has left the game pays nothing (CR 800.4f).
  const isAbsent = effect.who !== undefined && seats.length === 0 && membersOf(world, effect.who, scope).length > 0;
  let todo = isAbsent ? instructions(effect.otherwise, instruction.next, scope.each) : instruction.next;
  const takers = replies.flatMap(({ seat, accepted }) => (accepted ? [{ seat, picks: accepted.picks }] : []));
  const decliners = replies.flatMap(({ seat, accepted }) => (accepted ? [] : [seat]));
  const offered = withEmptyShares(effect, seats, scope);
  const action = jointAction(effect, takers, offered);
  const penalty = jointPenalty(effect, decliners, action?.scope ?? offered);
  // "If they don't" is a later sentence, so all who accept go before any who decline (CR 118.12a, 608.2e).
  if (penalty) todo = instructions(penalty.effects, todo, scope.each);
  else
    for (const { each, accepted } of replies.toReversed())
      if (accepted === null) todo = instructions(effect.otherwise, todo, each);
  const after = copyScope((penalty ?? action)?.scope ?? offered);
  const events: GameEvent[] = [];
  for (const { seat, each, accepted } of replies.toReversed()) {
    if (accepted === null || first === undefined) continue;
    todo = instructions([...(effect.if_done ?? NOTHING), ...reflexive(effect.when_done)], todo, each);
    for (const later of rest.toReversed())
      todo = { effect: later, actor: first.do === 'pay' ? seat : NONE, each, picks: null, next: todo };
    if (first.do === 'pay') {
      after.x = accepted.x ?? after.x;
      events.push(
        ...spendMana(plainPayer(world, seat), withX(priceOf(world, first, withEach(scope, each)), after.x)).events,
      );
    } else if (!action) todo = { effect: first, actor: seat, each, picks: accepted.picks, next: todo };
  }
  return { todo: instructions(action?.effects, todo, scope.each), scope: after, events };
}

/** Each player picks in turn, and then each does what they picked. */
export function either(
  world: World,
  effect: EffectOf<'either'>,
  instruction: Instruction,
  scope: Scope,
): Pick<MayOutcome, 'todo' | 'scope'> {
  const seats =
    effect.who === undefined
      ? [instruction.actor === NONE ? scope.controller : instruction.actor]
      : playersIn(world, effect.who, scope);
  const picked = seats.map((seat) => {
    const own = effect.who === undefined ? scope : withEach(scope, seat);
    const all = effect.options.map((effects, index) => ({ value: String(index + 1), effects }));
    const open = all.filter(({ effects: [first] }) => first === undefined || canDoInFull(world, first, seat, own));
    const [option] = chooseOptions(asking(world, seat, causeOf(scope), effect), 'mode', open, 1, 1);
    return { seat, each: own.each, effects: option?.effects ?? NOTHING };
  });
  const joint = jointOptions(picked, scope);
  if (joint) return { todo: instructions(joint.effects, instruction.next, scope.each), scope: joint.scope };
  const todo = picked.reduceRight<Instruction | null>((next, { seat, each, effects: [first, ...rest] }) => {
    return first === undefined
      ? next
      : { effect: first, actor: seat, each, picks: null, next: instructions(rest, next, each) };
  }, instruction.next);
  return { todo, scope };
}

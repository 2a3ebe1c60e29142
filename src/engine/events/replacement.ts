// CR 616: choosing one replacement effect, and what it makes of an event.
import type { Arrival, CostAction, Replacement } from '../../language/ability.ts';
import { type Asking, asking, chooseOptions, confirm, group, select } from '../decision/ask.ts';
import { canDoInFull } from '../effects/doable.ts';
import { continuing, effectsFrame } from '../effects/instructions.ts';
import { candidatesFor, choiceOf } from '../effects/operands.ts';
import type { Replacer } from '../layers/board.ts';
import { amountOf, membersOf, selected } from '../query/evaluate.ts';
import { controllerOf, copiableValuesOf, playerBehind } from '../query/objects.ts';
import { standIn } from '../query/players.ts';
import type { Characteristics, Draft } from '../state/characteristics.ts';
import { copyEvent, type GameEvent, inManner, newEvent } from '../state/event.ts';
import type { Frame, Instruction } from '../state/frame.ts';
import { NONE, type Seat } from '../state/ids.ts';
import { editStatus, endLasting, setLasting } from '../state/mutation.ts';
import { copyScope, NOTHING, type Scope } from '../state/scope.ts';
import { objectOf, playerOf } from '../state/state.ts';
import { record } from '../view/log.ts';
import type { World } from '../world.ts';
import { isUnpreventable, withOccasion } from './applicable.ts';
import { arriving, enteringUnder, sentTo } from './placement.ts';
import { isPossible } from './possible.ts';

export interface Replaced {
  /** What is left of the event: nothing, itself, or its two halves. */
  readonly events: readonly GameEvent[];
  readonly first: readonly Frame[];
  readonly instead: readonly Frame[];
}

function affectedPlayer(world: World, event: GameEvent): Seat {
  if (event.to === 'battlefield') return enteringUnder(event);
  return standIn(world.state, event.subject === NONE ? event.player : playerBehind(world, event.subject));
}

/** CR 616.1b-e */
function rank({ replacement: { enters } }: Replacer): number {
  return enters?.controller !== undefined ? 0 : enters?.copy !== undefined ? 1 : enters?.transformed ? 2 : 3;
}

/** Entering tapped and entering with counters come out the same in any order. */
function isOrderless(replacer: Replacer): boolean {
  const { enters, instead, move } = replacer.replacement;
  return enters !== undefined && rank(replacer) === 3 && instead === undefined && move === undefined;
}

function isChoiceOnEntering({ replacement: { first }, scope }: Replacer, { to, subject }: GameEvent): boolean {
  return (
    to === 'battlefield' && scope.source === subject && (first?.every((effect) => effect.do === 'choose') ?? false)
  );
}

export function chooseReplacer(world: World, event: GameEvent, candidates: readonly Replacer[]): Replacer | undefined {
  const best = Math.min(...candidates.map(rank));
  const eligible = candidates.filter((replacer) => rank(replacer) === best);
  // What is chosen as it enters is chosen before anything can read it (CR 614.12a).
  const choosing = eligible.find((replacer) => isChoiceOnEntering(replacer, event));
  if (choosing !== undefined) return choosing;
  if (eligible.length === 1 || eligible.every(isOrderless)) return eligible[0];
  const options = eligible.map(({ scope }, index) => ({ value: String(index), source: scope.source }));
  const [chosen] = chooseOptions(asking(world, affectedPlayer(world, event)), 'replacement', options, 1, 1);
  return eligible[Number(chosen?.value)];
}

/** The values to enter with when they are a choice; null if that is declined or impossible; otherwise undefined. */
function chooseCopy(
  who: Asking,
  { copy }: Arrival,
  isOptional: boolean,
  scope: Scope,
): Characteristics | null | undefined {
  if (copy === undefined || typeof copy === 'string' || !('choose' in copy)) return undefined;
  const { world } = who;
  const [original] = select(who, 'copy', group(selected(world, copy.choose, scope), 1), isOptional);
  return original === undefined ? null : copiableValuesOf(world, objectOf(world.state, original));
}

/** Takes from a shield or a one-time effect, and returns how much of `wanted` it could still handle (CR 615.7). */
function wearDown(world: World, { floating }: Replacer, wanted: number): number {
  if (floating === null) return wanted;
  const used = Math.min(wanted, floating.shield ?? wanted);
  const shield = floating.shield === null ? null : floating.shield - used;
  if (floating.once || shield === 0) endLasting(world, (lasting) => lasting === floating);
  else if (shield !== null)
    setLasting(
      world,
      world.state.lasting.map((each) => (each === floating ? { ...floating, shield } : each)),
    );
  return used;
}

function changeDamage(world: World, replacer: Replacer, event: Draft<GameEvent>, scope: Scope): GameEvent[] {
  const { prevent, redirect } = replacer.replacement;
  const recipient = redirect === undefined ? NONE : (membersOf(world, redirect, scope)[0] ?? NONE);
  const redirected = copyEvent(event);
  redirected.subject = recipient;
  // CR 615.12 and 614.9
  if (redirect === undefined ? isUnpreventable(world, event) : recipient === NONE || !isPossible(world, redirected))
    return [event];
  const wanted =
    prevent === undefined || prevent === 'all' ? event.amount : Math.max(0, amountOf(world, prevent, scope));
  const taken = wearDown(world, replacer, Math.min(event.amount, wanted));
  redirected.amount = taken;
  event.amount -= taken;
  if (redirect !== undefined) return [event, redirected];
  if (world.log !== null) record(world, [newEvent('prevent', event.subject, NONE, event.source, taken)]);
  return [event];
}

function changeMove(
  world: World,
  { move, enters }: Replacement,
  event: Draft<GameEvent>,
  scope: Scope,
  copy?: Characteristics | null,
): void {
  if (move !== undefined) {
    event.placement = { ...sentTo(event.placement, move), diverted: event.placement.diverted || move.to !== event.to };
    event.to = move.to;
  }
  if (enters !== undefined) {
    event.placement = arriving(
      world,
      event.placement,
      enters,
      objectOf(world.state, event.subject).piece.owner,
      scope,
      copy,
    );
  }
}

/** A card that goes somewhere else is not drawn, so the draw becomes a plain move. False if there is no card. */
function takeTopCard(world: World, draw: Draft<GameEvent>): boolean {
  draw.kind = 'move';
  draw.subject = playerOf(world.state, draw.player).library.at(-1) ?? NONE;
  draw.from = 'library';
  draw.to = 'hand';
  return draw.subject !== NONE;
}

/** The payment, if the player can and will make it. */
function offerToAvoid(asked: Asking, effect: CostAction, scope: Scope): Instruction | null {
  const { world, seat } = asked;
  if (!canDoInFull(world, effect, seat, scope)) return null;
  const who = { ...asked, effect };
  const choice = choiceOf(effect);
  const instruction = { effect, actor: seat, each: scope.each, picks: null, next: null };
  if (choice === null || choice.by !== undefined) return confirm(who, 'may') ? instruction : null;
  const { options, min, max } = candidatesFor(world, effect, choice, seat, scope);
  const picks = select(who, 'effect', group(options, min, max), true);
  return picks.length > 0 ? { ...instruction, picks } : null;
}

/** CR 701.19a */
function regenerate(world: World, { subject }: GameEvent): GameEvent[] {
  const permanent = editStatus(world, subject);
  permanent.damage = 0;
  if (permanent.combat !== null)
    permanent.combat = { ...permanent.combat, role: 'removed', attacking: NONE, blocking: NOTHING };
  return [inManner(newEvent('tap', subject, controllerOf(world, permanent), NONE), 'result')];
}

export function applyReplacer(world: World, replacer: Replacer, original: GameEvent): Replaced {
  const { replacement, instance } = replacer;
  const { optional = false, enters, amount, first, instead } = replacement;
  const event = copyEvent(original);
  event.applied = [...original.applied, { replacement, source: replacer.scope.source, instance }];
  const scope = copyScope(withOccasion(replacer.scope, original));
  scope.applied = event.applied;

  const who = asking(world, standIn(world.state, scope.controller), scope.source);
  const payment = replacement.unless && offerToAvoid(who, replacement.unless, scope);
  if (payment) return { events: [event], first: [continuing(payment, scope)], instead: NOTHING };
  const copy = enters && chooseCopy(who, enters, optional, scope);
  const isDeclined =
    copy === undefined ? optional && !confirm(who, 'replacement', scope.occasion?.subjects) : copy === null && optional;
  if (isDeclined) return { events: [event], first: NOTHING, instead: NOTHING };

  const frames = {
    first: first === undefined ? NOTHING : [effectsFrame(first, scope)],
    instead: instead === undefined ? NOTHING : [effectsFrame(instead, scope)],
  };
  if (amount !== undefined) event.amount = amountOf(world, amount, scope);
  if (replacement.prevent !== undefined || replacement.redirect !== undefined) {
    return { events: changeDamage(world, replacer, event, scope), ...frames };
  }
  wearDown(world, replacer, 0);
  if (replacement.regenerate) return { events: regenerate(world, event), ...frames };
  if (event.kind === 'draw' && replacement.move !== undefined && !takeTopCard(world, event))
    return { events: NOTHING, ...frames };
  changeMove(world, replacement, event, scope, copy);
  return { events: instead === undefined ? [event] : NOTHING, ...frames };
}

// CR 305.1-2, 307.1 and 601.3: whether a player may play a card, and what it would cost.
import type { EffectOf } from '../../language/ability.ts';
import { batch } from '../events/commit.ts';
import { zoneChange } from '../events/placement.ts';
import { withX } from '../mana/payment.ts';
import { amountOf } from '../query/evaluate.ts';
import { exists } from '../query/objects.ts';
import { rulesOn } from '../query/rules.ts';
import { INSTANT, LAND } from '../state/characteristics.ts';
import type { Frame, Method } from '../state/frame.ts';
import { type Entity, isObject, type Seat } from '../state/ids.ts';
import { editPlayer } from '../state/mutation.ts';
import { copyObject, type GameObject } from '../state/object.ts';
import { NOTHING, newScope } from '../state/scope.ts';
import { type GameState, objectOf, playerOf } from '../state/state.ts';
import { taxOn } from '../variants/commander.ts';
import type { World } from '../world.ts';
import { type Proposal, proposalProblem } from './announce.ts';
import { type Bill, manaOf, NO_MANA } from './cost.ts';
import { instructionsOfSpell } from './modes.ts';

const NORMALLY: readonly Method[] = ['mana cost'];

export function isSorceryTime(state: GameState, seat: Seat): boolean {
  return state.active === seat && state.stack.length === 0 && (state.step === 'main1' || state.step === 'main2');
}

export function isLand(card: GameObject): boolean {
  return (card.base.types & LAND) !== 0;
}

/** The ways in which rules and effects let this player play it from where it is. */
export function permittedMethods(world: World, seat: Seat, card: GameObject): readonly Method[] {
  if (card.piece.kind !== 'card' || card.zone === 'battlefield' || card.zone === 'stack') return NOTHING;
  const own = (card.zone === 'hand' || card.zone === 'command') && card.piece.owner === seat ? NORMALLY : NOTHING;
  const mayPlay = rulesOn(world, card, 'may_play');
  const mayCast = isLand(card) ? NOTHING : rulesOn(world, card, 'may_cast');
  if (mayPlay.length + mayCast.length === 0) return own;
  const granted = [...mayPlay, ...mayCast]
    .filter(({ scope }) => scope.controller === seat)
    .map(({ rule }): Method => (rule.free ? 'free' : 'mana cost'));
  return [...new Set([...granted, ...own])].sort();
}

/** The card as the spell that it would be (CR 601.2a). */
function asSpell(card: GameObject, seat: Seat, x: number): GameObject {
  const spell = copyObject(card);
  spell.zone = 'stack';
  spell.controller = seat;
  spell.x = x;
  return spell;
}

/** CR 601.2f */
function billOf(world: World, seat: Seat, card: GameObject, method: Method, x: number): Bill {
  const spell = asSpell(card, seat, x);
  const { cost, abilities } = card.base;
  let mana = method === 'free' || cost === null ? NO_MANA : withX(cost, x);
  let extra = taxOn(world.state, card);
  for (const additional of abilities.additionalCosts) {
    const more = withX(manaOf(additional), x);
    mana = { generic: mana.generic + more.generic, x: 0, pips: [...mana.pips, ...more.pips] };
  }
  for (const { rule, scope } of rulesOn(world, spell, 'cost_change')) extra += amountOf(world, rule.generic, scope);
  if (extra !== 0) mana = { generic: Math.max(0, mana.generic + extra), x: 0, pips: mana.pips };
  const actions =
    abilities.additionalCosts.length === 0
      ? NOTHING
      : abilities.additionalCosts.flatMap((additional) => additional.actions ?? NOTHING);
  return { scope: newScope(card.id, seat, x), mana, tap: false, loyalty: 0, actions, spell };
}

export function spellProposal(world: World, seat: Seat, card: GameObject, method: Method): Proposal {
  const { cost, abilities } = card.base;
  // Cast for nothing, X is 0 (CR 107.3b).
  const hasX = method === 'mana cost' && cost !== null && cost.x > 0;
  return { instructions: instructionsOfSpell(abilities), hasX, billFor: (x) => billOf(world, seat, card, method, x) };
}

export function methodProblem(world: World, seat: Seat, card: GameObject, method: Method): string | null {
  // CR 118.6
  if (method === 'mana cost' && card.base.cost === null) return 'It has no mana cost, so that cost cannot be paid.';
  return proposalProblem(world, spellProposal(world, seat, card, method));
}

function hasInstantTiming(world: World, seat: Seat, card: GameObject): boolean {
  if (card.base.types & INSTANT) return true;
  const { classRules, memberRules } = world.board();
  if (card.base.abilities.ownRules.length + classRules.length + memberRules.size === 0) return false;
  return [card, asSpell(card, seat, 0)].some((form) =>
    rulesOn(world, form, 'instant_timing').some(({ scope }) => scope.controller === seat),
  );
}

export function castProblem(world: World, seat: Seat, card: GameObject): string | null {
  if (isLand(card)) return 'A land is played, not cast.';
  if (!isSorceryTime(world.state, seat) && !hasInstantTiming(world, seat, card)) {
    return 'It can be cast only in a main phase of your own turn, with the stack empty.';
  }
  let problem: string | null = 'It cannot be cast from where it is.';
  for (const method of permittedMethods(world, seat, card)) {
    problem = methodProblem(world, seat, card, method);
    if (problem === null) break;
  }
  return problem;
}

function hasLandPlay(world: World, seat: Seat): boolean {
  const { landsPlayed } = playerOf(world.state, seat);
  return (
    landsPlayed === 0 ||
    landsPlayed <= rulesOn(world, seat, 'extra_lands').reduce((sum, { rule }) => sum + rule.count, 0)
  );
}

export function landProblem(world: World, seat: Seat, card: GameObject): string | null {
  if (!isLand(card)) return 'Only a land is played; other cards are cast.';
  if (!isSorceryTime(world.state, seat))
    return 'A land can be played only in a main phase of your own turn, with the stack empty.';
  if (!hasLandPlay(world, seat)) return 'You have played all the lands that you may this turn.';
  return permittedMethods(world, seat, card).length > 0 ? null : 'It cannot be played from where it is.';
}

export function playLand(world: World, seat: Seat, card: GameObject): Frame {
  editPlayer(world, seat).landsPlayed++;
  return batch([zoneChange('play', card, 'battlefield', seat)]);
}

function methodOf({ free }: EffectOf<'cast' | 'play'>): Method {
  return free ? 'free' : 'mana cost';
}

/** For a card that an effect offers as it resolves: timing is ignored, but not whose turn it is (CR 608.2g, 305.3). */
export function canPlayNow(world: World, seat: Seat, id: Entity, effect: EffectOf<'cast' | 'play'>): boolean {
  if (!isObject(id) || !exists(world, id)) return false;
  const card = objectOf(world.state, id);
  if (card.piece.kind !== 'card' || card.zone === 'battlefield' || card.zone === 'stack') return false;
  if (isLand(card)) return effect.do === 'play' && world.state.active === seat && hasLandPlay(world, seat);
  return methodProblem(world, seat, card, methodOf(effect)) === null;
}

export function playFrames(
  world: World,
  seat: Seat,
  cards: readonly Entity[],
  effect: EffectOf<'cast' | 'play'>,
): Frame[] {
  return cards.flatMap((id): Frame[] => {
    if (!canPlayNow(world, seat, id, effect)) return [];
    const card = objectOf(world.state, id);
    return [isLand(card) ? playLand(world, seat, card) : { kind: 'cast', seat, card: id, granted: methodOf(effect) }];
  });
}

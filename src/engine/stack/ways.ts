// CR 601.2b: the ways to cast a card. Each is a face, a permission or an alternative cost, and the additional costs.

import type { Cost } from '../../language/ability.ts';
import type { CastingOption, Surcharge } from '../../language/keywords/meaning.ts';
import { keywordBehind } from '../../language/keywords.ts';
import type { Payment } from '../../language/vocabulary.ts';
import { PAYMENTS } from '../../language/vocabulary.ts';
import { choiceOf, facesOf } from '../effects/operands.ts';
import { withExceptions } from '../layers/modify.ts';
import { holds } from '../query/evaluate.ts';
import { abilitiesOf } from '../query/objects.ts';
import { printedOn } from '../state/characteristics.ts';
import { EFFORT, spend } from '../state/effort.ts';
import { backOf } from '../state/faces.ts';
import type { Grant } from '../state/frame.ts';
import type { Seat } from '../state/ids.ts';
import { NO_VALUES } from '../state/lasting.ts';
import type { GameObject } from '../state/object.ts';
import { copyObject } from '../state/object.ts';
import { NOTHING, newScope } from '../state/scope.ts';
import type { World } from '../world.ts';
import type { Permission } from './permission.ts';
import { isLand, isPlayable, permissionsFor } from './permission.ts';

export interface Way {
  readonly words: readonly string[];
  /** The card with the face that is cast. */
  readonly face: GameObject;
  readonly permission: Permission | null;
  readonly paysManaCost: boolean;
  readonly costs: readonly Cost[];
  readonly paid: readonly Payment[];
  readonly flash: boolean;
}

/** How many times one cost may be repeated, so that the ways stay a short list. */
const MOST_REPEATS = 30;

function paymentOf(ability: CastingOption | Surcharge): Payment[] {
  const name = keywordBehind(ability) ?? ability.kind;
  return PAYMENTS.filter((payment) => payment === (name === 'multikicker' ? 'kicker' : name));
}

function wordFor(ability: CastingOption | Surcharge): string {
  return keywordBehind(ability) ?? ability.kind.replace('_', ' ');
}

function permittedWay(face: GameObject, permission: Permission, words: readonly string[]): Way {
  const { instead } = permission;
  const isPaid = instead !== null && instead !== 'free';
  return {
    words: words.length === 0 ? permission.words : [...words, ...permission.words],
    face,
    permission,
    paysManaCost: instead === null,
    costs: isPaid ? [instead] : NOTHING,
    paid: isPaid ? ['alternative_cost'] : NOTHING,
    flash: false,
  };
}

function faceFor(card: GameObject, { face_down, transformed, becomes }: CastingOption): GameObject {
  if (becomes) return Object.assign(copyObject(card), { base: withExceptions(card.base, becomes, NO_VALUES) });
  const back = transformed && card.piece.card && backOf(card.piece.card);
  if (back) return Object.assign(copyObject(card), { base: back, transformed: true });
  return face_down ? Object.assign(copyObject(card), { base: printedOn(face_down), faceDown: true }) : card;
}

/** A spell has only one alternative cost (CR 118.9a). */
function alternativeWays(
  world: World,
  seat: Seat,
  card: GameObject,
  option: CastingOption,
  words: readonly string[],
  grant: Grant | null,
): Way[] {
  const face = faceFor(card, option);
  if ((option.in_hand && card.zone !== 'hand') || !holds(world, option.if, newScope(card.id, seat, 0))) return [];
  const isHome = grant === null && card.zone === option.from && card.piece.owner === seat;
  const permissions =
    option.from === undefined
      ? permissionsFor(world, seat, face, grant).filter(({ instead }) => instead === null)
      : isHome
        ? [null]
        : [];
  return permissions.map((permission) => ({
    words: [...words, wordFor(option), ...(permission?.words ?? NOTHING)],
    face,
    permission,
    paysManaCost: option.with_mana_cost ?? false,
    costs: option.cost === undefined ? NOTHING : [option.cost],
    paid: paymentOf(option),
    flash: option.flash ?? false,
  }));
}

/** Without their additional costs. */
export function waysToCast(world: World, seat: Seat, card: GameObject, grant: Grant | null): Way[] {
  const ways: Way[] = [];
  if (!isPlayable(card)) return ways;
  const faces = facesOf(card);
  for (const each of faces) {
    const isBack = each !== faces[0] && card.piece.card?.layout === 'modal';
    const face = isBack ? Object.assign(copyObject(each), { transformed: true }) : each;
    const words = faces.length > 1 ? [face.base.name] : NOTHING;
    if (!isLand(face))
      for (const permission of permissionsFor(world, seat, face, grant))
        ways.push(permittedWay(face, permission, words));
    for (const option of abilitiesOf(world, face).alternativeCosts)
      ways.push(...alternativeWays(world, seat, face, option, words, grant).filter((way) => !isLand(way.face)));
  }
  return ways;
}

/** Several of one pick are one pick of several, which is one question. */
function multiplied(cost: Cost, times: number): Cost[] {
  const [action, ...more] = cost.actions ?? NOTHING;
  const choice = action && more.length === 0 && cost.mana === undefined ? choiceOf(action) : null;
  if (times === 1 || choice === null || choice.count !== undefined || !(action && 'subject' in action))
    return Array<Cost>(times).fill(cost);
  return [{ actions: [{ ...action, subject: { ...choice, count: times } }] }];
}

function withSurcharge(way: Way, surcharge: Surcharge, isAffordable: (way: Way) => boolean): Way[] {
  const { cost, or = NOTHING, optional, repeats } = surcharge;
  const paying = (price: Cost, index: number, times: number): Way => {
    spend(EFFORT.record * times);
    const name = `${wordFor(surcharge)}${or.length > 0 ? ` ${index + 1}` : ''}${times > 1 ? ` ${times} times` : ''}`;
    const repeated = <T>(items: readonly T[]): T[] => Array.from({ length: times }, () => items).flat();
    return {
      ...way,
      words: optional || or.length > 0 ? [...way.words, name] : way.words,
      costs: [...way.costs, ...multiplied(price, times)],
      paid: optional ? [...way.paid, ...repeated(paymentOf(surcharge))] : way.paid,
    };
  };
  const ways = [cost, ...or].map((price, index) => paying(price, index, 1));
  for (
    let times = 2;
    repeats && times <= MOST_REPEATS && (cost.mana === undefined || isAffordable(paying(cost, 0, times)));
    times++
  )
    ways.push(paying(cost, 0, times));
  return optional ? [way, ...ways] : ways;
}

export function withAdditionalCosts(world: World, way: Way, isAffordable: (way: Way) => boolean): Way[] {
  let ways = [way];
  for (const surcharge of abilitiesOf(world, way.face).additionalCosts)
    ways = ways.flatMap((each) => withSurcharge(each, surcharge, isAffordable));
  return ways;
}

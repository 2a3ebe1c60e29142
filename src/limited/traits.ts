// What a drafter reads off a card. A set of colours is a mask, in the order of `COLORS`.
import { colorIdentity } from '../decks/color-identity.ts';
import type { CardDefinition } from '../language/card.ts';
import { type ManaCost, manaValue, parseMana } from '../language/mana.ts';
import { COLORS } from '../language/vocabulary.ts';

export const COLOR_PAIRS: readonly number[] = COLORS.flatMap((_, second) =>
  COLORS.slice(0, second).map((_, first) => (1 << first) | (1 << second)),
);

export function isLand({ types }: CardDefinition): boolean {
  return types.includes('land');
}

export function isCreature({ types }: CardDefinition): boolean {
  return types.includes('creature');
}

const costs = new WeakMap<CardDefinition, ManaCost>();

function manaOf(card: CardDefinition): ManaCost {
  const cost = costs.get(card) ?? parseMana(card.cost ?? '{0}');
  costs.set(card, cost);
  return cost;
}

export function costOf(card: CardDefinition): number {
  return manaValue(manaOf(card));
}

/** The most symbols of one kind in its cost. */
export function symbolsOf(card: CardDefinition): number {
  const { pips } = manaOf(card);
  return Math.max(0, ...pips.map((pip) => pips.filter((other) => other === pip).length));
}

export function isCastableIn(colors: number, card: CardDefinition): boolean {
  return card.cost !== undefined && manaOf(card).pips.every((pip) => pip & colors);
}

export function isDualLandIn(colors: number, card: CardDefinition): boolean {
  return isLand(card) && colorIdentity(card).reduce((mask, color) => mask | (1 << COLORS.indexOf(color)), 0) === colors;
}

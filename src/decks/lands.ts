import type { Catalog } from '../catalog/lookup.ts';
import type { CardDefinition } from '../language/card.ts';
import { ANY_COLOR, manaLetters, manaValue, parseMana } from '../language/mana.ts';
import { BASIC_LAND_TYPES } from '../language/subtypes.ts';
import { COLORS, type Color } from '../language/vocabulary.ts';
import { colorIdentity } from './color-identity.ts';

/** The share of a deck that is land: 17 in 40 at an average mana value of three. */
const SHARE = { base: 0.33, perManaValue: 0.032, most: 0.46 } as const;
const USUAL_MANA_VALUE = 3;
/** A deck that the lands would nearly fill is filled, if that is off by no more than this share of it. */
const LEEWAY = 0.075;
/** A second colour needs more than its share of the pips to be cast on time. */
const EVENING = 0.7;

export interface LandCount {
  readonly card: CardDefinition;
  readonly count: number;
}

const isLand = (card: CardDefinition): boolean => card.types.includes('land');

export function isBasicLand(card: CardDefinition): boolean {
  return isLand(card) && (card.supertypes ?? []).includes('basic');
}

/** The plain basic land of a colour, which bears the name of its land type (CR 305.6). */
export function basicLand(color: Color, catalog: Catalog): CardDefinition | undefined {
  const type = BASIC_LAND_TYPES[color];
  const fits = (card: CardDefinition): boolean => isBasicLand(card) && (card.subtypes ?? []).includes(type);
  const namesake = catalog.find(type);
  return namesake !== undefined && fits(namesake) ? namesake : catalog.all().find(fits);
}

/** How many lands in all a deck of this size wants, given the curve of these cards. */
export function landsWanted(cards: readonly CardDefinition[], deckSize: number): number {
  const values = cards.flatMap(({ cost }) => (cost === undefined ? [] : manaValue(parseMana(cost))));
  const average = values.length === 0 ? USUAL_MANA_VALUE : values.reduce((sum, value) => sum + value) / values.length;
  return Math.round(deckSize * Math.min(SHARE.most, SHARE.base + SHARE.perManaValue * average));
}

/** Pips by colour, in the order of `COLORS`. A hybrid pip asks for a colour only if no other card brings one that pays it. */
function pipsOf(cards: readonly CardDefinition[]): number[] {
  const pips = cards
    .flatMap((card) => (card.back === undefined ? [card] : [card, card.back]))
    .flatMap(({ cost }) => (cost === undefined ? [] : parseMana(cost).pips))
    .map((pip) => pip & ANY_COLOR);
  const needed = pips.filter((pip) => manaLetters(pip).length === 1).reduce((mask, pip) => mask | pip, 0);
  const payers = pips.map((pip) => pip & needed || pip);
  return COLORS.map((_, index) =>
    payers.reduce((sum, mask) => sum + (mask & (1 << index) ? 1 / manaLetters(mask).length : 0), 0),
  );
}

/**
 * The basic lands to add to these cards, one member for each copy, to make a deck of about `deckSize`.
 * They fill the deck exactly when its free places are near to what the curve wants.
 */
export function suggestLands(cards: readonly CardDefinition[], deckSize: number, catalog: Catalog): LandCount[] {
  const landColors = cards.filter(isLand).map(colorIdentity);
  const missing = Math.max(0, landsWanted(cards, deckSize) - landColors.length);
  const room = deckSize - cards.length;
  const total = room >= 0 && Math.abs(room - missing) <= LEEWAY * deckSize ? room : missing;
  const pips = pipsOf(cards);
  const isColorless = pips.every((count) => count === 0);
  const shares = COLORS.flatMap((color, index) => {
    const sources = landColors.filter((colors) => colors.includes(color)).length;
    // With no pips to go by, the lands tell the deck's colours, and failing them any will do.
    const weight = isColorless ? sources || Number(landColors.flat().length === 0) : (pips[index] ?? 0) ** EVENING;
    const card = weight > 0 ? basicLand(color, catalog) : undefined;
    return card === undefined ? [] : [{ card, weight, sources, count: 0 }];
  });
  // Each land goes to the colour with the fewest sources for its weight, so every colour gets one first.
  const want = ({ weight, sources, count }: (typeof shares)[number]): number => weight / (sources + count + 0.01);
  for (let dealt = 0; dealt < total && shares.length > 0; dealt++) {
    shares.reduce((best, share) => (want(share) > want(best) ? share : best)).count++;
  }
  return shares.filter(({ count }) => count > 0).map(({ card, count }) => ({ card, count }));
}

// A bot's deck: the best 23 spells of two colours, on a curve, and lands to suit them.
import { ranked } from '../bots/heuristic/ranking.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { isBasicLand, suggestLands } from '../decks/lands.ts';
import type { CardDefinition } from '../language/card.ts';
import { ratingOf } from './rating.ts';
import { COLOR_PAIRS, costOf, isCastableIn, isCreature, isDualLandIn } from './traits.ts';

/** CR 100.2b. */
export const DECK_SIZE = 40;
export const SPELLS = 23;
const MOST_DUAL_LANDS = 4;
/** What a deck loses for each spell that it lacks. */
const GAP = 2;

const WANTED_CREATURES = 14;
const WANTED_CHEAP_CREATURES = 5;
const CHEAP = 2;
const DEAR = 5;
const ROOM_FOR_DEAR = 5;
const NUDGE = 0.4;

/** What a card is worth beyond its rating, as one more beside these. */
export function shapeBonus(card: CardDefinition, spells: readonly CardDefinition[]): number {
  const creatures = spells.filter(isCreature);
  const cheap = creatures.filter((each) => costOf(each) <= CHEAP).length;
  const dear = spells.filter((each) => costOf(each) >= DEAR).length;
  let nudges = 0;
  if (isCreature(card) && creatures.length < WANTED_CREATURES) nudges++;
  if (isCreature(card) && costOf(card) <= CHEAP && cheap < WANTED_CHEAP_CREATURES) nudges++;
  if (costOf(card) >= DEAR) nudges -= Math.max(0, dear + 1 - ROOM_FOR_DEAR);
  return NUDGE * nudges;
}

interface Candidate {
  readonly colors: number;
  readonly spells: readonly CardDefinition[];
  readonly worth: number;
}

function candidateIn(colors: number, pool: readonly CardDefinition[]): Candidate {
  const left = pool.filter((card) => isCastableIn(colors, card));
  const spells: CardDefinition[] = [];
  let worth = 0;
  while (spells.length < SPELLS) {
    const [best] = ranked(left, (card) => ratingOf(card) + shapeBonus(card, spells));
    if (best === undefined) break;
    spells.push(...left.splice(left.indexOf(best.item), 1));
    worth += best.score;
  }
  return { colors, spells, worth: worth - GAP * (SPELLS - spells.length) };
}

function basicsFor(cards: readonly CardDefinition[], catalog: Catalog): CardDefinition[] {
  return suggestLands(cards, DECK_SIZE, catalog).flatMap(({ card, count }) => Array<CardDefinition>(count).fill(card));
}

/** The same cards, with suggested basic lands in place of any that they had. */
export function withBasicLands(deck: readonly CardDefinition[], catalog: Catalog): CardDefinition[] {
  const cards = deck.filter((card) => !isBasicLand(card));
  return [...cards, ...basicsFor(cards, catalog)];
}

/** Exactly 40 cards, however few the spells are. */
export function filledWithLands(cards: readonly CardDefinition[], catalog: Catalog): CardDefinition[] {
  const suggested = basicsFor(cards, catalog);
  const room = DECK_SIZE - cards.length;
  // Stretching the list keeps the colours in proportion.
  const lands = Array.from({ length: room }, (_, index) => suggested[Math.floor((index * suggested.length) / room)]);
  return [...cards, ...lands.filter((land) => land !== undefined)];
}

/** The two colours that make the best deck of this pool, and its spells. */
export function bestCandidate(pool: readonly CardDefinition[]): Candidate {
  return COLOR_PAIRS.map((colors) => candidateIn(colors, pool)).reduce((a, b) => (b.worth > a.worth ? b : a));
}

export function dualLandsIn(colors: number, pool: readonly CardDefinition[]): CardDefinition[] {
  return pool.filter((card) => isDualLandIn(colors, card)).slice(0, MOST_DUAL_LANDS);
}

export function buildDeck(pool: readonly CardDefinition[], catalog: Catalog): CardDefinition[] {
  const { colors, spells } = bestCandidate(pool);
  return filledWithLands([...spells, ...dualLandsIn(colors, pool)], catalog);
}

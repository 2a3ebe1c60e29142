// A bot's pick: the best card at first, and more and more the best card for the deck that it is making.
import { bestOf, ranked, sumOf } from '../bots/heuristic/ranking.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { CardDefinition } from '../language/card.ts';
import { shapeBonus } from './building.ts';
import type { Picker } from './draft.ts';
import { ratingOf } from './rating.ts';
import { COLOR_PAIRS, isCastableIn, isDualLandIn } from './traits.ts';

/** What is rated no higher adds nothing to a deck. */
const FILLER = 1;
const DUAL_LAND = 0.6;
/** A pair of colours that is this far behind the best is 1/e as likely to be played. */
const DOUBT = 4;

function worthIn(colors: number, card: CardDefinition): number {
  if (isDualLandIn(colors, card)) return DUAL_LAND;
  return isCastableIn(colors, card) ? Math.max(0, ratingOf(card) - FILLER) : 0;
}

export function choosePick(
  pack: readonly CardDefinition[],
  picks: readonly CardDefinition[],
): CardDefinition | undefined {
  const pairs = ranked(COLOR_PAIRS, (colors) => sumOf(picks, (card) => worthIn(colors, card)));
  const best = pairs[0]?.score ?? 0;
  const futures = pairs.map(({ item: colors, score }) => ({
    colors,
    likelihood: Math.exp((score - best) / DOUBT),
    spells: picks.filter((card) => isCastableIn(colors, card) && ratingOf(card) > FILLER),
  }));
  return bestOf(pack, (card) => {
    const gain = sumOf(futures, ({ colors, likelihood, spells }) => {
      const worth = worthIn(colors, card);
      return worth === 0 ? 0 : likelihood * Math.max(0, worth + shapeBonus(card, spells));
    });
    // Among cards of no use to it, it takes the best away from the others.
    return gain + ratingOf(card) / 1000;
  });
}

export function botPicker(catalog: Catalog): Picker {
  const cardsOf = (names: readonly string[]): CardDefinition[] => names.map((name) => catalog.get(name));
  return (pack, picks) => choosePick(cardsOf(pack), cardsOf(picks))?.name ?? '';
}

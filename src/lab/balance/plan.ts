import type { Catalog } from '../../catalog/catalog.ts';
import { basicLands } from '../../decks/basic-lands.ts';
import type { Limits } from '../../engine/index.ts';
import { InputError } from '../../input/input-error.ts';
import type { CardDefinition } from '../../language/card.ts';
import type { Booster } from '../../limited/booster.ts';
import { DRAFT_SEATS } from '../../limited/draft.ts';
import { ratingOf } from '../../limited/rating.ts';

/** A deck is on the play against those so many seats to its left, and so on the draw against two others. */
const DISTANCES = [1, 3] as const;
export const GAMES_PER_DRAFT = DISTANCES.length * DRAFT_SEATS;

/** Tighter than a table's, since a runaway common is in game after game. Two decks of 40 run out by turn 70. */
const GAME_LIMITS: Limits = { effort: 3_000_000, board: 400, objects: 5000, steps: 2000, turns: 150 };

export interface Entry {
  readonly definition: CardDefinition;
  readonly rarity: string;
  /** Worked out once, for every thread. */
  readonly rating: number;
}

export interface Survey {
  readonly booster: Booster;
  /** Tells one state of a custom set from another. */
  readonly edition?: string;
  readonly drafts: number;
  readonly seed: string;
  readonly limits?: Limits;
}

/** All that any draft or game depends on. It is plain JSON, so that it can be sent wherever games are played. */
export interface BalancePlan extends Required<Pick<Survey, 'drafts' | 'seed' | 'limits'>> {
  readonly booster: Omit<Booster, 'sheets'> & { readonly sheets: readonly [string, readonly string[]][] };
  readonly edition: string | null;
  /** All that a booster can hold, but for the free `lands`. */
  readonly cards: readonly Entry[];
  readonly lands: readonly CardDefinition[];
  readonly games: number;
}

/** The draft of a game, from 0, and its two seats there. The first is on the play. */
export function placeOf(game: number): { draft: number; seats: [number, number] } {
  const seat = game % DRAFT_SEATS;
  const distance = DISTANCES[Math.floor(game / DRAFT_SEATS) % DISTANCES.length] ?? 1;
  return { draft: Math.floor(game / GAMES_PER_DRAFT), seats: [seat, (seat + distance) % DRAFT_SEATS] };
}

export function balancePlanOf(survey: Survey, catalog: Catalog): BalancePlan {
  const { booster, drafts, seed, edition = null, limits = GAME_LIMITS } = survey;
  if (!Number.isSafeInteger(drafts) || drafts < 1) throw new InputError(`${drafts} is not a number of drafts.`);
  const lands = basicLands(catalog);
  const cards = [...new Set([...booster.sheets.values()].flat())]
    .sort()
    .map((name) => catalog.get(name))
    .filter((card) => !lands.includes(card))
    .map((definition) => ({
      definition,
      rarity: catalog.printingsOf(definition.name).find(({ set }) => set === booster.set)?.rarity ?? '',
      rating: ratingOf(definition),
    }));
  const games = drafts * GAMES_PER_DRAFT;
  return { booster: { ...booster, sheets: [...booster.sheets] }, edition, cards, lands, drafts, games, seed, limits };
}

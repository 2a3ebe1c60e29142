// The catalog and the bundled decks, for browsing.
import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.ts';
import type { IndexedCard } from '../../catalog/search/indexed-card.ts';
import { InputError, quote } from '../../input/input-error.ts';
import type { CardDefinition } from '../../language/card.ts';
import { manaValue, parseMana } from '../../language/mana.ts';
import { CARD_TYPES } from '../../language/vocabulary.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { BundledCards, CardPage, DeckSummary } from '../../protocol/wire/http.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { findCards } from '../builder/card-index.ts';
import { mapPaced } from '../builder/paced.ts';
import type { DeckShelf, ShelvedDeck } from '../cards/decks.ts';
import { shownCard } from '../cards/shown-card.ts';
import { Refusal } from '../refusal.ts';

const MOST_CARDS = 200;

const searchSchema = z.string().max(WIRE_LIMITS.searchLength).default('');

export const cardQuerySchema = z.object({
  q: searchSchema,
  /** A second search, which the cards must match too. */
  within: searchSchema,
  /** Any of these. `C` is colourless. */
  colors: z
    .string()
    .regex(/^[WUBRGC]{0,6}$/i)
    .default(''),
  type: z.enum([...CARD_TYPES, '']).default(''),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(0).default(60),
});
type CardQuery = z.infer<typeof cardQuerySchema>;

async function matching({ q, within, colors, type }: CardQuery, catalog: Catalog): Promise<IndexedCard[]> {
  const anyColor = [...colors].map((letter) => `c:${letter}`).join(' or ');
  try {
    return await findCards(catalog, anyColor, type && `t:${type}`, within, q);
  } catch (error) {
    throw error instanceof InputError ? new Refusal('malformed', error.message) : error;
  }
}

export async function cardPage(query: CardQuery, catalog: Catalog): Promise<CardPage> {
  const found = await matching(query, catalog);
  const page = found.slice(query.offset, query.offset + Math.min(query.limit, MOST_CARDS));
  return { total: found.length, cards: await mapPaced(page, ({ card }) => shownCard(card, catalog)) };
}

function showpieceOf({ cards }: ShelvedDeck, catalog: Catalog): string | null {
  const costOf = ({ cost }: CardDefinition): number => (cost === undefined ? 0 : manaValue(parseMana(cost)));
  const creatures = cards
    .map(({ name }) => catalog.get(name))
    .filter(({ types, abilities = [] }) => types.includes('creature') && abilities.length > 0);
  return creatures.sort((a, b) => costOf(b) - costOf(a))[0]?.name ?? null;
}

/** The home page waits for these, and rules text is slow to print, so cards are only named. */
export function deckSummaries(shelf: DeckShelf, catalog: Catalog): DeckSummary[] {
  return shelf.bundled().map((deck) => {
    const { id, name, about, colors, formats, commander, cards } = deck;
    const showpiece = showpieceOf(deck, catalog);
    return { id, name, about, colors, formats: [...formats], commander: [...commander], cards: [...cards], showpiece };
  });
}

export async function cardsOfBundled(id: string, shelf: DeckShelf, catalog: Catalog): Promise<BundledCards> {
  const deck = shelf.bundled().find((each) => each.id === id);
  if (deck === undefined) throw new Refusal('not_found', `There is no bundled deck ${quote(id)}.`);
  const shown = (name: string): WireCard => shownCard(catalog.get(name), catalog);
  return {
    commander: deck.commander.map(({ name }) => shown(name)),
    cards: await mapPaced(deck.cards, ({ name, count }) => ({ count, card: shown(name) })),
  };
}

// The catalog and the bundled decks, for browsing.
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.ts';
import { printingsOf } from '../../catalog/printings.ts';
import type { CardDefinition } from '../../language/card.ts';
import { MANA_LETTERS } from '../../language/mana.ts';
import { CARD_TYPES, COLORS } from '../../language/vocabulary.ts';
import { presentCard } from '../../protocol/present/face.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { CardPage, DeckSummary } from '../../protocol/wire/http.ts';
import type { DeckShelf } from '../decks.ts';

const MOST_CARDS = 200;

export const cardQuerySchema = z.object({
  q: z.string().max(200).default(''),
  colors: z
    .string()
    .regex(/^[WUBRGC]{0,6}$/i)
    .default(''),
  type: z.enum([...CARD_TYPES, '']).default(''),
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(0).default(60),
});
type CardQuery = z.infer<typeof cardQuerySchema>;

interface Entry {
  readonly card: WireCard;
  readonly words: string;
  readonly letters: readonly string[];
}

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

export function shownCard(card: CardDefinition): WireCard {
  return presentCard(card, printingsOf(card.name));
}

function entryOf(definition: CardDefinition): Entry {
  const card = shownCard(definition);
  const faces = card.back === null ? [card] : [card, card.back];
  const words = faces.flatMap(({ name, typeLine, text }) => [name, typeLine, ...text.map(({ line }) => line)]);
  const letters = card.colors.flatMap((color) => MANA_LETTERS[COLORS.indexOf(color)] ?? []);
  return { card, words: folded(words.join('\n')), letters: letters.length > 0 ? letters : ['C'] };
}

/** Writing every card's text is slow, so the games go on between cards. */
async function entriesOf(catalog: Catalog): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const definition of catalog.all()) {
    entries.push(entryOf(definition));
    await setImmediate();
  }
  return entries;
}

/** A card matches if it has any of the colours; `C` is colourless. */
export function cardSearch(catalog: Catalog): (query: CardQuery) => Promise<CardPage> {
  let entries: Promise<readonly Entry[]> | undefined;
  return async ({ q, colors, type, offset, limit }) => {
    entries ??= entriesOf(catalog);
    const wanted = folded(q).split(/\s+/);
    const found = (await entries).filter(
      ({ card, words, letters }) =>
        wanted.every((word) => words.includes(word)) &&
        (type === '' || card.types.includes(type)) &&
        (colors === '' || letters.some((letter) => colors.toUpperCase().includes(letter))),
    );
    const page = found.slice(offset, offset + Math.min(limit, MOST_CARDS));
    return { total: found.length, cards: page.map(({ card }) => card) };
  };
}

export function deckSummaries(shelf: DeckShelf, catalog: Catalog): DeckSummary[] {
  return shelf.bundled().map(({ id, name, about, colors, cards }) => ({
    id,
    name,
    about,
    colors,
    cards: cards.map((entry) => ({ count: entry.count, card: shownCard(catalog.get(entry.name)) })),
  }));
}

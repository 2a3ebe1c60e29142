import type { Catalog } from '../../catalog/catalog.ts';
import type { Format } from '../../decks/formats.ts';
import { legalityNotes, legalityProblems } from '../../decks/legality.ts';
import { laidOut } from '../../decks/tally.ts';
import type { DeckCards, Verdict } from '../../protocol/wire/decks.ts';
import { DECK_SIZE } from '../decks.ts';
import { missingCards } from './missing.ts';

export async function verdictOn(cards: DeckCards, format: Format, catalog: Catalog): Promise<Verdict> {
  const deck = laidOut(cards, catalog);
  const broken = legalityProblems(deck, format, catalog).map(({ message }) => message);
  const size = deck.cards.length + deck.commander.length;
  const { least, most } = DECK_SIZE;
  // Where the format is the stricter, it has said so already.
  const isUnseatable = size > most || (size < least && size >= format.deck.least);
  return {
    missing: await missingCards(deck, format, catalog),
    illegalities: isUnseatable
      ? [...broken, `A table takes ${least} to ${most} cards, and this deck has ${size}.`]
      : broken,
    unchecked: legalityNotes(deck, format, catalog).map(({ message }) => message),
  };
}

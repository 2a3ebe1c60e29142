import type { Catalog } from '../../catalog/catalog.ts';
import type { Format } from '../../decks/formats.ts';
import { legalityNotes, legalityProblems } from '../../decks/legality.ts';
import { laidOut } from '../../decks/tally.ts';
import type { DeckCards, Verdict } from '../../protocol/wire/decks.ts';
import { excesses } from '../cards/decks.ts';
import { missingCards } from './missing.ts';

export async function verdictOn(cards: DeckCards, format: Format, catalog: Catalog): Promise<Verdict> {
  const deck = laidOut(cards, catalog);
  const broken = [...legalityProblems(deck, format, catalog), ...excesses(deck, format)];
  return {
    missing: await missingCards(deck, format, catalog),
    illegalities: broken.map(({ message }) => message),
    unchecked: legalityNotes(deck, format, catalog).map(({ message }) => message),
  };
}

import { bundledDecks } from '../decks/bundled.ts';
import { type Report, tabulated } from './output.ts';

export function deckList(): Report {
  const decks = bundledDecks();
  return { json: { decks }, lines: tabulated([['Deck', 'About'], ...decks.map(({ id, about }) => [id, about])], 2) };
}

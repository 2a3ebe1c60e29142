// The decks and bots that a user names.
import { BOT_NAMES, type BotName } from '../bots/index.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { type Deck, loadDeck } from '../decks/deck.ts';
import { InputError, quote } from '../language/input-error.ts';
import { didYouMean, suggest } from '../language/suggest.ts';
import { printNotes } from './output.ts';

export function botNamed(name: string): BotName {
  const bot = BOT_NAMES.find((each) => each === name.trim().toLowerCase());
  if (bot !== undefined) return bot;
  const hint = didYouMean(suggest(name, BOT_NAMES), `The bots are: ${BOT_NAMES.join(', ')}.`);
  throw new InputError({ message: `Unknown bot ${quote(name)}.`, hint });
}

export function deckNamed(fileOrName: string, catalog: Catalog): Deck {
  const deck = loadDeck(fileOrName, catalog);
  const commanders =
    deck.commander.length > 0 ? [{ file: fileOrName, message: 'Its commander is left out of the game.' }] : [];
  printNotes([...deck.notes, ...commanders]);
  return deck;
}

// The decks and bots that a user names.
import { BOT_NAMES, type BotName } from '../bots/index.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { type Deck, loadDeck } from '../decks/deck.ts';
import { loadFormat } from '../decks/formats.ts';
import { legalityNotes, legalityProblems } from '../decks/legality.ts';
import { InputError, quote } from '../input/input-error.ts';
import { didYouMean, suggest } from '../input/suggest.ts';
import { printNotes } from './output.ts';

export function botNamed(name: string): BotName {
  const bot = BOT_NAMES.find((each) => each === name.trim().toLowerCase());
  if (bot !== undefined) return bot;
  const hint = didYouMean(suggest(name, BOT_NAMES), `The bots are: ${BOT_NAMES.join(', ')}.`);
  throw new InputError({ message: `Unknown bot ${quote(name)}.`, hint });
}

export function deckNamed(fileOrName: string, catalog: Catalog, format?: string): Deck {
  const deck = loadDeck(fileOrName, catalog);
  const rules = format === undefined ? undefined : loadFormat(format);
  const problems = rules === undefined ? [] : legalityProblems(deck, rules, catalog);
  if (problems.length > 0) throw new InputError(problems.map((problem) => ({ ...problem, file: fileOrName })));
  const isShuffledIn = deck.commander.length > 0 && !rules?.commander;
  const notes = isShuffledIn
    ? [
        {
          file: fileOrName,
          message: 'Its commander is shuffled into the deck.',
          hint: 'To play Commander, add --format commander.',
        },
      ]
    : [];
  const unlisted = rules === undefined ? [] : legalityNotes(deck, rules, catalog);
  printNotes([...deck.notes, ...notes, ...unlisted.map((note) => ({ ...note, file: fileOrName }))]);
  return deck;
}

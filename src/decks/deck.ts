import { existsSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import type { Catalog } from '../catalog/catalog.ts';
import { slugOf } from '../catalog/names.ts';
import { readTextFile } from '../catalog/text-file.ts';
import { InputError, type Problem, quote } from '../input/input-error.ts';
import { didYouMean, suggest } from '../input/suggest.ts';
import type { CardDefinition } from '../language/card.ts';
import { bundledDecks } from './bundled.ts';
import { DECK_LIMITS, type DeckList, type Section } from './deck-list.ts';
import { readDeckList } from './read.ts';
import { type ResolvedEntry, resolveList } from './resolve.ts';

export { bundledDecks } from './bundled.ts';

export interface Deck {
  readonly name: string;
  /** The main deck, one member for each copy, in listed order. */
  readonly cards: CardDefinition[];
  readonly sideboard: CardDefinition[];
  /** These are not among `cards`. */
  readonly commander: CardDefinition[];
  /** What was read in one of two possible ways. Show these to the user. */
  readonly notes: readonly Problem[];
}

function cardsIn(section: Section, entries: readonly ResolvedEntry[]): CardDefinition[] {
  return entries.flatMap(({ card, count, section: its }) =>
    card !== undefined && its === section ? Array.from({ length: count }, () => card) : [],
  );
}

/** A single game can do without a sideboard's cards, so those that an import refused are left out, each with a note. */
function withoutRefusedReserves(list: DeckList, catalog: Catalog): DeckList {
  const refused = list.entries.filter(
    ({ section, name }) => section === 'sideboard' && !catalog.find(name) && catalog.refusalOf(name),
  );
  const notes = refused.map(({ line, name }) => ({
    line,
    message: `${quote(name)} is not supported, and is left out of the sideboard.`,
  }));
  return {
    ...list,
    entries: list.entries.filter((entry) => !refused.includes(entry)),
    notes: [...list.notes, ...notes],
  };
}

/** Throws one `InputError` with every problem of the list. `file` names it there. */
export function deckOf(list: DeckList, catalog: Catalog, file: string): Deck {
  const { name = parse(file).name, entries, problems, notes } = resolveList(list, catalog);
  const inFile = (problem: Problem): Problem => ({ file, ...problem });
  if (problems.length > 0) throw new InputError(problems.map(inFile));
  const sideboard = cardsIn('sideboard', entries);
  // A companion is in the sideboard (CR 702.139a), where some lists repeat it.
  const companions = cardsIn('companion', entries).filter((card) => !sideboard.includes(card));
  return {
    name,
    cards: cardsIn('main', entries),
    sideboard: [...sideboard, ...companions],
    commander: cardsIn('commander', entries),
    notes: notes.map(inFile),
  };
}

/** The file that a user means: their own if it exists, and otherwise a bundled deck. */
export function findDeckFile(fileOrName: string): string {
  const exists = existsSync(fileOrName);
  if (exists && !statSync(fileOrName).isDirectory()) return fileOrName;
  const decks = bundledDecks();
  const isPath = /[\\/.]/.test(fileOrName);
  const bundled = decks.find(({ id, name }) => [id, slugOf(name)].includes(slugOf(fileOrName)));
  if (bundled !== undefined && !isPath) return bundled.file;
  if (exists) return fileOrName;
  const ids = decks.map((deck) => deck.id);
  const meant = existsSync(`${fileOrName}.txt`) ? `${fileOrName}.txt` : suggest(parse(fileOrName).name, ids);
  const hint = didYouMean(meant, `The bundled decks are: ${ids.join(', ')}.`);
  throw new InputError({ file: fileOrName, message: 'There is no such file or bundled deck.', hint });
}

/** From the text of a deck file of any kind. An `InputError` lists every problem, under `name`. */
export function readDeck(text: string, catalog: Catalog, name = 'deck'): Deck {
  return deckOf(withoutRefusedReserves(readDeckList(text), catalog), catalog, name);
}

/** From a deck file of any kind, or a bundled deck's name. */
export function loadDeck(fileOrName: string, catalog: Catalog): Deck {
  const file = findDeckFile(fileOrName);
  return readDeck(readTextFile(file, DECK_LIMITS.fileBytes), catalog, file);
}

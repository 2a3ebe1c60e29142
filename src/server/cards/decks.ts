// The decks that a seat can bring. What a client names is never taken for a path.
import type { Catalog } from '../../catalog/catalog.ts';
import { bundledDecks, deckOf, loadDeck } from '../../decks/deck.ts';
import { allFormats, type Format, loadFormat } from '../../decks/formats.ts';
import { type ListedDeck, legalityProblems } from '../../decks/legality.ts';
import { readDeckList } from '../../decks/read.ts';
import type { DeckCards } from '../../decks/setup.ts';
import { type CardCount, counted } from '../../decks/tally.ts';
import { InputError, type Problem, quote } from '../../input/input-error.ts';
import type { CardDefinition } from '../../language/card.ts';
import { manaColors, parseMana } from '../../language/mana.ts';
import { COLORS, type Color } from '../../language/vocabulary.ts';
import type { DeckChoice } from '../../protocol/wire/table.ts';
import { plainText } from '../plain-text.ts';
import { described, Refusal } from '../refusal.ts';

export const DECK_SIZE = { least: 10, most: 500 } as const;
const NAME_LENGTH = 40;
const MOST_PROBLEMS = 50;

/** A deck by the names of its cards. */
export interface CountedDeck {
  readonly name: string;
  readonly cards: readonly CardCount[];
  readonly sideboard: readonly CardCount[];
  /** These are not among `cards`. */
  readonly commander?: readonly CardCount[];
}

/** It is legal at its table. */
export interface SeatedDeck extends Required<CountedDeck> {
  readonly colors: Color[];
}

export interface ShelvedDeck extends SeatedDeck {
  readonly id: string;
  readonly about: string;
  /** The formats in which it is offered. */
  readonly formats: string[];
}

export interface DeckShelf {
  bundled(): readonly ShelvedDeck[];
  /** `dice` is random hex. A random deck is not one of `taken`, while there are others. */
  choose(choice: DeckChoice, format: Format, dice: string, taken: readonly string[]): SeatedDeck;
  admit(deck: CountedDeck, format: Format): SeatedDeck;
  cardsOf(deck: CountedDeck): DeckCards;
}

function seated(name: string, { cards, sideboard, commander }: DeckCards): SeatedDeck {
  const byName = (copies: readonly CardDefinition[]): CardCount[] => counted(copies.map((card) => card.name));
  const costs = [...commander, ...cards].flatMap(({ cost }) => cost ?? []);
  const mask = costs.reduce((all, cost) => all | manaColors(parseMana(cost)), 0);
  return {
    name: plainText(name.slice(0, NAME_LENGTH)),
    colors: COLORS.filter((_, index) => mask & (1 << index)),
    cards: byName(cards),
    sideboard: byName(sideboard),
    commander: byName(commander),
  };
}

/** Twenty unknown cards need not say twenty times how to import them. */
function hintedOnce(problems: readonly Problem[]): Problem[] {
  return problems.map((problem, index) =>
    problems.findIndex(({ hint }) => hint === problem.hint) < index ? { ...problem, hint: undefined } : problem,
  );
}

export function refusingMistakes<T>(read: () => T, verdict = 'That deck cannot be played.'): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const more = error.problems.length - MOST_PROBLEMS;
    const shown = hintedOnce(error.problems.slice(0, MOST_PROBLEMS)).map(described);
    throw new Refusal('malformed', verdict, more > 0 ? [...shown, `There are ${more} more problems.`] : shown);
  }
}

export function formatNamed(name: string): Format {
  return refusingMistakes(() => loadFormat(name), 'That table cannot be set up.');
}

/** Commander has no sideboard (CR 903.5e), and elsewhere a commander is one more card of the deck. */
function asPlayedIn(format: Format, { cards, sideboard, commander }: DeckCards): DeckCards {
  return format.commander
    ? { cards, sideboard: [], commander }
    : { cards: [...commander, ...cards], sideboard, commander: [] };
}

/** The server's own limits, where the format's are wider. */
export function excesses(deck: ListedDeck, format: Format): Problem[] {
  const { least, most } = DECK_SIZE;
  const size = deck.cards.length + deck.commander.length;
  const aside = deck.sideboard.length;
  const isMisfit = (size < least && format.deck.least < least) || (size > most && format.deck.most === undefined);
  const messages = [
    isMisfit && `A deck has ${least} to ${most} cards, and this one has ${size}.`,
    aside > most && `A sideboard has at most ${most} cards, and this one has ${aside}.`,
  ];
  return messages.flatMap((message) => (message ? [{ message }] : []));
}

function admitted(name: string, deck: DeckCards, format: Format, catalog: Catalog): SeatedDeck {
  const played = asPlayedIn(format, deck);
  const problems = [...excesses(played, format), ...legalityProblems(played, format, catalog)];
  if (problems.length > 0) throw new InputError(problems);
  return seated(name, played);
}

function shelve(catalog: Catalog): ShelvedDeck[] {
  return bundledDecks().map(({ id, about, file }) => {
    const deck = loadDeck(file, catalog);
    // A hundred cards with no command zone would be legal in a casual game, and no fun.
    const formats = allFormats()
      .filter((format) => (format.commander ?? false) === deck.commander.length > 0)
      .filter((format) => legalityProblems(deck, format, catalog).length === 0);
    return { id, about, formats: formats.map(({ name }) => name), ...seated(deck.name, deck) };
  });
}

function drawn(decks: readonly ShelvedDeck[], format: Format, dice: string, taken: readonly string[]): ShelvedDeck {
  const offered = decks.filter(({ formats }) => formats.includes(format.name));
  const fresh = offered.filter(({ name }) => !taken.includes(name));
  const pool = fresh.length > 0 ? fresh : offered;
  const deck = pool[Number.parseInt(dice.slice(0, 8), 16) % pool.length];
  if (deck !== undefined) return deck;
  throw new InputError(`No bundled deck is legal in ${format.title}, so every seat needs a list of its own.`);
}

export function deckShelf(catalog: Catalog): DeckShelf {
  let shelved: readonly ShelvedDeck[] | undefined;
  const bundled = (): readonly ShelvedDeck[] => {
    shelved ??= shelve(catalog);
    return shelved;
  };
  const laidOut = (cards: readonly CardCount[]): CardDefinition[] =>
    cards.flatMap(({ name, count }) => Array<CardDefinition>(count).fill(catalog.get(name)));
  const cardsOf = ({ cards, sideboard, commander = [] }: CountedDeck): DeckCards => ({
    cards: laidOut(cards),
    sideboard: laidOut(sideboard),
    commander: laidOut(commander),
  });
  const admit: DeckShelf['admit'] = (deck, format) => admitted(deck.name, cardsOf(deck), format, catalog);
  const choose: DeckShelf['choose'] = (choice, format, dice, taken) => {
    if (choice === 'random') return admit(drawn(bundled(), format, dice, taken), format);
    if ('list' in choice) {
      const deck = deckOf(readDeckList(choice.list), catalog, 'Custom deck');
      return admitted(deck.name, deck, format, catalog);
    }
    const deck = bundled().find(({ id }) => id === choice.bundled);
    if (deck === undefined) throw new InputError(`There is no bundled deck ${quote(choice.bundled)}.`);
    return admit(deck, format);
  };
  return {
    bundled,
    choose: (...given) => refusingMistakes(() => choose(...given)),
    admit: (deck, format) => refusingMistakes(() => admit(deck, format)),
    cardsOf: (deck) => refusingMistakes(() => cardsOf(deck)),
  };
}

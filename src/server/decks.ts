// The decks that a seat can bring. What a client names is never taken for a path.
import type { Catalog } from '../catalog/catalog.ts';
import { bundledDecks, type Deck, deckOf, loadDeck } from '../decks/deck.ts';
import { readDeckList } from '../decks/read.ts';
import type { CardDefinition } from '../language/card.ts';
import { InputError, type Problem, quote } from '../language/input-error.ts';
import { manaColors, parseMana } from '../language/mana.ts';
import { COLORS, type Color } from '../language/vocabulary.ts';
import type { DeckChoice } from '../protocol/wire/table.ts';
import { plainText } from './plain-text.ts';
import { Refusal } from './refusal.ts';

export const DECK_SIZE = { least: 10, most: 500 } as const;
const NAME_LENGTH = 40;
const MOST_PROBLEMS = 50;

export interface SeatedDeck {
  readonly name: string;
  readonly colors: Color[];
  readonly cards: readonly { readonly name: string; readonly count: number }[];
}

export interface ShelvedDeck extends SeatedDeck {
  readonly id: string;
  readonly about: string;
}

export interface DeckShelf {
  bundled(): readonly ShelvedDeck[];
  /** `dice` is random hex. A random deck is not one of `taken`, while there are others. */
  choose(choice: DeckChoice, dice: string, taken: readonly string[]): SeatedDeck;
  cardsOf(deck: SeatedDeck): CardDefinition[];
}

function seated({ name, cards }: Deck): SeatedDeck {
  const counts = new Map<string, number>();
  for (const card of cards) counts.set(card.name, (counts.get(card.name) ?? 0) + 1);
  const mask = cards.reduce((all, { cost }) => (cost === undefined ? all : all | manaColors(parseMana(cost))), 0);
  return {
    name: plainText(name.slice(0, NAME_LENGTH)),
    colors: COLORS.filter((_, index) => mask & (1 << index)),
    cards: [...counts].map(([card, count]) => ({ name: card, count })),
  };
}

function described({ line, message, hint }: Problem): string {
  return [line !== undefined && `Line ${line}:`, message, hint].filter(Boolean).join(' ');
}

function refusingMistakes<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Refusal(
      'malformed',
      'That deck cannot be played.',
      error.problems.slice(0, MOST_PROBLEMS).map(described),
    );
  }
}

function listed(list: string, catalog: Catalog): SeatedDeck {
  const deck = deckOf(readDeckList(list), catalog, 'Custom deck');
  // A table has no command zone, so a commander is one more card of the deck.
  const cards = [...deck.commander, ...deck.cards];
  const { length } = cards;
  if (length < DECK_SIZE.least || length > DECK_SIZE.most)
    throw new InputError(`A deck has ${DECK_SIZE.least} to ${DECK_SIZE.most} cards, and this one has ${length}.`);
  return seated({ ...deck, cards });
}

export function deckShelf(catalog: Catalog): DeckShelf {
  let shelved: readonly ShelvedDeck[] | undefined;
  const bundled = (): readonly ShelvedDeck[] => {
    shelved ??= bundledDecks().map(({ id, about, file }) => ({ id, about, ...seated(loadDeck(file, catalog)) }));
    return shelved;
  };
  const choose: DeckShelf['choose'] = (choice, dice, taken) => {
    if (choice !== 'random' && 'list' in choice) return listed(choice.list, catalog);
    const fresh = bundled().filter(({ name }) => !taken.includes(name));
    const pool = fresh.length > 0 ? fresh : bundled();
    const wanted = choice === 'random' ? pool[Number.parseInt(dice.slice(0, 8), 16) % pool.length]?.id : choice.bundled;
    const deck = bundled().find(({ id }) => id === wanted);
    if (deck === undefined) throw new InputError(`There is no bundled deck ${quote(wanted ?? '')}.`);
    return { name: deck.name, colors: deck.colors, cards: deck.cards };
  };
  return {
    bundled,
    choose: (choice, dice, taken) => refusingMistakes(() => choose(choice, dice, taken)),
    cardsOf: ({ cards }) =>
      refusingMistakes(() => cards.flatMap(({ name, count }) => Array<CardDefinition>(count).fill(catalog.get(name)))),
  };
}

// A deck as the builder holds it, and the changes that can be made to its cards.
import type { Color } from '../../language/vocabulary.ts';
import type { DeckCards } from '../../protocol/wire/decks.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';

export const SECTIONS = ['commander', 'main', 'sideboard'] as const;
export type Section = (typeof SECTIONS)[number];

export const SECTION_NAMES: Readonly<Record<Section, string>> = {
  commander: 'Commander',
  main: 'Deck',
  sideboard: 'Sideboard',
};

/** What the reader said of the file that a deck came from. It stays until it is dismissed. */
export interface ImportReport {
  readonly problems: string[];
  readonly notes: string[];
  readonly lines: { name: string; line: number }[];
}

export interface Deck {
  readonly name: string;
  readonly format: string;
  readonly cards: DeckCards;
  /** The id of the custom set whose cards it may hold. */
  readonly set?: string;
  /** As last seen in the editor, so that a list of decks needs no cards. */
  readonly colors: Color[];
  readonly report: ImportReport | null;
}

export type Edit = (cards: DeckCards) => DeckCards;

export const BLANK: Deck = {
  name: 'New deck',
  format: 'constructed',
  cards: { main: [], sideboard: [], commander: [] },
  colors: [],
  report: null,
};

export function titleOf({ name }: Pick<Deck, 'name'>): string {
  return name.trim() || 'Unnamed deck';
}

export function sizeOf(entries: readonly { readonly count: number }[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

export function allEntries(cards: DeckCards): DeckCards['main'] {
  return SECTIONS.flatMap((section) => cards[section]);
}

export function copiesOf(name: string, entries: DeckCards['main']): number {
  return sizeOf(entries.filter((entry) => entry.name === name));
}

export function withCopies(cards: DeckCards, section: Section, name: string, count: number): DeckCards {
  const others = cards[section].filter((entry) => entry.name !== name);
  return { ...cards, [section]: count > 0 ? [...others, { name, count }] : others };
}

export function withMore(cards: DeckCards, section: Section, name: string, more: number): DeckCards {
  return withCopies(cards, section, name, copiesOf(name, cards[section]) + more);
}

/** One copy. */
export function withMoved(cards: DeckCards, name: string, from: Section, to: Section): DeckCards {
  return copiesOf(name, cards[from]) === 0 ? cards : withMore(withMore(cards, from, name, -1), to, name, 1);
}

/** Every copy in every section. With null they are removed. */
export function withReplaced(cards: DeckCards, name: string, other: string | null): DeckCards {
  return SECTIONS.reduce((changed, section) => {
    const count = copiesOf(name, changed[section]);
    const without = withCopies(changed, section, name, 0);
    return other === null || count === 0 ? without : withMore(without, section, other, count);
  }, cards);
}

/** The deck as a table takes it. */
export function listOf(name: string | null, cards: DeckCards): string {
  const sections = SECTIONS.filter((section) => cards[section].length > 0).map((section) =>
    [SECTION_NAMES[section], ...cards[section].map((entry) => `${entry.count} ${entry.name}`)].join('\n'),
  );
  return `${[...(name === null ? [] : [`// Name: ${name}`]), ...sections].join('\n\n')}\n`;
}

export function copyOf(deck: Deck): Deck {
  const ending = ' (copy)';
  return { ...deck, name: titleOf(deck).slice(0, WIRE_LIMITS.deckNameLength - ending.length) + ending };
}

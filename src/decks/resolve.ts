import type { Catalog } from '../catalog/catalog.ts';
import { type Problem, quote } from '../input/input-error.ts';
import { didYouMean } from '../input/suggest.ts';
import type { CardDefinition } from '../language/card.ts';
import { countOf, DECK_LIMITS, type DeckEntry, type DeckList } from './deck-list.ts';

// A suggestion reads the whole catalog, and a list with more unknown names than this is not a deck.
export const MOST_SUGGESTIONS = 100;

export interface ResolvedEntry extends DeckEntry {
  /** Absent for an unknown card. With a card, `name` is the catalog's. */
  readonly card?: CardDefinition;
}

export interface ResolvedList extends DeckList {
  readonly entries: readonly ResolvedEntry[];
}

function basicInPlural(name: string, catalog: Catalog): CardDefinition | undefined {
  const card = /s$/i.test(name) ? catalog.find(name.slice(0, -1)) : undefined;
  return card?.supertypes?.includes('basic') ? card : undefined;
}

function resolveEntry(entry: DeckEntry, catalog: Catalog, notes: Problem[]): ResolvedEntry {
  const whole = entry.verbatim === undefined ? undefined : catalog.find(entry.verbatim);
  const exact = whole ?? catalog.find(entry.name) ?? basicInPlural(entry.name, catalog);
  if (exact !== undefined) return { ...entry, name: exact.name, card: exact };
  const numbered = entry.uncounted === undefined ? undefined : catalog.find(entry.uncounted);
  if (numbered !== undefined) return { ...entry, name: numbered.name, count: 1, card: numbered };
  // Two slashes part the halves of a card, but they also start a comment.
  const [front = '', ...rest] = entry.name.split('//');
  const commented = rest.length > 0 ? catalog.find(front) : undefined;
  if (commented === undefined) return entry;
  notes.push({ line: entry.line, message: `${quote(`//${rest.join('//')}`)} is read as a comment.` });
  return { ...entry, name: commented.name, card: commented };
}

/** Whether a name that the catalog lacks is known to be a card's, and so is not misspelt. */
export function isRealCard(name: string, catalog: Catalog): boolean {
  return catalog.refusalOf(name) !== undefined || catalog.setCodesOf(name).length > 0;
}

function missingCard({ name, line, isBare }: DeckEntry, catalog: Catalog, maySuggest: boolean): Problem {
  if (isRealCard(name, catalog))
    return {
      line,
      message: `Unsupported card ${quote(name)}.`,
      hint: catalog.refusalOf(name) ?? catalog.hintFor(name),
    };
  const remark = isBare ? 'If this line is a title or a remark, start it with //.' : '';
  const guess = didYouMean(maySuggest ? catalog.suggest(name) : undefined, remark);
  return { line, message: `Unknown card ${quote(name)}.`, hint: `${guess} ${catalog.hintFor(name)}`.trim() };
}

export function hasSoundCount({ count }: DeckEntry): boolean {
  return Number.isInteger(count) && count >= 1 && count <= DECK_LIMITS.cards;
}

export function sizeProblems(entries: readonly DeckEntry[]): Problem[] {
  const hint = `Write a whole number from 1 to ${DECK_LIMITS.cards}.`;
  const problems: Problem[] = entries
    .filter((entry) => !hasSoundCount(entry))
    .map(({ line, count, name }) => ({ line, message: `A deck cannot hold ${count} of ${quote(name)}.`, hint }));
  const size = countOf(entries.filter(hasSoundCount));
  if (size > DECK_LIMITS.cards)
    problems.push({ message: `The list has ${size} cards; the limit is ${DECK_LIMITS.cards}.` });
  return problems;
}

/** A line that is close to a card's name is taken for a misspelt card, so that no card passes for a title. */
function isTitle(entry: ResolvedEntry, catalog: Catalog): boolean {
  if (entry.title === undefined || entry.card !== undefined) return false;
  return !isRealCard(entry.name, catalog) && catalog.suggest(entry.name) === undefined;
}

function byLine(a: Problem, b: Problem): number {
  return (a.line ?? 0) - (b.line ?? 0);
}

/** Looks every name up. Missing cards stay among the entries, and are left to the caller to report. */
export function lookUpList(list: DeckList, catalog: Catalog): ResolvedList {
  const notes = [...list.notes];
  const played = list.entries.filter((entry) => entry.section !== 'outside');
  const outside = list.entries.filter((entry) => entry.section === 'outside');
  if (outside[0] !== undefined) {
    const message = `${outside.length} line(s) of tokens or cards being considered are not part of the deck.`;
    notes.push({ line: outside[0].line, message });
  }
  const resolved = played.map((entry) => resolveEntry(entry, catalog, notes));
  const heading = resolved.find((entry) => isTitle(entry, catalog));
  if (heading?.title !== undefined) {
    const hint = 'If it is a card, write its count before it.';
    notes.push({ line: heading.line, message: `${quote(heading.title)} is read as the deck's title.`, hint });
  }
  const entries = resolved.filter((entry) => entry !== heading);
  const problems = [...list.problems, ...sizeProblems(entries)];
  if (list.problems.length === 0 && !entries.some((entry) => entry.section === 'main')) {
    problems.push({ message: 'The main deck has no cards.', hint: 'Write one card to a line, after its count.' });
  }
  return {
    ...list,
    name: list.name ?? heading?.title,
    entries,
    problems: problems.sort(byLine),
    notes: notes.sort(byLine),
  };
}

/** As `lookUpList`, and each missing card is a problem. */
export function resolveList(list: DeckList, catalog: Catalog): ResolvedList {
  const found = lookUpList(list, catalog);
  const missing = found.entries
    .filter((entry) => entry.card === undefined)
    .map((entry, index) => missingCard(entry, catalog, index < MOST_SUGGESTIONS));
  return { ...found, problems: [...missing, ...found.problems].sort(byLine) };
}

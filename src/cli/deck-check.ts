import type { Catalog } from '../catalog/catalog.ts';
import { countOf, DECK_LIMITS } from '../decks/deck-list.ts';
import { type Format, loadFormat } from '../decks/formats.ts';
import { legalityNotes, legalityProblems } from '../decks/legality.ts';
import { type CardCount, laidOut, type Tally, tallyOf } from '../decks/tally.ts';
import { describeProblem, type Problem } from '../input/input-error.ts';
import { counted } from '../input/wording.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { openDeckFile } from './deck-file.ts';
import type { Globals, Report } from './output.ts';
import { userCatalog } from './user-catalog.ts';

function judged(
  tally: Tally,
  format: Format | undefined,
  catalog: Catalog,
): { broken: Problem[]; unchecked: Problem[] } {
  // A list beyond the limit is reported as such, and is too large to lay out.
  if (format === undefined || countOf([...tally.main, ...tally.sideboard, ...tally.commander]) > DECK_LIMITS.cards)
    return { broken: [], unchecked: [] };
  const deck = laidOut(tally, catalog);
  return { broken: legalityProblems(deck, format, catalog), unchecked: legalityNotes(deck, format, catalog) };
}

function sectionLines(heading: string, cards: readonly CardCount[]): Line[] {
  if (cards.length === 0) return [];
  return [styled('bold', `${heading} (${countOf(cards)})`), ...cards.map(({ name, count }) => `${count} ${name}`), ''];
}

export async function deckCheck(file: string, formatName: string | undefined, globals: Globals): Promise<Report> {
  const format = formatName === undefined ? undefined : loadFormat(formatName);
  const catalog = await userCatalog(globals);
  const { name, list, resolved, inFile } = openDeckFile(file, catalog);
  const tally = tallyOf(resolved.entries);
  const { broken, unchecked } = judged(tally, format, catalog);
  const problems = inFile([...resolved.problems, ...broken]);
  const notes = inFile([...resolved.notes, ...unchecked]);
  const isWrong = problems.length > 0;
  const verdict = isWrong
    ? counted(problems.length, 'problem')
    : `Every card is known${format ? `, and the deck is legal in ${format.name}` : ''}.`;
  return {
    json: { name, source: list.source, format: format?.name ?? null, ...tally, problems, notes },
    lines: [
      styled('bold', `${name} (${list.source})`),
      '',
      ...sectionLines('Commander', tally.commander),
      ...sectionLines('Companion', tally.companion),
      ...sectionLines('Deck', tally.main),
      ...sectionLines('Sideboard', tally.sideboard),
      ...notes.map((note) => [styled('yellow', 'note: '), describeProblem(note)]),
      ...problems.map(describeProblem),
      styled(isWrong ? 'red' : 'green', verdict),
    ],
    isWrong,
  };
}

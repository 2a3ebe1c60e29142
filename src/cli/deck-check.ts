import type { Catalog } from '../catalog/catalog.ts';
import { countOf, DECK_LIMITS } from '../decks/deck-list.ts';
import { type Format, loadFormat } from '../decks/formats.ts';
import { type ListedCard, legalityProblems } from '../decks/legality.ts';
import { type CardCount, type Tally, tallyOf } from '../decks/tally.ts';
import { describeProblem, type Problem } from '../language/input-error.ts';
import { counted } from '../protocol/voice.ts';
import { type Line, styled } from '../terminal/ink.ts';
import { openDeckFile } from './deck-file.ts';
import type { Globals, Report } from './output.ts';
import { userCatalog } from './user-catalog.ts';

function illegalities({ main, sideboard, commander }: Tally, format: Format, catalog: Catalog): Problem[] {
  // A list beyond the limit is reported as such, and is too large to lay out.
  if (countOf([...main, ...sideboard, ...commander]) > DECK_LIMITS.cards) return [];
  const copiesOf = (cards: readonly CardCount[]): ListedCard[] =>
    cards.flatMap(({ name, count }) => Array<ListedCard>(count).fill(catalog.find(name) ?? { name }));
  return legalityProblems(
    { cards: copiesOf(main), sideboard: copiesOf(sideboard), commander: copiesOf(commander) },
    format,
  );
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
  const problems = inFile([...resolved.problems, ...(format ? illegalities(tally, format, catalog) : [])]);
  const notes = inFile(resolved.notes);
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

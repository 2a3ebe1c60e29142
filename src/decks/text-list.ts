import { type Problem, quote } from '../language/input-error.ts';
import { countOf, DECK_LIMITS, type DeckEntry, type DeckList, type Section } from './deck-list.ts';
import { readLine, type TextLine } from './text-line.ts';

const MAX_SIDEBOARD = 15;
const LIMITED_DECK = 40;
const CONSTRUCTED_DECK = 60;

interface Reading {
  name?: string;
  about?: string;
  readonly entries: DeckEntry[];
  readonly problems: Problem[];
  readonly notes: Problem[];
  section: Section;
  /** How many entries there were when the section began. */
  sectionStart: number;
  /** What stands between the last card and the next. */
  gap: 'nothing' | 'blank' | 'heading';
  /** The first entry of the last group of cards, if only a blank line sets that group off. */
  unheadedGroup: number | null;
}

/** Without a heading, the cards after the last blank line are a sideboard if a whole deck stands before them. */
function splitSideboard(reading: Reading, start: number): void {
  const { entries, notes } = reading;
  const last = entries.slice(start);
  const size = countOf(entries.slice(0, start).filter((entry) => entry.section === 'main'));
  if (last[0] === undefined || last.some((entry) => entry.section !== 'main')) return;
  if (entries.some((entry) => entry.section === 'sideboard' || entry.section === 'commander')) return;
  if (countOf(last) > MAX_SIDEBOARD || (size !== LIMITED_DECK && size < CONSTRUCTED_DECK)) return;
  entries.splice(start, last.length, ...last.map((entry): DeckEntry => ({ ...entry, section: 'sideboard' })));
  const hint = 'Write "Sideboard" or "Deck" above them to say which they are.';
  notes.push({ line: last[0].line, message: 'The cards after the last blank line are read as the sideboard.', hint });
}

function refusal(message: string, hint: string): DeckList {
  return { entries: [], problems: [{ message, hint }], notes: [] };
}

function take(read: TextLine, line: number, reading: Reading): void {
  const { entries, section } = reading;
  const hasCards = entries.length > reading.sectionStart;
  // A commander or companion stands alone, and the deck may follow it without a heading of its own.
  if (
    (read.is === 'blank' || read.is === 'group') &&
    hasCards &&
    (section === 'commander' || section === 'companion')
  ) {
    reading.section = 'main';
  }
  switch (read.is) {
    case 'name':
    case 'about':
      reading[read.is] ??= read.text;
      break;
    case 'blank':
      if (reading.gap === 'nothing') reading.gap = 'blank';
      break;
    case 'comment':
      if (reading.gap === 'blank') reading.gap = 'heading';
      break;
    case 'section':
      reading.section = read.section;
      reading.sectionStart = entries.length;
      reading.gap = 'heading';
      break;
    case 'group':
      reading.gap = 'heading';
      if (read.unknown) reading.notes.push({ line, message: `${quote(read.unknown)} is read as a heading.` });
      break;
    case 'card':
      if (reading.gap !== 'nothing') reading.unheadedGroup = reading.gap === 'blank' ? entries.length : null;
      reading.gap = 'nothing';
      if (read.opensSection) reading.section = read.section ?? section;
      entries.push({
        name: read.name,
        count: read.count,
        section: read.section ?? section,
        line,
        uncounted: read.uncounted,
      });
      break;
    case 'mistake':
      reading.problems.push({ line, message: read.message, hint: read.hint });
      break;
  }
}

/** Reads a plain-text list as people type it. It looks no name up, and it reports what it cannot read. */
export function parseTextList(text: string): DeckList {
  // Arena writes "About", and under it "Name" and the name.
  const labelled = text.trimEnd().replace(/^(about\r?\nname) /i, '$1: ');
  const lines = labelled.split(/\r\n|[\n\r\u2028\u2029]/, DECK_LIMITS.lines + 1);
  if (lines.length > DECK_LIMITS.lines) {
    return refusal(`The list has more than ${DECK_LIMITS.lines} lines.`, 'Write each card once, with its count.');
  }
  if (/^(<[?!a-z]|\{)/i.test(text.trimStart())) {
    return refusal('This is not a plain-text deck list.', 'Export the deck as text, with one card to a line.');
  }
  const reading: Reading = {
    entries: [],
    problems: [],
    notes: [],
    section: 'main',
    sectionStart: 0,
    gap: 'nothing',
    unheadedGroup: null,
  };
  for (const [index, line] of lines.entries()) take(readLine(line), index + 1, reading);
  if (reading.unheadedGroup !== null) splitSideboard(reading, reading.unheadedGroup);
  const { name, about, entries, problems, notes } = reading;
  return { name, about, entries, problems, notes };
}

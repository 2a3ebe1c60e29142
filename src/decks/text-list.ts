import { type Problem, quote } from '../input/input-error.ts';
import { countOf, DECK_LIMITS, type DeckEntry, type DeckList, refusal, type Section, tidied } from './deck-list.ts';
import { readLine, type TextLine } from './text-line.ts';

const MAX_SIDEBOARD = 15;
const LIMITED_DECK = 40;
const CONSTRUCTED_DECK = 60;

export const TOO_MANY_LINES: Problem = {
  message: `The list has more than ${DECK_LIMITS.lines} lines.`,
  hint: 'Write each card once, with its count.',
};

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
  const size = countOf(entries.slice(0, start).filter((entry) => entry.section === 'main' && !entry.title));
  if (last[0] === undefined || last.some((entry) => entry.section !== 'main')) return;
  if (entries.some((entry) => entry.section === 'sideboard' || entry.section === 'commander')) return;
  const withTitle = size + (entries[0]?.title ? entries[0].count : 0);
  if (![size, withTitle].some((deckSize) => blankLineSuffices(deckSize, countOf(last)))) return;
  entries.splice(start, last.length, ...last.map((entry): DeckEntry => ({ ...entry, section: 'sideboard' })));
  const hint = 'Write "Sideboard" or "Deck" above them to say which they are.';
  notes.push({ line: last[0].line, message: 'The cards after the last blank line are read as the sideboard.', hint });
}

/** Whether a blank line alone sets a sideboard of this size off from such a deck. */
export function blankLineSuffices(deckSize: number, sideboardSize: number): boolean {
  return sideboardSize <= MAX_SIDEBOARD && (deckSize === LIMITED_DECK || deckSize >= CONSTRUCTED_DECK);
}

/** The first line may be a title if it is not written like the cards, or stands apart from them without a count. */
function mayBeTitle(reads: readonly TextLine[], index: number): boolean {
  const [first, next] = reads.slice(index, index + 2);
  if (first?.is !== 'card' || first.countStands === 'before' || first.section !== undefined) return false;
  if (reads.slice(0, index).some((read) => read.is === 'section' || read.is === 'group')) return false;
  const others = reads.slice(index + 1).filter((read) => read.is === 'card');
  const unlike = others.filter((read) => read.countStands !== first.countStands && read.countStands !== 'nowhere');
  const standsApart = first.countStands === 'nowhere' && next?.is !== 'card';
  return others.length > 0 && (standsApart || unlike.length * 2 > others.length);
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
        verbatim: read.verbatim,
        isBare: read.countStands === 'nowhere',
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
  const labelled = text.trimEnd().replace(/^(\s*about[ \t]*[\r\n]+name) /i, '$1: ');
  const lines = labelled.split(/\r\n|[\n\r\u2028\u2029]/, DECK_LIMITS.lines + 1);
  if (lines.length > DECK_LIMITS.lines) {
    return refusal(TOO_MANY_LINES);
  }
  if (/^(<[?!a-z]|\{)/i.test(text.trimStart())) {
    return refusal({
      message: 'This is not a plain-text deck list.',
      hint: 'Export the deck as text, with one card to a line.',
    });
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
  const reads = lines.map(readLine);
  for (const [index, read] of reads.entries()) take(read, index + 1, reading);
  const [first] = reading.entries;
  if (first !== undefined && mayBeTitle(reads, first.line - 1)) {
    reading.entries[0] = { ...first, title: tidied(lines[first.line - 1] ?? '') };
  }
  if (reading.unheadedGroup !== null) splitSideboard(reading, reading.unheadedGroup);
  const { name, about, entries, problems, notes } = reading;
  return { name, about, entries, problems, notes };
}

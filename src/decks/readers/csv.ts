import { createRequire } from 'node:module';
import { type Problem, quote } from '../../input/input-error.ts';
import { DECK_LIMITS, type DeckEntry, type DeckList, listOf, refusal, type Section, tidied } from '../deck-list.ts';
import { readLine, sectionOf } from '../text-line.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 50;
const MOST_COLUMNS = 200;
const LONGEST_ROW = 10_000;
const COMMENT_OR_CARD = /^\s*(\/\/|\d)/;

/** The headings of each column, the most telling first. */
const NAME = ['cardname', 'name', 'card', 'cards'];
const COUNT = ['count', 'quantity', 'qty', 'amount', 'copies', 'cardcount', 'quantityx', 'totalqty', 'number', '#'];
const BOARD = ['section', 'board', 'zone', 'deck'];
const CATEGORY = ['category', 'categories'];
const FLAGS: readonly (readonly [string, Section])[] = [
  ['commander', 'commander'],
  ['maybeboard', 'outside'],
  ['sideboard', 'sideboard'],
];
const SET = ['set', 'setcode', 'setname', 'edition', 'editioncode', 'editionname'];
/** A set of tokens, by its name or by its code, which is a T and the code of their set. */
const TOKEN_SET = / tokens$|^extras: |^t[a-z\d]{3}$/i;

interface Header {
  /** Its place among the lines, from 0. */
  readonly index: number;
  readonly delimiter: string;
  readonly keys: readonly string[];
}

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

function keyOf(cell: string): string {
  return cell.toLowerCase().replace(/[^a-z#]/g, '');
}

/** The first line that heads a name and a count. What stands above it is a title. */
export function findHeader(lines: readonly string[]): Header | undefined {
  for (const [index, line] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    if (line.length > LONGEST_ROW || COMMENT_OR_CARD.test(line)) continue;
    for (const delimiter of DELIMITERS) {
      const keys = line.split(delimiter).map(keyOf);
      if ([NAME, COUNT].every((names) => names.some((name) => keys.includes(name)))) return { index, delimiter, keys };
    }
  }
  return undefined;
}

/** Rows of three cells or more, one of them a bare number. A comma before a space is part of a name. */
function isHeadless(rows: readonly string[]): boolean {
  const cells = rows.map((row) => row.split(/;|,(?! )/).filter((cell) => cell !== ''));
  return rows.length > 1 && cells.every((row) => row.length > 2 && row.some((cell) => /^"?\d+"?$/.test(cell)));
}

/** What is wrong with lines that make a table, when `findHeader` finds no header in them. */
export function missingColumn(lines: readonly string[]): Problem | undefined {
  const top = lines
    .slice(0, MOST_TITLE_LINES)
    .map((text, index) => ({ text: text.slice(0, LONGEST_ROW), line: index + 1 }))
    .filter(({ text }) => /[\p{L}\d]/u.test(text));
  for (const [index, { text, line }] of top.entries()) {
    const delimiter = DELIMITERS.find((mark) => text.includes(mark) && top[index + 1]?.text.includes(mark));
    if (delimiter === undefined || COMMENT_OR_CARD.test(text) || /\d cards/i.test(text)) continue;
    const keys = text.split(delimiter).map(keyOf);
    const [hasName, hasCount] = [NAME, COUNT].map((names) => names.some((name) => keys.includes(name)));
    const column = hasName ? 'Count' : 'Name';
    if (hasName || hasCount)
      return { line, message: `The table has no ${column} column.`, hint: `Head one of its columns "${column}".` };
  }
  if (!isHeadless(top.slice(top.length > 2 ? 1 : 0).map(({ text }) => text))) return undefined;
  const hint = 'Head two of its columns "Name" and "Count", in a row above the cards.';
  return { line: top[0]?.line, message: 'The table has no Name column and no Count column.', hint };
}

function parseRows(lines: readonly string[], { index, delimiter }: Header): Row[] | Problem {
  // Loaded here, since most runs read no table.
  const { parse, CsvError }: typeof import('csv-parse/sync') = createRequire(import.meta.url)('csv-parse/sync');
  const long = lines.findIndex((line) => line.length > LONGEST_ROW);
  if (long >= 0) return { line: long + 1, message: `This row is longer than ${LONGEST_ROW} characters.` };
  const rows: Row[] = [];
  let line = index + 1;
  try {
    parse(lines.slice(index).join('\n'), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record(cells, context) {
        rows.push({ cells: cells.map(tidied), line });
        line = index + context.lines + 1;
        return null;
      },
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return {
      line,
      message: 'The quotation marks of this row do not pair up.',
      hint: 'Inside a quoted cell, write " as "".',
    };
  }
}

function cellOf({ cells }: Row, keys: readonly string[], names: readonly string[]): string {
  return cells[keys.indexOf(names.find((name) => keys.includes(name)) ?? '\n')] ?? '';
}

function sectionIn(row: Row, keys: readonly string[], otherwise: Section): Section | Problem {
  if (SET.some((key) => TOKEN_SET.test(cellOf(row, keys, [key])))) return 'outside';
  const flagged = FLAGS.find(([key]) => /^(true|yes|y|x|1)$/i.test(cellOf(row, keys, [key])));
  if (flagged !== undefined) return flagged[1];
  const board = cellOf(row, keys, BOARD);
  const section = sectionOf(board);
  if (section !== undefined) return section;
  if (board !== '' && readLine(board).is !== 'group') {
    return {
      line: row.line,
      message: `Unknown section ${quote(board)}.`,
      hint: 'Write main, sideboard, commander, companion or maybeboard.',
    };
  }
  // A category is the user's own word, and "Tokens" there means the cards that make them.
  const [category = ''] = cellOf(row, keys, CATEGORY).split(',');
  return (/^tokens?$/i.test(category) ? undefined : sectionOf(category)) ?? otherwise;
}

function readRow(row: Row, keys: readonly string[], otherwise: Section): DeckEntry | Problem {
  const { cells, line } = row;
  if (cells.slice(keys.length).some((cell) => cell !== '')) {
    return {
      line,
      message: 'This row has more cells than the header.',
      hint: 'Put a name with a comma in quotation marks.',
    };
  }
  const name = cellOf(row, keys, NAME);
  if (name === '') return { line, message: 'This row names no card.' };
  if (name.length > DECK_LIMITS.lineLength)
    return { line, message: `This name is longer than ${DECK_LIMITS.lineLength} characters.` };
  const written = cellOf(row, keys, COUNT);
  // Three zeros after the mark may as well be thousands.
  const count = /^[x×']? ?(\d+)(?:[.,]00?)? ?[x×]?$/i.exec(written)?.[1];
  if (count === undefined) {
    return {
      line,
      message: `The count of ${quote(name)} is ${quote(written)}.`,
      hint: 'Write a whole number, such as 4.',
    };
  }
  const section = sectionIn(row, keys, otherwise);
  return typeof section === 'string' ? { name, count: Number(count), section, line } : section;
}

export function readTable(lines: readonly string[], header: Header): DeckList {
  const parsed = parseRows(lines, header);
  if (!Array.isArray(parsed)) return refusal(parsed);
  const [heading, ...rows] = parsed;
  const keys = heading?.cells.map(keyOf) ?? [];
  if (keys.length > MOST_COLUMNS)
    return refusal({ line: header.index + 1, message: `The table has more than ${MOST_COLUMNS} columns.` });
  const read: (DeckEntry | Problem)[] = [];
  let section: Section = 'main';
  for (const row of rows) {
    const [first, ...others] = row.cells.filter((cell) => cell !== '');
    if (first === undefined || row.cells.map(keyOf).join() === keys.join()) continue;
    const isTotal = [first, cellOf(row, keys, NAME)].some((cell) => /^(grand |sub)?totals?:?$/i.test(cell));
    const alone = others.length === 0 ? readLine(first) : undefined;
    if (alone?.is === 'section') section = alone.section;
    else if (!isTotal && alone?.is !== 'group' && alone?.is !== 'comment') read.push(readRow(row, keys, section));
  }
  const hasTitle = lines.slice(0, header.index).some((line) => /[\p{L}\d]/u.test(line) && !/^"?sep=/i.test(line));
  const notes = hasTitle
    ? [{ line: header.index + 1, message: 'What stands above this header is read as a title.' }]
    : [];
  return { ...listOf(read), notes };
}

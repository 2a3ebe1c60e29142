// A table with a row for each card, under headings that people choose for themselves.
import { CsvError, parse } from 'csv-parse/sync';
import { tidied } from '../../decks/deck-list.ts';
import { InputError, quote } from '../../input/input-error.ts';
import type { Entry, Listing } from '../listing.ts';
import { entryOf } from './fields.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const TOTAL = /^(grand |sub)?totals?:?$/i;
const MOST_TITLE_LINES = 50;
const MOST_COLUMNS = 200;
const MOST_ROWS = 20_000;

/** The headings of each column, the most telling first. */
const HEADINGS = {
  name: ['cardname', 'name', 'cardtitle', 'title', 'card'],
  cost: ['manacost', 'castingcost', 'cost', 'mana', 'mc'],
  supertype: ['supertype', 'supertypes'],
  type: ['typeline', 'fulltype', 'cardtype', 'cardtypes', 'type', 'types'],
  subtype: ['subtype', 'subtypes', 'creaturetype', 'creaturetypes'],
  text: [
    'rulestext',
    'ruletext',
    'oracletext',
    'cardtext',
    'text',
    'rules',
    'oracle',
    'abilities',
    'ability',
    'effect',
  ],
  size: ['pt', 'powertoughness', 'powtou', 'powtgh', 'ptloyalty', 'stats', 'size'],
  power: ['power', 'pow', 'pwr', 'p'],
  toughness: ['toughness', 'tough', 'tou', 'tgh', 't'],
  loyalty: ['loyalty', 'startingloyalty', 'loy'],
  rarity: ['rarity', 'cardrarity', 'rar', 'r'],
  colors: ['colorindicator', 'colourindicator', 'color', 'colors', 'colour', 'colours'],
  layout: ['layout'],
} as const;
type Column = keyof typeof HEADINGS;

function keyOf(cell: string): string {
  return cell.toLowerCase().replace(/\(.{0,40}\)|[^a-z]/g, '');
}

function indexOf(column: Column, keys: readonly string[]): number {
  return HEADINGS[column].map((heading) => keys.indexOf(heading)).find((index) => index >= 0) ?? -1;
}

/** The first line that heads all these columns. What stands above it is a title. */
function findHeader(
  lines: readonly string[],
  ...columns: readonly Column[]
): { index: number; delimiter: string } | undefined {
  for (const [index, line] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const keys = line.split(delimiter, MOST_COLUMNS).map(keyOf);
      if (columns.every((column) => indexOf(column, keys) >= 0)) return { index, delimiter };
    }
  }
  return undefined;
}

function noHeader(lines: readonly string[]): InputError {
  const hint = 'Head the columns Name, Cost, Type, Text, P/T and Rarity, in a row above the cards.';
  if (findHeader(lines, 'name')) return new InputError({ message: 'The table has no Type column.', hint });
  return new InputError({ message: 'This is not JSON, XML, card text or a table with a Name column.', hint });
}

/** A spreadsheet does not show a line that names its delimiter, so that is not a row. */
function linesOf(text: string): string[] {
  return text.replace(/^"?sep=.{1,3}\n/i, '').split('\n');
}

export function isSpreadsheet(text: string): boolean {
  return findHeader(linesOf(text), 'name', 'type') !== undefined;
}

function parseRows(text: string, delimiter: string, firstRow: number): string[][] {
  try {
    const rows = parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: MOST_ROWS + 1,
    });
    if (rows.length > MOST_ROWS) throw new InputError(`The table has more than ${MOST_ROWS} rows.`);
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = `The quotation marks of row ${firstRow + Number(error.records)} do not pair up.`;
    throw new InputError({ message, hint: 'Inside a quoted cell, write " as "".' });
  }
}

function readRow(cells: readonly string[], keys: readonly string[], at: number): Entry {
  // An apostrophe keeps a spreadsheet from taking a cell for a formula or a date.
  const cell = (column: Column): string => (cells[indexOf(column, keys)] ?? '').trim().replace(/^'(?=[-+=\d*])/, '');
  const types = `${cell('supertype')} ${cell('type')}`.trim();
  const [power, toughness] = [cell('power'), cell('toughness')];
  const entry = entryOf(at, tidied(cell('rarity')), [
    {
      name: cell('name'),
      cost: cell('cost'),
      typeLine: /^[-–—]?$/.test(cell('subtype')) || types.includes('—') ? types : `${types} — ${cell('subtype')}`,
      text: cell('text').replace(/\\n|<br ?\/?>/gi, '\n'),
      size: cell('size') || (/[\d*]/.test(toughness) ? `${power}/${toughness}` : power),
      loyalty: cell('loyalty'),
      colors: cell('colors'),
      layout: cell('layout'),
    },
  ]);
  const filled = cells.filter((each) => each.trim() !== '');
  if (cells.slice(keys.length).some((each) => each.trim() !== ''))
    return { ...entry, fault: 'It has more cells than the header. Put a cell with a comma in quotation marks.' };
  const total = filled.map(tidied).find((each) => TOTAL.test(each));
  if (total !== undefined && !/\p{L}/u.test(cell('type').replace(TOTAL, '')))
    return { at, name: total, rarity: '', skip: 'It is taken for a row of totals.' };
  if (filled.length > 1 || cell('type') !== '') return entry;
  return {
    at,
    name: tidied(filled.join('').slice(0, 80)),
    rarity: '',
    skip: 'A row of one cell is taken for a heading.',
  };
}

function notesOn(headings: readonly string[], hasTitle: boolean): string[] {
  const keys = headings.map(keyOf);
  const isRead = (key: string, index: number): boolean =>
    Object.values(HEADINGS).some((names) => names.find((name) => keys.includes(name)) === key) &&
    keys.indexOf(key) === index;
  const unread = headings.filter((heading, index) => heading.trim() !== '' && !isRead(keyOf(heading), index));
  return [
    hasTitle && 'What stands above the header is taken for a title.',
    unread.length > 0 && `These columns are not read: ${unread.map(quote).join(', ')}.`,
    indexOf('text', keys) < 0 && 'There is no Text column, so no card has an ability.',
    indexOf('cost', keys) < 0 && 'There is no Cost column, so no card has a mana cost.',
  ].filter((note) => note !== false);
}

export function readSpreadsheet(text: string): Listing {
  const lines = linesOf(text);
  const header = findHeader(lines, 'name', 'type');
  if (header === undefined) throw noHeader(lines);
  const { index, delimiter } = header;
  const [headings = [], ...rows] = parseRows(lines.slice(index).join('\n'), delimiter, index + 1);
  if (headings.length > MOST_COLUMNS) throw new InputError(`The table has more than ${MOST_COLUMNS} columns.`);
  const keys = headings.map(keyOf);
  const isCard = (cells: readonly string[]): boolean =>
    cells.some((cell) => cell.trim() !== '') && cells.map(keyOf).join() !== keys.join();
  const hasTitle = lines.slice(0, index).some((line) => /[\p{L}\d]/u.test(line));
  return {
    form: 'csv',
    entries: rows.flatMap((cells, row) => (isCard(cells) ? readRow(cells, keys, index + row + 2) : [])),
    notes: notesOn(headings, hasTitle),
  };
}

// A deck is written out with every habit that people and their programs have, and must come back the same.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaled } from '../../tests/support/scale.ts';
import { catalogOf } from '../catalog/lookup.ts';
import { decodeText } from '../input/decode-text.ts';
import type { CardDefinition } from '../language/card.ts';
import { readDeckList } from './read.ts';
import { resolveList } from './resolve.ts';
import { tallyOf } from './tally.ts';

const RUNS = { seed: 1, numRuns: scaled(400) };
const PATIENCE_MS = Math.max(60_000, 100 * RUNS.numRuns);

const relic = (name: string): CardDefinition => ({ version: 1, name, types: ['artifact'] });
const NAMES = ['Wick', "Lîm's Æther", 'Idol, the Old', 'Séance Urn', 'Half-Lit Xorn', 'Ward: Red', 'Ho! Hum?', 'Xebec'];
const CARDS = [...NAMES.map(relic), { ...relic('Wax'), back: relic('Wane') }];
const catalog = catalogOf(CARDS);

type Habit = (text: string) => string;
const habit = (...habits: Habit[]): fc.Arbitrary<Habit> => fc.constantFrom((text) => text, ...habits);

const spelling = fc.tuple(
  habit(
    ...[' // ', '/', ' / '].map(
      (mark): Habit =>
        (name) =>
          name.replace('Wax', `Wax${mark}Wane`),
    ),
  ),
  habit((name) => name.replace("'", '’')),
  habit((name) => name.normalize('NFD').replace(/\p{M}/gu, '').replace('Æ', 'Ae')),
  habit(
    (name) => name.toUpperCase(),
    (name) => name.toLowerCase(),
  ),
);

const entry = fc.record({
  card: fc.constantFrom(...CARDS),
  count: fc.integer({ min: 1, max: 4 }),
  spelling,
  times: fc.constantFrom(' ', 'x ', ' x ', 'X ', '\t'),
  omitsOne: fc.boolean(),
  printing: fc.constantFrom('', ' (ABC)', ' (ab1) 12', ' (PLST) AB1-3', ' [ABC]', ' (ABC) 7★'),
  foil: fc.constantFrom('', ' *F*', ' (foil)'),
  tag: fc.constantFrom('', ' #ramp', ' #!draw #cheap', ' [Removal]', ' ^Have,#37d67a^'),
  above: fc.constantFrom('', '', '\n', '// a remark\n', '# 4 more?\n', 'Creatures (24)\n', '\nLANDS:\n'),
});
type Entry = typeof entry extends fc.Arbitrary<infer Value> ? Value : never;

const section = (minLength: number): fc.Arbitrary<Entry[]> =>
  fc.uniqueArray(entry, { minLength, maxLength: 8, selector: ({ card }) => card });

const WINDOWS_1252: Readonly<Record<string, string>> = { '’': '\x92', '★': '*' };
const saving = fc.record({
  ending: fc.constantFrom('\n', '\r\n'),
  encode: fc.constantFrom<(text: string) => Buffer>(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    (text) =>
      Buffer.from(
        text.replace(/[’★]/g, (mark) => WINDOWS_1252[mark] ?? mark),
        'latin1',
      ),
  ),
});
type Saving = typeof saving extends fc.Arbitrary<infer Value> ? Value : never;

const spelt = ({ card, spelling: habits }: Entry): string => habits.reduce((name, each) => each(name), card.name);

function typed(each: Entry, prefix = ''): string {
  const count = each.count === 1 && each.omitsOne ? '' : each.count + each.times;
  return `${each.above}${prefix}${count}${spelt(each)}${each.printing}${each.foil}${each.tag}`;
}

function expectDeck(lines: string[], { ending, encode }: Saving, main: Entry[], sideboard: Entry[]): void {
  const text = decodeText(encode(lines.join('\n').replaceAll('\n', ending))) ?? '';
  const { entries, problems } = resolveList(readDeckList(text), catalog);
  const counted = (cards: Entry[]): object[] => cards.map(({ card, count }) => ({ name: card.name, count }));
  expect({ problems, ...tallyOf(entries) }, text).toEqual({
    problems: [],
    main: counted(main),
    sideboard: counted(sideboard),
    commander: [],
    companion: [],
  });
}

test(
  'a list gives the same deck however it is typed and saved',
  () => {
    const title = fc.constantFrom('', 'My favourite pile\n', '// Mine', 'Name: Mine', 'Deck');
    const heading = fc.constantFrom('SB: ', 'Sideboard', '\nSIDEBOARD:', '// Sideboard (15)');
    fc.assert(
      fc.property(title, section(1), heading, section(0), saving, (top, main, between, side, saved) => {
        const sideLines =
          between === 'SB: ' ? side.map((each) => typed(each, between)) : [between, ...side.map((each) => typed(each))];
        expectDeck([top, ...main.map((each) => typed(each)), ...sideLines], saved, main, side);
      }),
      RUNS,
    );
  },
  PATIENCE_MS,
);

test(
  'a table gives the same deck whatever its delimiter, headings and order of columns',
  () => {
    const layout = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      name: fc.constantFrom('Name', 'Card Name', 'CARD'),
      count: fc.constantFrom('Count', 'Quantity', 'qty'),
      order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      quotesAll: fc.boolean(),
      title: fc.constantFrom([], ['My pile', '']),
    });
    fc.assert(
      fc.property(layout, section(1), section(0), saving, (table, main, side, saved) => {
        const cell = (text = ''): string => (table.quotesAll || text.includes(table.delimiter) ? `"${text}"` : text);
        const row = (...cells: string[]): string => table.order.map((at) => cell(cells[at])).join(table.delimiter);
        const rows = (cards: Entry[], board: string): string[] =>
          cards.map((each) => row(spelt(each), String(each.count), board, 'ABC'));
        const header = row(table.name, table.count, 'Board', 'Set');
        expectDeck([...table.title, header, ...rows(main, 'main'), ...rows(side, 'Sideboard')], saved, main, side);
      }),
      RUNS,
    );
  },
  PATIENCE_MS,
);

import { expect, test } from 'vitest';
import { parseTextList } from './text-list.ts';

function summary(text: string): string[] {
  const { entries, problems } = parseTextList(text);
  expect(problems).toEqual([]);
  return entries.map(({ section, count, name }) => `${section} ${count} ${name}`);
}

test.each([
  '4 Xorn Idol',
  '4x Xorn Idol',
  '4X Xorn Idol',
  '4 x Xorn Idol',
  '4×Xorn Idol',
  'x4 Xorn Idol',
  '4Xorn Idol',
  '  4\tXorn\u00a0Idol  ',
  '4,"Xorn Idol"',
  '- 4 Xorn Idol',
  'Xorn Idol x4',
  'Xorn Idol 4',
  'Xorn Idol (4)',
  'Xorn Idol [x4]',
  'Xorn Idol (M19) x4',
  'Xorn Idol [foil] 4',
  '4 Xorn Idol (M19) 156',
  '4 Xorn Idol (PLST) M19-156 *F*',
  '4 Xorn Idol () 156',
  '4 [ANB] Xorn Idol',
  '4 Xorn Idol [FDN:*] [foil]',
  '4 Xorn Idol|M19',
  '4 Xorn Idol # the best card',
  '\u001b[32m4 Xorn Idol\u001b[0m',
])('%j is four copies', (line) => {
  expect(summary(line)).toEqual(['main 4 Xorn Idol']);
});

test('a line without a count is one copy, and a collector number is no count', () => {
  expect(summary('Idol\nIdol (M19) 156\nWax // Wick')).toEqual(['main 1 Idol', 'main 1 Idol', 'main 1 Wax // Wick']);
});

test.each([
  'Sideboard\n',
  'SIDEBOARD:\n',
  '// Sideboard (15)\n',
  '[Sideboard]\n',
  '15 sideboard cards\nInstants\n',
  'SB: ',
])('%j starts the sideboard', (heading) => {
  expect(summary(`4 Idol\n${heading}2 Wick`)).toEqual(['main 4 Idol', 'sideboard 2 Wick']);
});

test('"SB:" marks one line, and "Sideboard:" all that follow', () => {
  expect(summary('SB: 1 Wax\n2 Idol\nSideboard: 3 Wick\n4 Urn')).toEqual([
    'sideboard 1 Wax',
    'main 2 Idol',
    'sideboard 3 Wick',
    'sideboard 4 Urn',
  ]);
});

test('type headings, totals, rules and comments hold no cards', () => {
  const text = 'Creatures (4)\n4 Idol\n-----\n# cheap\n// Tokens\n2 INSTANTS and SORCERIES\n2 Wick\nLands:\n60 cards';
  expect(summary(text)).toEqual(['main 4 Idol', 'main 2 Wick']);
});

test('the deck follows a commander after a blank line', () => {
  expect(summary('Commander\n\n1 Idol\n\n99 Wick')).toEqual(['commander 1 Idol', 'main 99 Wick']);
});

test('a blank line starts the sideboard only after a whole deck, and a note says so', () => {
  expect(summary('45 Idol\n\n15 Wick')).toEqual(['main 45 Idol', 'main 15 Wick']);
  expect(summary('40 Idol\n\n20 Wick')).toEqual(['main 40 Idol', 'main 20 Wick']);
  expect(summary('60 Idol\n\n// extras\n2 Wick')).toEqual(['main 60 Idol', 'main 2 Wick']);
  expect(summary('60 Idol\n\n15 Wick\n\n// end')).toEqual(['main 60 Idol', 'sideboard 15 Wick']);
  expect(parseTextList('60 Idol\n\n15 Wick').notes).toMatchObject([{ line: 3 }]);
});

test('a list can name and describe itself', () => {
  expect(parseTextList('// NAME: Candles\n// ABOUT: It burns.\n1 Wick')).toMatchObject({
    name: 'Candles',
    about: 'It burns.',
  });
  expect(parseTextList('About\nName Candles\n\nDeck\n1 Wick')).toMatchObject({
    name: 'Candles',
    entries: [{ line: 5 }],
  });
});

test.each([
  ['a count alone', '1 Idol\n4', { line: 2, message: '"4" names no card.' }],
  ['a very long line', `1 ${'a'.repeat(600)}`, { line: 1, message: 'This line is longer than 500 characters.' }],
  ['too many lines', '1 Idol\n'.repeat(20_001), { message: 'The list has more than 20000 lines.' }],
  ['XML', '<?xml version="1.0"?>', { message: 'This is not a plain-text deck list.' }],
])('%s is a problem', (_, text, problem) => {
  expect(parseTextList(text).problems).toMatchObject([problem]);
});

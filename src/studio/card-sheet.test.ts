import { expect, test } from 'vitest';
import { readSheet } from './card-sheet.ts';
import { placeIn } from './sheet-face.ts';

const cardsOf = (text: string) => readSheet(text, 'cards.txt').map(({ typed }) => typed);
const HERON = {
  name: 'Fen Heron',
  cost: '1U',
  typeLine: 'Creature - Bird',
  text: 'Flying\nT: Scry 1.',
  power: '1',
  toughness: '2',
};

test.each([
  'Fen Heron 1U\nCreature - Bird\nFlying\nT: Scry 1.\n1/2',
  '  Fen Heron\r\n1U\r\nCreature - Bird (1/2)\r\nFlying\r\n\r\nT: Scry 1.\r\n',
  'Fen Heron - 1U\n\nCreature - Bird\n\n1 / 2\n\nFlying\n\nT: Scry 1.',
  '# Birds\nName: Fen Heron\nMana cost:\t1U\nType: Creature - Bird\nRarity: common\nP/T: 1/2\nText: Flying\nT: Scry 1.',
])('%j is one card, and twice over is two', (text) => {
  for (const between of ['\n\n', '\n---\n'])
    expect(cardsOf(text + between + text)).toMatchObject([{ faces: [HERON] }, { faces: [HERON] }]);
});

test('the end of a name is not taken for a cost that stands on the next line', () => {
  expect(cardsOf('Project X\n2\nArtifact')[0].faces).toMatchObject([{ name: 'Project X', cost: '2' }]);
});

test('a planeswalker has its loyalty, and a back face its colour', () => {
  const [{ faces }] = cardsOf(
    'Zed 3\nPlaneswalker\n+1: Scry 1.\n[4]\n//\nZed Two\nColor indicator: blue, red\nEnchantment',
  );
  expect(faces).toMatchObject([{ loyalty: '4', text: '+1: Scry 1.' }, { colors: 'U, r' }]);
});

test.each([
  ['Creature', '//', 'B\nCreature', 'transform'],
  ['Creature', '//', 'B 1\nCreature', 'modal'],
  ['Instant', '//', 'B 1\nSorcery', 'split'],
  ['Creature', '//', 'B 1\nSorcery - Adventure', 'adventure'],
  ['Instant', '// modal', 'B\nLand', 'modal'],
])('%s %s %j is laid out as %s', (front, joint, back, layout) => {
  expect(cardsOf(`A 1\n${front}\n\n${joint}\n\n${back}`)).toMatchObject([{ layout }]);
});

test.each([
  ['# nothing', 'cards.txt: It holds no card.'],
  ['A 1\nCreature\n//\nB\nLand', 'cards.txt:3: It is not clear how these faces are joined.'],
  ['A 1\nCreature\n1/1\nB 2\nCreature\n2/2', 'cards.txt:6: One card has "power" twice.'],
  ['A\nLand\n\n'.repeat(1001), 'the limit is 1000'],
])('file %# is refused', (text, message) => {
  expect(() => cardsOf(text)).toThrow(message);
});

test('a character of the text is found in the file', () => {
  const [{ lines }] = readSheet('Fen Heron 1U\nCreature\nText: Flying\n\n  T: Scry 1.', 'cards.txt');
  expect(placeIn(lines[0], 'text', 'Flying\nT: '.length)).toEqual({ line: 5, column: 6 });
});

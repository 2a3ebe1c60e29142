import { expect, test } from 'vitest';
import { printCard, printTypeLine } from '../../text/index.ts';
import { bundledCatalog } from '../lookup.ts';
import type { PrintedFace } from '../printed/card.ts';
import { readCard } from './read-card.ts';
import { tidyCard } from './tidy-card.ts';
import { tidyText } from './tidy-text.ts';

const FACE: PrintedFace = { name: 'Fen Heron', cost: '', typeLine: 'Artifact', colors: [], text: '' };

function tidied(change: Partial<PrintedFace>, newSubtypes?: string[]) {
  return tidyCard({ name: FACE.name, faces: [{ ...FACE, ...change }], newSubtypes });
}

test.each([
  ['2WW', '{2}{W}{W}'],
  [' 10 g g', '{10}{G}{G}'],
  ['{x}R', '{X}{R}'],
  ['1W/UW/U', '{1}{W/U}{W/U}'],
  ['(2/W)(g/p)', '{2/W}{G/P}'],
])('the cost %j is %s', (cost, printed) => {
  expect(tidied({ cost }).faces[0]?.cost).toBe(printed);
});

test.each(['{WU}', '2Q', 'two', '2+W'])('the cost %j is refused, and not guessed at', (cost) => {
  expect(readCard(tidied({ cost }))).toMatchObject({ reason: expect.stringContaining('mana symbol') });
});

test.each(['Creature - Elf Druid', 'Creature-elf druid', 'Creature -- Elf, Druid', 'Creature Elf  Druid'])(
  'the type line %j has its dash',
  (typeLine) => {
    expect(tidied({ typeLine }).faces[0]?.typeLine).toBe('Creature — Elf Druid');
  },
);

test.each([
  ['T: add G', '{T}: add {G}.'],
  ['Tap: Add W, U, or B.', '{T}: Add {W}, {U}, or {B}.'],
  ['2W, T, Sacrifice ~: Draw a card', '{2}{W}, {T}, Sacrifice Fen Heron: Draw a card.'],
  ['(2), {t}: Scry 1 (Look at it.)', '{2}, {T}: Scry 1.'],
  ['Flying, ward 2.\r\n\r\nCycling 1U', 'Flying, ward {2}\nCycling {1}{U}'],
  ['Ward - Pay 2 life', 'Ward — Pay 2 life.'],
  [
    'When CARDNAME enters, you may pay 2. If you do, scry 2.',
    'When Fen Heron enters, you may pay {2}. If you do, scry 2.',
  ],
  ['Lands you control have “T: Add C”', 'Lands you control have "{T}: Add {C}."'],
  ['Landfall - Whenever a land you control enters, scry 1', 'Whenever a land you control enters, scry 1.'],
  [
    'When ~ enters, choose one -\n* Scry 1\n- Draw a card',
    'When Fen Heron enters, choose one —\n• Scry 1.\n• Draw a card.',
  ],
  ['Creatures get –1/–1', 'Creatures get -1/-1.'],
  ['Spells you cast cost 1 less to cast', 'Spells you cast cost {1} less to cast.'],
])('%j is read as %j', (text, printed) => {
  const card = tidied({ text });
  expect(card.faces[0]?.text).toBe(printed);
  expect(readCard(card)).toHaveProperty('definition');
});

test("a planeswalker's numbers are loyalty, and not mana", () => {
  const card = tidied({ typeLine: 'Planeswalker', loyalty: '3', text: '0: Scry 1\n[+1]: Scry 2\n–2: Draw a card' });
  expect(card.faces[0]?.text).toBe('0: Scry 1.\n+1: Scry 2.\n-2: Draw a card.');
});

test('creature types are invented by the type line, by a token, and by an offer that the text takes up', () => {
  const text = 'Zibs you control have haste.\nWhen ~ dies, create a 1/1 red Snerk creature token.';
  const card = tidied({ typeLine: 'Creature - glorp Elf', power: '1', toughness: ' 1', text }, ['Zib', 'Unused']);
  expect(readCard(card)).toMatchObject({ definition: { new_subtypes: ['Glorp', 'Snerk', 'Zib'] } });
});

test('each word is traced to where it was typed', () => {
  const typed = 'Flying (It flies.)\n\nRaid - 2W, T:  ~ frobs';
  const tidy = tidyText(typed, { name: 'Fen Heron', types: ['creature'] });
  const sourceOf = (words: string) => {
    const { from, to } = tidy.origin(tidy.text.indexOf(words), tidy.text.indexOf(words) + words.length);
    return typed.slice(from, to);
  };
  expect(['frobs', 'Fen Heron', '{2}{W}'].map(sourceOf)).toEqual(['frobs', '~', '2W']);
});

test('the printed text of bundled cards is left as it is', () => {
  const changed = bundledCatalog()
    .all()
    .filter((_, index) => index % 8 === 0)
    .map((card) => ({ ...FACE, name: card.name, typeLine: printTypeLine(card), text: printCard(card) }))
    .filter((face) => tidied(face).faces[0]?.text !== face.text || tidied(face).newSubtypes !== undefined);
  expect(changed).toEqual([]);
});

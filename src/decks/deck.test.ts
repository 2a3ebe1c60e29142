import { expect, test } from 'vitest';
import { scratchFile } from '../../tests/scratch-folder.ts';
import { catalogOf, loadCatalog } from '../catalog/catalog.ts';
import type { CardDefinition } from '../language/card.ts';
import { bundledDecks, type Deck, loadDeck } from './deck.ts';

const relic = (name: string): CardDefinition => ({ version: 1, name, types: ['artifact'] });
const idol = relic('Stone Idol');
const wick = relic('Wick');
const robot = relic('Robot 2099');

function load(text: string): Deck {
  return loadDeck(scratchFile('mine.txt', text), catalogOf([idol, wick, robot]));
}

test('a deck has one card for each copy, and is named after its file', () => {
  expect(load('2 stone idol\nWICK\nSideboard\n1 Wick')).toEqual({
    name: 'mine',
    cards: [idol, idol, wick],
    sideboard: [wick],
    commander: [],
    notes: [],
  });
});

test('a number that is part of a name is no count', () => {
  expect(load('Robot 2099\n2 Robot 2099').cards).toEqual([robot, robot, robot]);
});

test('a basic land may be in the plural, and no other card', () => {
  const read = (text: string) => loadDeck(scratchFile('mine.txt', text), loadCatalog()).cards.map(({ name }) => name);
  expect(read('2 Mountains\n1 ISLANDS\n1 Plains')).toEqual(['Mountain', 'Mountain', 'Island', 'Plains']);
  expect(() => read('2 Shocks')).toThrow('Did you mean "Shock"?');
});

test('a name that only shares a word with a card is not taken for a misspelling of it', () => {
  const catalog = catalogOf([relic('Thundering Idol')]);
  for (const slip of ['Thundring Idle', 'Thundering', 'Thundering Idol please'])
    expect(catalog.suggest(slip)).toBe('Thundering Idol');
  expect(catalog.suggest('Thundering Wasp')).toBeUndefined();
});

test('a commander is kept apart, and a companion is in the sideboard once', () => {
  const deck = load('Commander\n1 Stone Idol\nCompanion\n1 Wick\nDeck\n1 Robot 2099\nSideboard\n1 Wick');
  expect(deck).toMatchObject({ commander: [idol], cards: [robot], sideboard: [wick] });
});

test('what is left out of the deck is noted', () => {
  const deck = load('Ramp:\n1 Wick // burns\nMaybeboard\n1 Unheard Of');
  expect(deck.cards).toEqual([wick]);
  expect(deck.notes.map((note) => note.line)).toEqual([1, 2, 4]);
});

test('every problem is told at once, with its line and a suggestion', () => {
  expect(() => load('1 Wick\nMy deck\n4 Stone Idle\n0 Wick\n1.5 Wick')).toThrow(
    /mine\.txt:2: Unknown card "My deck".*title.*\n.*:3: .*Did you mean "Stone Idol"\?.*\n.*:4: .* 0 of.*\n.*:5: .* 1\.5 of/,
  );
});

test('a deck cannot be empty or beyond the limit', () => {
  expect(() => load('// nothing')).toThrow('The main deck has no cards.');
  expect(() => load('99999999999 Wick')).toThrow('from 1 to 10000');
  expect(() => load('6000 Wick\n6000 Stone Idol')).toThrow('The list has 12000 cards; the limit is 10000.');
});

test('each bundled deck describes itself and loads by name', () => {
  expect(bundledDecks()).not.toEqual([]);
  for (const { id, name, about, format } of bundledDecks()) {
    expect(about).not.toBe('');
    const deck = loadDeck(name.toUpperCase(), loadCatalog());
    expect(deck).toMatchObject({ name, notes: [] });
    expect([deck.cards.length, deck.commander.length]).toEqual(format === 'commander' ? [99, 1] : [60, 0]);
    expect(() => loadDeck(`${id}x`, loadCatalog())).toThrow(`Did you mean "${id}"?`);
  }
});

test('a missing file lists the bundled decks', () => {
  expect(() => loadDeck('no/such.txt', loadCatalog())).toThrow(
    /^no\/such\.txt: There is no such file.*The bundled decks are/,
  );
});

test.each(['Candle Power', 'Candle Power 2026', 'Candle Power (v2)\n'])('%j above the cards is a title', (title) => {
  const deck = load(`${title}\n2 Wick\n1 Stone Idol`);
  expect(deck).toMatchObject({ name: title.trim(), cards: [wick, wick, idol], notes: [{ line: 1 }] });
});

test('a card on the first line is no title, even if it is misspelt', () => {
  expect(load('Stone Idol\n2 Wick').cards).toEqual([idol, wick, wick]);
  expect(() => load('Stone Idle\n2 Wick')).toThrow('Did you mean "Stone Idol"?');
});

test('a file is read by its content, whatever its extension', () => {
  expect(load('Name;Qty\nWick;2').cards).toEqual([wick, wick]);
});

test('a refused card is left out of a sideboard with a note, and is an error in the main deck', () => {
  const knowing = { ...catalogOf([wick]), refusalOf: (name) => (name === 'Odd Relic' ? 'Too odd.' : undefined) };
  expect(loadDeck(scratchFile('a.txt', '1 Wick\nSideboard\n2 Odd Relic'), knowing)).toMatchObject({
    sideboard: [],
    notes: [{ line: 3, message: '"Odd Relic" is not supported, and is left out of the sideboard.' }],
  });
  expect(() => loadDeck(scratchFile('b.txt', '1 Odd Relic'), knowing)).toThrow('Unsupported card');
});

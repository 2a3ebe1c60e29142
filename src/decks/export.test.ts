import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf } from '../catalog/catalog.ts';
import { slugOf } from '../catalog/names.ts';
import { EXPORT_TARGETS, type ExportTarget, exportDeck } from './export.ts';
import { readDeckList } from './read.ts';
import { lookUpList } from './resolve.ts';
import { type CardCount, counted, type Tally, tallyOf } from './tally.ts';

const AWKWARD = [
  'Wax // Wick',
  "Lîm's Æther",
  'Zed, "Old Idol"',
  'R&D <3',
  '+2 Urn',
  '1999 Idol',
  'Robot 2099',
  'Ward: Red',
  'Lend 100,000 Urns',
  'X',
  'Ho! Hum?',
  '_____',
  'Count, Name',
  '灯心',
];
const catalog = catalogOf([
  { version: 1, name: 'Ebb', types: ['instant'], layout: 'split', back: { name: 'Flare', types: ['instant'] } },
  { version: 1, name: 'Giant', types: ['creature'], layout: 'adventure', back: { name: 'Hurl', types: ['instant'] } },
]);
const EMPTY: Tally = { main: [], sideboard: [], commander: [], companion: [] };

const name = fc.oneof(fc.constantFrom(...AWKWARD), fc.stringMatching(/^[A-Z][a-z]{2,8}(,? of |-|'s )[A-Z][a-z]{2,8}$/));
const cards = (minLength: number, maxLength: number, max: number): fc.Arbitrary<CardCount[]> =>
  fc.uniqueArray(fc.record({ name, count: fc.integer({ min: 1, max }) }), {
    minLength,
    maxLength,
    selector: (card) => slugOf(card.name),
  });

function roundTrip(deck: Tally, target: ExportTarget, title = 'Mine'): { read: Tally; losses: string[] } {
  const { text, losses } = exportDeck(deck, title, target, catalog);
  const { entries, problems } = readDeckList(text);
  expect(problems).toEqual([]);
  return { read: tallyOf(entries), losses: losses.map(({ message }) => message) };
}

const sorted = (deck: Tally): string[][] =>
  [deck.main, deck.sideboard, deck.commander, deck.companion].map((section) =>
    section.map((card) => `${card.count} ${card.name}`).sort(),
  );

test.each(EXPORT_TARGETS)('reading an export to %s gives the same deck', (target) => {
  const commander = cards(0, target === 'mtgo' ? 0 : 2, 1);
  const decks = fc.record({ main: cards(1, 20, 12), sideboard: cards(0, 8, 4), commander });
  fc.assert(
    fc.property(decks, fc.string({ unit: 'grapheme' }), (sections, title) => {
      const deck = { ...EMPTY, ...sections };
      const { read, losses } = roundTrip(deck, target, title);
      // Two cards of sideboard that make up 100 are how these tools write commanders, and a loss says so.
      if (losses.length > 0)
        expect([...deck.main, ...deck.sideboard].reduce((sum, { count }) => sum + count, 0)).toBe(100);
      else expect(sorted(read)).toEqual(sorted(deck));
    }),
    { seed: 1, numRuns: 300 },
  );
});

const wicks = [{ name: 'Wick', count: 99 }];
const zed = [{ name: 'Zed', count: 1 }];

test.each(EXPORT_TARGETS)('a whole Commander deck keeps its commander in %s', (target) => {
  const deck = { ...EMPTY, main: wicks, commander: zed };
  expect(roundTrip(deck, target)).toEqual({ read: deck, losses: [] });
});

test('what a format cannot hold is said', () => {
  const main = [{ name: 'Wick', count: 60 }];
  const accompanied = { ...EMPTY, main, sideboard: zed, companion: zed };
  expect(roundTrip(accompanied, 'arena')).toEqual({ read: accompanied, losses: [] });
  expect(roundTrip(accompanied, 'forge').losses).toEqual([
    expect.stringContaining('cannot mark "Zed" as the companion'),
  ]);
  expect(roundTrip({ ...EMPTY, main, commander: zed }, 'mtgo').losses).toEqual([
    expect.stringContaining('as the commander'),
  ]);
  expect(roundTrip({ ...EMPTY, main: [{ name: 'Urn (Used)', count: 1 }] }, 'arena').losses).toHaveLength(1);
});

test.each([
  ['arena', 'Ebb // Flare'],
  ['mtgo', 'Ebb/Flare'],
  ['dek', 'Ebb/Flare'],
  ['cockatrice', 'Ebb // Flare'],
  ['forge', 'Ebb // Flare'],
] as const)('for %s a split card is written as %s, and any other card by its front', (target, whole) => {
  const deck = { ...EMPTY, main: counted(['Ebb', 'Giant']), sideboard: counted(['Ebb']) };
  const { text, losses } = exportDeck(deck, 'Mine', target, catalog);
  const list = readDeckList(text);
  expect(list.entries.map((entry) => entry.name)).toEqual([whole, 'Giant', whole]);
  expect(tallyOf(lookUpList(list, catalog).entries)).toEqual(deck);
  expect(losses).toEqual([]);
});

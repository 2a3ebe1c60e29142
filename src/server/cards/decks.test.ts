import { expect, test } from 'vitest';
import { bundledCatalog } from '../../catalog/lookup.ts';
import { countOf } from '../../decks/deck-list.ts';
import { allFormats, loadFormat } from '../../decks/formats.ts';
import { deckShelf } from './decks.ts';

test("a pasted list's commander joins its deck, where there is no command zone", () => {
  const list = 'Commander\n1 Goreclaw, Terror of Qal Sisma\n\nDeck\n39 Forest\n\nSideboard\n2 Shock';
  expect(deckShelf(bundledCatalog()).choose({ list }, loadFormat('casual'), '0', [])).toMatchObject({
    commander: [],
    sideboard: [{ name: 'Shock', count: 2 }],
    cards: [
      { name: 'Goreclaw, Terror of Qal Sisma', count: 1 },
      { name: 'Forest', count: 39 },
    ],
  });
});

test('a random deck has a commander in Commander, and never elsewhere', () => {
  const shelf = deckShelf(bundledCatalog());
  for (const format of allFormats()) {
    const decks = shelf.bundled().map((_, index) => shelf.choose('random', format, index.toString(16), []));
    const sizes = decks.map(({ cards, commander }) => [countOf(cards), commander.length]);
    expect(new Set(sizes.map(String))).toEqual(new Set([format.commander ? '99,1' : '60,0']));
  }
});

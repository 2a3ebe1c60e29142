import { expect, test } from 'vitest';
import { bundledCatalog } from '../catalog/lookup.ts';
import { deckShelf } from './decks.ts';

test("a pasted list's commander joins its deck, and its sideboard does not", () => {
  const list = 'Commander\n1 Goreclaw, Terror of Qal Sisma\n\nDeck\n39 Forest\n\nSideboard\n2 Shock';
  expect(deckShelf(bundledCatalog()).choose({ list }, '0', []).cards).toEqual([
    { name: 'Goreclaw, Terror of Qal Sisma', count: 1 },
    { name: 'Forest', count: 39 },
  ]);
});

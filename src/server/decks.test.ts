import { expect, test } from 'vitest';
import { bundledCatalog } from '../catalog/lookup.ts';
import { loadFormat } from '../decks/formats.ts';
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

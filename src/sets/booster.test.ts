import { expect, test } from 'vitest';
import { beast, beasts, setOf } from '../../tests/support/custom-sets.ts';
import { bundledCatalog } from '../catalog/lookup.ts';
import { openBooster } from '../limited/booster.ts';
import { buildDeck } from '../limited/building.ts';
import { isDrafted, picksOf, startDraft, withAutomaticPicks } from '../limited/draft.ts';
import { botPicker } from '../limited/picking.ts';
import { boosterOf } from './booster.ts';
import { catalogWith } from './catalog.ts';

const count = (pack: string[], word: string) => pack.filter((name) => name.includes(` ${word} `)).length;

test('a booster has a rare or a mythic, three uncommons and eleven commons, all different', () => {
  const set = setOf(...beasts(30, 'common'), ...beasts(9, 'uncommon'), ...beasts(3, 'rare'), ...beasts(2, 'mythic'));
  const packs = Array.from({ length: 400 }, (_, seed) => openBooster(boosterOf(set), `${seed}`));
  for (const pack of packs)
    expect([count(pack, 'common'), count(pack, 'uncommon'), new Set(pack).size]).toEqual([11, 3, 15]);
  expect(count(packs.flat(), 'mythic') / packs.length).toBeCloseTo(2 / 8, 1);
});

test('a booster of a ten-card set has every card, and repeats its commons', () => {
  const pack = openBooster(
    boosterOf(setOf(...beasts(6, 'common'), ...beasts(3, 'uncommon'), ...beasts(1, 'rare'))),
    'a',
  );
  expect([new Set(pack).size, count(pack, 'common'), count(pack, 'rare')]).toEqual([10, 11, 1]);
});

test.each([
  ['a mythic', beast('Only'), 23],
  ['a card of five colours', beast('Only', 5, '{W}{U}{B}{R}{G}'), 0],
  ['a land', { version: 1, name: 'Only', types: ['land'] } as const, 0],
])('bots draft a set that is only %s, and fill their decks with basic lands', (_, definition, played) => {
  const set = setOf({ rarity: 'mythic', definition });
  const catalog = catalogWith(bundledCatalog(), set);
  const draft = withAutomaticPicks(startDraft(boosterOf(set), 'a'), Array(8).fill(botPicker(catalog)));
  expect(isDrafted(draft)).toBe(true);
  const deck = buildDeck(picksOf(draft, 0).map(catalog.get), catalog);
  expect([deck.length, deck.filter((card) => card === definition).length]).toEqual([40, played]);
});

test('an empty set has no booster', () => {
  expect(() => boosterOf(setOf())).toThrow('has no cards');
});

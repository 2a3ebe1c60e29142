import { expect, test } from 'vitest';
import { catalogOf } from '../catalog/lookup.ts';
import type { CardDefinition } from '../language/card.ts';
import { landsWanted, suggestLands } from './lands.ts';

const land = (name: string, ...subtypes: string[]): CardDefinition => ({ version: 1, name, types: ['land'], subtypes });
const basic = (name: string, type: string): CardDefinition => ({ ...land(name, type), supertypes: ['basic'] });
const copies = (count: number, card: CardDefinition): CardDefinition[] => Array<CardDefinition>(count).fill(card);
const spells = (count: number, cost: string): CardDefinition[] =>
  copies(count, { version: 1, name: cost, cost, types: ['sorcery'] });
const wood = basic('Wood', 'Forest');
const catalog = catalogOf([land('Forest'), wood, basic('Peak', 'Mountain'), basic('Isle', 'Island')]);

function suggested(cards: CardDefinition[], size: number): Record<string, number> {
  return Object.fromEntries(suggestLands(cards, size, catalog).map(({ card, count }) => [card.name, count]));
}

test('a higher curve wants more lands', () => {
  expect(['{R}', '{2}{R}', '{8}{R}'].map((cost) => landsWanted(spells(9, cost), 60))).toEqual([22, 26, 28]);
});

test('basic lands are found by their types, and shared out by the pips', () => {
  expect(suggested([...spells(15, '{2}{G}'), ...spells(8, '{2}{R}')], 40)).toEqual({ Wood: 10, Peak: 7 });
  expect(suggested([...spells(22, '{1}{G}{G}'), ...spells(1, '{2}{U}')], 40)).toEqual({ Wood: 15, Isle: 2 });
});

test('a deck that is nearly whole is filled exactly, and any other gets what its curve wants', () => {
  expect([22, 24, 5, 40].map((count) => suggested(spells(count, '{2}{G}'), 40).Wood)).toEqual([18, 16, 17, 17]);
});

test('lands that are there already count, each for its colours', () => {
  const cards = [...spells(12, '{2}{G}'), ...spells(12, '{2}{R}')];
  expect(suggested([...cards, ...copies(6, wood), ...copies(2, land('Crag', 'Forest', 'Mountain'))], 40)).toEqual({
    Wood: 1,
    Peak: 7,
  });
  expect(suggested([...cards, ...copies(20, wood)], 40)).toEqual({});
});

test('a hybrid pip brings no colour of its own if the deck can pay it', () => {
  expect(suggested([...spells(20, '{2}{G}'), ...spells(3, '{2}{G/U}')], 40)).toEqual({ Wood: 17 });
});

test('a deck without coloured pips gets more of its own lands, or else whatever there are', () => {
  expect(suggested([...spells(22, '{3}'), wood], 40)).toEqual({ Wood: 17 });
  expect(suggested(spells(22, '{3}'), 40)).toEqual({ Wood: 6, Peak: 6, Isle: 6 });
  expect(suggestLands(spells(23, '{3}'), 40, catalogOf([]))).toEqual([]);
});

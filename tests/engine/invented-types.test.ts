import { expect, test } from 'vitest';
import type { Modification } from '../../src/language/ability.ts';
import type { Amount } from '../../src/language/axes.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { afterCasting, instant, place } from '../support/positions.ts';

const KAELA: CardDefinition = {
  version: 1,
  name: 'Test Walker',
  types: ['planeswalker'],
  subtypes: ['Kaela'],
  new_subtypes: ['Kaela'],
  loyalty: 3,
};
const MIMIC: CardDefinition = {
  ...KAELA,
  name: 'Test Mimic',
  types: ['planeswalker', 'creature'],
  subtypes: ['Shapeshifter'],
  power: 1,
  toughness: 1,
  abilities: ['changeling'],
};
const WALKERS = { class: { type: 'planeswalker' } } as const;
const ANIMATED: Modification = {
  types: { add: ['creature'] },
  subtypes: { set: ['Elf'] },
  base: { power: 1, toughness: 1 },
};

function after(change: Modification, amount: Amount, ...cards: CardDefinition[]) {
  const spell = instant({ do: 'modify', subject: WALKERS, change, until: 'end_of_turn' }, { do: 'gain_life', amount });
  const { battlefield, objects, players } = afterCasting(spell, place(0, 'battlefield', ...cards)).view(0);
  return { subtypes: objects[battlefield[0]].subtypes, counted: players[0].life - 20 };
}

test('a planeswalker keeps its invented type when its types or its creature types change (CR 205.1a)', () => {
  expect(after({ types: { add: ['artifact'] } }, 1, KAELA).subtypes).toEqual(['Kaela']);
  expect(after(ANIMATED, 1, KAELA).subtypes).toEqual(['Kaela', 'Elf']);
});

test('it is no creature type for two to share', () => {
  const alike: Amount = { of: 'most_alike', trait: 'creature_type', subject: WALKERS };
  expect(after(ANIMATED, alike, KAELA, KAELA).counted).toBe(2);
  expect(after({ ...ANIMATED, subtypes: undefined }, alike, KAELA, KAELA).counted).toBe(0);
});

test('a changeling does not have it', () => {
  const kaelas: Amount = { per: { type: 'planeswalker', subtype: 'Kaela' } };
  expect(after({ gain: ['flying'] }, kaelas, KAELA, MIMIC).counted).toBe(1);
});

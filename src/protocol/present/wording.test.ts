import { expect, test } from 'vitest';
import { lineOf, rulesOf } from './wording.ts';

const BOOST = { kind: 'static', subject: 'attached', change: { power: 1, toughness: 1 } };

function blessing(type) {
  const abilities = [{ kind: 'enchant', what: { type } }, BOOST];
  return {
    id: 8,
    name: 'Blessing',
    supertypes: [],
    types: ['enchantment'],
    subtypes: ['Aura'],
    abilities,
    activated: [],
  };
}

test('two cards of one name are each given their own words for the same ability', () => {
  const expected = ['Enchanted creature gets +1/+1.', 'Enchanted land gets +1/+1.'];
  const auras = ['creature', 'land'].map(blessing);
  expect(auras.map((aura) => lineOf(BOOST, aura))).toEqual(expected);
  const onStack = { id: 9, abilities: [], stack: { source: 8, ability: BOOST, modes: [] } };
  expect(auras.flatMap((aura) => rulesOf(onStack, { objects: { 8: aura } }))).toEqual(expected);
});

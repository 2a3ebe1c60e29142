import type { CardDefinition } from '../../src/language/card.ts';
import type { CustomSet, SetCard, SetRarity } from '../../src/sets/set.ts';

export function beast(name: string, power = 2, cost = '{1}{G}'): CardDefinition {
  return { version: 1, name, cost, types: ['creature'], subtypes: ['Beast'], power, toughness: 2 };
}

export function beasts(count: number, rarity: SetRarity): SetCard[] {
  return Array.from({ length: count }, (_, index) => ({ rarity, definition: beast(`The ${rarity} Beast ${index}`) }));
}

export function setOf(...cards: (SetCard | CardDefinition)[]): CustomSet {
  return {
    version: 1,
    name: 'Wild Things',
    code: 'WLD',
    cards: cards.map((card) => ('rarity' in card ? card : { rarity: 'common', definition: card })),
  };
}

/** No game in which it is cast has a result. */
export function runaway(name: string): CardDefinition {
  const when = [{ event: 'move', to: 'battlefield', subject: 'this' }, { event: 'gain_life' }] as const;
  return { ...beast(name), abilities: [{ kind: 'triggered', when, effects: [{ do: 'gain_life', amount: 1 }] }] };
}

// The plain cards that a card on trial finds around it.
import type { Body } from '../../language/ability.ts';
import { CARD_FORMAT_VERSION, type CardDefinition } from '../../language/card.ts';

/** It pays any symbol, and is found by whatever looks for a basic land, a snow land or a land type. */
export const LAND: CardDefinition = {
  version: CARD_FORMAT_VERSION,
  name: 'Practice Land',
  supertypes: ['basic', 'snow'],
  types: ['land'],
  subtypes: ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'],
  abilities: [{ kind: 'activated', cost: { tap: true }, effects: [{ do: 'add_mana', mana: '{C}' }] }],
};

function creature(subtype: string, cost: string, size: number, more: Partial<Body> = {}): CardDefinition {
  return {
    version: CARD_FORMAT_VERSION,
    name: `Practice ${subtype}`,
    cost,
    types: ['creature'],
    subtypes: [subtype],
    power: size,
    toughness: size,
    ...more,
  };
}

export const BEAR = creature('Bear', '{1}{G}', 2);

export const CREATURES: readonly CardDefinition[] = [
  creature('Bird', '{W}', 1, { abilities: ['flying'] }),
  BEAR,
  creature('Golem', '{4}', 4, { types: ['artifact', 'creature'] }),
];

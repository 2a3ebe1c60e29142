// Invented cards, one for each way of playing a card that the bots and the controls have to know.
import type { Ability, Effect } from '../../src/language/ability.ts';
import type { Amount } from '../../src/language/axes.ts';
import type { CardDefinition } from '../../src/language/card.ts';

export function creature(
  name: string,
  cost: string,
  power: number,
  toughness: number,
  ...abilities: Ability[]
): CardDefinition {
  return { version: 1, name, cost, types: ['creature'], subtypes: ['Beast'], power, toughness, abilities };
}

export function spell(name: string, cost: string, effects: Effect[], ...abilities: Ability[]): CardDefinition {
  return { version: 1, name, cost, types: ['instant'], abilities: [{ kind: 'spell', effects }, ...abilities] };
}

export function burn(amount: Amount): Effect {
  return { do: 'damage', subject: { target: 'any' }, amount };
}

export const SURGE_BOLT = spell(
  'Surge Bolt',
  '{R}',
  [
    burn(2),
    {
      do: 'if',
      condition: { subject: 'this', matches: { paid: 'kicker' } },
      effects: [{ do: 'damage', subject: { ref: 'target' }, amount: 2 }],
    },
  ],
  { kind: 'kicker', cost: { mana: '{2}' } },
);

export const ECHO_SPARK = spell('Echo Spark', '{R}', [burn(2)], { kind: 'flashback', cost: { mana: '{1}{R}' } });

export const BLOOD_DART = spell('Blood Dart', '{R/P}', [burn(2)]);

export const ROAMING_GIANT: CardDefinition = {
  ...creature('Roaming Giant', '{2}{R}', 4, 3),
  layout: 'adventure',
  back: {
    name: 'Hurl Boulder',
    cost: '{1}{R}',
    types: ['instant'],
    subtypes: ['Adventure'],
    abilities: [{ kind: 'spell', effects: [burn(2)] }],
  },
};

export const EBB_AND_FLARE: CardDefinition = {
  ...spell('Ebb', '{1}{U}', [{ do: 'gain_life', amount: 1 }]),
  layout: 'split',
  back: { name: 'Flare', cost: '{1}{R}', types: ['instant'], abilities: [{ kind: 'spell', effects: [burn(3)] }] },
};

export const GLADE_WARDEN: CardDefinition = {
  ...creature('Glade Warden', '{2}{G}', 3, 3),
  layout: 'modal',
  back: {
    name: 'Warded Glade',
    types: ['land'],
    abilities: [{ kind: 'activated', cost: { tap: true }, effects: [{ do: 'add_mana', mana: '{G}' }] }],
  },
};

export const RALLIED_WURM = creature('Rallied Wurm', '{3}{G}', 5, 5, 'convoke');

export const HIDDEN_HYDRA = creature('Hidden Hydra', '{6}{G}', 6, 6, { kind: 'morph', cost: { mana: '{1}{G}' } });

export const WAR_WAGON: CardDefinition = {
  version: 1,
  name: 'War Wagon',
  cost: '{3}',
  types: ['artifact'],
  subtypes: ['Vehicle'],
  power: 6,
  toughness: 6,
  abilities: [{ kind: 'crew', amount: 3 }],
};

export const TALE_OF_EMBERS: CardDefinition = {
  version: 1,
  name: 'Tale of Embers',
  cost: '{1}{R}',
  types: ['enchantment'],
  subtypes: ['Saga'],
  abilities: [
    { kind: 'chapter', chapters: [1, 2], effects: [burn(2)] },
    { kind: 'chapter', chapters: [3], effects: [{ do: 'create', token: 'Treasure' }] },
  ],
};

export const SWORN_OX = creature('Sworn Ox', '{1}', 3, 3, {
  kind: 'static',
  subject: 'this',
  change: { rules: [{ rule: 'must_attack' }, { rule: 'cant_attack', defenders: { class: 'opponent' } }] },
});

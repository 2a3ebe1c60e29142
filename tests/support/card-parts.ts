// Pieces of the card language for the validator's tests, and the paths at which they stand in a card.
import type {
  Ability,
  ActivatedAbility,
  Cost,
  Effect,
  Modification,
  Replacement,
  StaticAbility,
  TriggeredAbility,
} from '../../src/language/ability.ts';
import type { Amount, Filter, Subject } from '../../src/language/axes.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import type { EventPattern } from '../../src/language/event.ts';

const NAMED = { version: 1, name: 'Fixture' } as const;
export const relic = (...abilities: Ability[]): CardDefinition => ({ ...NAMED, types: ['artifact'], abilities });
export const beast = (...abilities: Ability[]): CardDefinition => ({
  ...relic(...abilities),
  types: ['creature'],
  power: 1,
  toughness: 1,
});
export const sorcery = (...effects: Effect[]): CardDefinition => ({
  ...relic({ kind: 'spell', effects }),
  types: ['sorcery'],
});
export const aura = (what: Filter, ability: Ability): CardDefinition => ({
  ...relic(ability, { kind: 'enchant', what }),
  types: ['enchantment'],
  subtypes: ['Aura'],
});
export const withX = (card: CardDefinition): CardDefinition => ({ ...card, cost: '{X}' });

export const always = (subject: Subject, change: Modification): StaticAbility => ({
  kind: 'static',
  subject,
  change,
});
export const on = (when: TriggeredAbility['when'], ...effects: Effect[]): TriggeredAbility => ({
  kind: 'triggered',
  when,
  effects,
});
export const pay = (cost: Cost, ...effects: Effect[]): ActivatedAbility => ({
  kind: 'activated',
  cost,
  effects,
});
export const replacing = (replacement: Replacement): CardDefinition => beast({ kind: 'replacement', ...replacement });
export const modify = (subject: Subject, change: Modification): Effect => ({
  do: 'modify',
  subject,
  change,
  until: 'end_of_turn',
});
export const draw = (amount: Amount): Effect => ({ do: 'draw', amount });
export const revealAll = (filter: Filter): CardDefinition => sorcery({ do: 'reveal', subject: { class: filter } });

export const CREATURE: Filter = { type: 'creature' };
export const BURIED: Filter = { type: 'creature', zone: 'graveyard' };
export const BIG: Filter = { type: 'creature', power: { min: 4 } };
export const TARGET = { target: CREATURE } as const;
export const IT = { ref: 'target' } as const;
export const X: Amount = { of: 'x' };
export const PUMP: Modification = { power: 1, toughness: 1 };
export const PACIFY: Modification = { rules: [{ rule: 'cant_attack' }] };
export const ANIMATE: Modification = { types: { add: ['creature'] } };
export const TAP: Effect = { do: 'tap', subject: TARGET };
export const MILL: Effect = { do: 'mill', amount: 3, as: 'milled' };
export const MILLED: Amount = { of: 'this_way', ref: 'milled' };
export const ENTERS: EventPattern = { event: 'move', subject: 'this', to: 'battlefield' };
export const DIES: EventPattern = { event: 'move', subject: 'this', from: 'battlefield', to: 'graveyard' };
export const DAMAGE: EventPattern = { event: 'damage' };
export const DEFINE: StaticAbility = {
  ...always('this', { base: { power: { per: { type: 'land' } } } }),
  defining: true,
};

export const A = '$.abilities[0]';
export const E = `${A}.effects[0]`;
export const E1 = `${A}.effects[1]`;
export const CLASS = `${E}.subject.class`;

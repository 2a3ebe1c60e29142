import type { Ability, Cost, Instructions, TriggeredAbility } from '../ability.ts';
import { PLAIN_KEYWORDS } from '../vocabulary.ts';
import { characteristicFilter, condition, type Having, quantity, selection, subject } from './axes.ts';
import { closed, described, type Fields, flag, integer, list, named, optional, type Schema, word } from './builders.ts';
import { effectSchemas } from './effect.ts';
import { eventPattern } from './event.ts';
import { byKey, byKind, byTag } from './forms.ts';
import { manaText, OTHER_ZONES } from './words.ts';

export const ability: Schema<Ability> = named('Ability', 'A keyword, or a written-out ability.', () =>
  byKind('an ability', { string: word(PLAIN_KEYWORDS), object: abilityForm }),
);

export const { effects, costAction, modification, replacementFields } = effectSchemas(ability);

const cost: Schema<Cost> = named('Cost', 'What must be paid.', () =>
  closed<Cost>({
    mana: optional(manaText),
    tap: flag('The {T} symbol.'),
    loyalty: optional(integer(), 'Loyalty counters to add, or to remove when negative.'),
    actions: optional(list(costAction), 'The other costs, in printed order.'),
  }),
);

const instructions: Fields<Instructions> = {
  effects: optional(effects, 'What it does, in order.'),
  modes: optional(list(effects, 2), 'In place of "effects": one list of effects for each mode.'),
  choose: optional(quantity, 'How many modes. Default 1.'),
};

const zone = optional(word([...OTHER_ZONES, 'anywhere']), 'Where it works. Default: the battlefield.');

const trigger: Schema<TriggeredAbility['when']> = byKind('an event', {
  object: byKey('an event', '{ "event": "move", "subject": "this", "to": "battlefield" }.', {
    event: eventPattern,
    state: closed<Having<TriggeredAbility['when'], 'state'>>({ state: condition }),
  }),
  list: list(eventPattern),
});

type AbilityForm = Exclude<Ability, string>;

const abilityForm: Schema<AbilityForm> = byTag<AbilityForm, 'kind'>('an ability', 'kind', {
  enchant: ['What an Aura can be attached to.', { what: selection }],
  equip: ['Equip, with its cost.', { cost }],
  ward: ['Ward, with its cost.', { cost }],
  protection: ['Protection from a quality.', { from: characteristicFilter }],
  spell: ['What an instant or sorcery does.', instructions],
  additional_cost: ['"As an additional cost to cast this spell".', { cost }],
  activated: [
    '"Cost: effect".',
    {
      cost,
      ...instructions,
      zone,
      timing: optional(word(['sorcery']), '"Activate only as a sorcery".'),
      once_each_turn: flag('"Activate only once each turn".'),
      only_if: optional(condition, '"Activate only if".'),
    },
  ],
  triggered: [
    '"When", "whenever" or "at".',
    {
      when: described(trigger, 'An event, any of a list of events, or a state.'),
      if: optional(condition, 'Checked as it triggers and again as it resolves.'),
      ...instructions,
      zone,
      once_each_turn: flag('"This ability triggers only once each turn".'),
    },
  ],
  static: [
    'A change that lasts as long as the ability does.',
    {
      subject,
      change: modification,
      while: optional(condition, '"As long as".'),
      zone,
      defining: flag('Defines a "*" in its own power or toughness, with "base".'),
    },
  ],
  replacement: ['"Instead", "prevent", "enters with" or "as this enters".', { ...replacementFields, zone }],
});

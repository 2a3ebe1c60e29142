import { z } from 'zod';
import type { Ability, Cost, Instructions, TriggeredAbility } from '../ability.ts';
import { CASTING_KEYWORDS, COST_KEYWORDS, NUMBER_KEYWORDS, PLAIN_KEYWORDS } from '../vocabulary.ts';
import {
  amount,
  characteristicFilter,
  condition,
  eventPattern,
  filter,
  type Having,
  quantity,
  selection,
  subject,
} from './axes.ts';
import { closed, described, type Fields, flag, integer, list, named, optional, type Schema, word } from './builders.ts';
import { effectSchemas } from './effect.ts';
import { byKey, byKind, byTag } from './forms.ts';
import { manaText, OTHER_ZONES } from './words.ts';

export const ability: Schema<Ability> = named('Ability', 'A keyword, or a written-out ability.', () =>
  byKind('an ability', { string: word(PLAIN_KEYWORDS), object: abilityForm }),
);

const cost: Schema<Cost> = named('Cost', 'What must be paid.', () =>
  closed<Cost>({
    mana: optional(manaText),
    tap: flag('The {T} symbol.'),
    loyalty: optional(integer(), 'Loyalty counters to add, or to remove when negative.'),
    actions: optional(list(costAction), 'The other costs, in printed order.'),
  }),
);

export const { effects, costAction, modification, replacementFields, manaTerms } = effectSchemas(ability, cost);

/** One form for several kinds. */
function alike<K extends string, F>(
  kinds: readonly K[],
  description: string,
  fields: F,
): Record<K, readonly [string, F]>;
function alike(kinds: readonly string[], description: string, fields: unknown): Record<string, unknown> {
  return Object.fromEntries(kinds.map((kind) => [kind, [description, fields]]));
}

const instructions: Fields<Instructions> = {
  effects: optional(effects, 'What it does, in order.'),
  modes: optional(list(effects, 2), 'In place of "effects": one list of effects for each mode.'),
  choose: optional(quantity, 'How many modes. Default 1.'),
  new_modes: flag('Never a mode that has been chosen for this object before.'),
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
  ...alike([...COST_KEYWORDS, ...CASTING_KEYWORDS], 'The keyword, with its cost.', { cost }),
  ...alike(NUMBER_KEYWORDS, 'The keyword, with its number.', { amount: integer(1) }),
  flashback: ['Flashback.', { cost: optional(cost, "Default: the card's mana cost.") }],
  cycling: ['Cycling.', { cost, for: optional(characteristicFilter, 'For typecycling, what it finds.') }],
  affinity: ['Affinity for such permanents.', { for: filter }],
  landwalk: ['Landwalk, for such lands.', { for: filter }],
  hexproof: ['Hexproof from a quality.', { from: characteristicFilter }],
  protection: ['Protection from a quality.', { from: characteristicFilter }],
  spell: ['What an instant or sorcery does.', instructions],
  additional_cost: [
    '"As an additional cost to cast this spell".',
    {
      cost,
      or: optional(list(cost), 'Costs that may be paid in its place.'),
      optional: flag('"You may".'),
      repeats: flag('It may be paid any number of times.'),
    },
  ],
  alternative_cost: [
    'Another way to cast this card.',
    {
      cost: optional(cost, 'In place of the mana cost. Default: nothing.'),
      with_mana_cost: flag('The mana cost is paid as well.'),
      from: optional(word(['graveyard']), 'It permits casting the card from there, and serves only there.'),
      flash: flag('As though it had flash.'),
      if: optional(condition),
    },
  ],
  level: ['A level of a Class.', { level: z.literal([2, 3]), cost, abilities: list(ability) }],
  chapter: ['A chapter of a Saga, or several.', { chapters: list(integer(1)), ...instructions }],
  activated: [
    '"Cost: effect".',
    {
      cost,
      ...instructions,
      zone,
      timing: optional(word(['sorcery']), '"Activate only as a sorcery".'),
      limit: optional(word(['once', 'once_each_turn']), '"Activate only once", or "only once each turn".'),
      discount: optional(amount, 'It costs so much generic mana less to activate.'),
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
      limit: optional(word(['once_each_turn']), '"This ability triggers only once each turn".'),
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

import type { Rule } from '../rule.ts';
import { amount, characteristicFilter, filter, subject } from './axes.ts';
import { described, flag, integer, named, optional, type Schema, word } from './builders.ts';
import { byKind, byTag } from './forms.ts';

const permission = {
  free: flag('Without paying its mana cost.'),
  limit: optional(word(['once_each_turn', 'once_each_turn_per_type']), 'How often the permission serves.'),
  later: flag('Only on a later turn.'),
  timing: optional(word(['sorcery']), 'Only when a sorcery could be cast.'),
  except_adventure: flag('Not as its Adventure.'),
};

export const rule: Schema<Rule> = named('Rule', 'A restriction, a requirement or a permission.', () =>
  byTag<Rule, 'rule'>('a rule', 'rule', {
    cant_attack: ["It can't attack.", { defenders: optional(subject, 'Only these players and planeswalkers.') }],
    cant_block: ["It can't block.", { attackers: optional(filter, 'Only these.') }],
    cant_be_blocked: ["It can't be blocked.", { by: optional(filter, 'Only by these.') }],
    blocker_count: ['If it is blocked, by how many.', { min: optional(integer(1)), max: optional(integer(1)) }],
    extra_blocks: [
      'It can block more creatures.',
      { count: byKind('a count', { number: integer(1), string: word(['any']) }) },
    ],
    must_attack: ['It attacks if able.', {}],
    must_block: ['It blocks if able.', {}],
    must_be_blocked: ['By at least one creature, or by all that are able.', { by: word(['any', 'all']) }],
    assigns_toughness: ['It assigns combat damage equal to its toughness.', {}],
    doesnt_untap: ["It doesn't untap during its controller's untap step.", {}],
    cant_be_destroyed: ["It can't be destroyed.", {}],
    may_stay_tapped: ['Its controller may choose not to untap it during their untap step.', {}],
    instant_loyalty: ['Its loyalty abilities can be activated whenever an instant could be cast.', {}],
    cant_be_regenerated: ["It can't be regenerated.", {}],
    cant_be_activated: ["Its activated abilities can't be activated.", { except_mana: flag('Mana abilities can.') }],
    cant_be_countered: ["It can't be countered.", {}],
    damage_cant_be_prevented: ["Damage that it deals can't be prevented.", {}],
    cant_get_counters: ["The permanent or player can't get counters.", {}],
    cant_be_targeted: [
      "The permanent or player can't be targeted.",
      {
        by: optional(word(['opponent']), 'Spares its own controller.'),
        from: optional(characteristicFilter, 'Only by such sources.'),
      },
    ],
    cant_be_attached: ["It can't be enchanted or equipped by these.", { by: characteristicFilter }],
    ignore_keyword: ["As though it didn't have the keyword.", { keyword: word(['defender', 'hexproof']) }],
    may_cast: ['You may cast it from where it is.', permission],
    may_play: ['You may play it from where it is, even a land.', permission],
    any_mana: ['Mana of any type can be spent to cast it.', {}],
    may_begin_on_battlefield: ['From an opening hand, it may begin the game on the battlefield.', {}],
    any_number_in_deck: ['A deck can have any number of it.', {}],
    instant_timing: ['It may be cast as though it had flash.', {}],
    cant_be_cast: ["It can't be cast.", {}],
    cost_change: ['It costs more or less to cast.', { generic: described(amount, 'Less when negative.') }],
    no_maximum_hand_size: ['The player has no maximum hand size.', {}],
    extra_lands: ['The player may play more lands each turn.', { count: integer(1) }],
    cant_lose: ["The player can't lose the game.", {}],
    cant_win: ["The player can't win the game.", {}],
    sees_top: ['The player may look at the top card of their library.', { revealed: flag('So may everyone.') }],
    cant_gain_life: ["The player can't gain life.", {}],
  }),
);

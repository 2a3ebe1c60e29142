import type { Amount, CharacteristicFilter, Filter, Subject } from './axes.ts';

/** A change to the rules of the game for a subject (CR 613.11): a restriction, a requirement or a permission. */
export type Rule = CombatRule | ObjectRule | CastingRule | PlayerRule;

export type CombatRule =
  /** With `defenders`, only those players and planeswalkers. */
  | { readonly rule: 'cant_attack'; readonly defenders?: Subject }
  /** With `attackers`, only those. */
  | { readonly rule: 'cant_block'; readonly attackers?: Filter }
  /** With `by`, only by those. "Except by Spirits" is by creatures that are not Spirits. */
  | { readonly rule: 'cant_be_blocked'; readonly by?: Filter }
  /** If it is blocked, by how many. */
  | { readonly rule: 'blocker_count'; readonly min?: number; readonly max?: number }
  | { readonly rule: 'extra_blocks'; readonly count: number | 'any' }
  | { readonly rule: 'must_attack' }
  | { readonly rule: 'must_block' }
  /** By at least one creature, or by all that are able. */
  | { readonly rule: 'must_be_blocked'; readonly by: 'any' | 'all' }
  | { readonly rule: 'assigns_toughness' };

export type ObjectRule =
  | { readonly rule: 'doesnt_untap' }
  | { readonly rule: 'cant_be_destroyed' }
  | { readonly rule: 'may_stay_tapped' }
  /** Its loyalty abilities can be activated whenever an instant could be cast. */
  | { readonly rule: 'instant_loyalty' }
  | { readonly rule: 'cant_be_regenerated' }
  | { readonly rule: 'cant_be_activated'; readonly except_mana?: true }
  | { readonly rule: 'cant_be_countered' }
  | { readonly rule: 'damage_cant_be_prevented' }
  /** For permanents and players. */
  | { readonly rule: 'cant_get_counters' }
  /** For permanents and players. `by: opponent` spares their own controller; `from` limits it to such sources. */
  | { readonly rule: 'cant_be_targeted'; readonly by?: 'opponent'; readonly from?: CharacteristicFilter }
  | { readonly rule: 'cant_be_attached'; readonly by: CharacteristicFilter }
  /** "As though it didn't have" the keyword: for attacking, or for the spells and abilities of the effect's controller. */
  | { readonly rule: 'ignore_keyword'; readonly keyword: 'defender' | 'hexproof' };

/** The subject is the cards or spells concerned. A permission is given to the effect's controller. */
export type CastingRule =
  /** From the zone where they are. `may_play` covers lands too. */
  | {
      readonly rule: 'may_cast' | 'may_play';
      readonly free?: true;
      /** The permission serves once each turn, or once for each permanent type. */
      readonly limit?: 'once_each_turn' | 'once_each_turn_per_type';
      readonly except_adventure?: true;
      /** Not in the turn in which it came to be where it is. */
      readonly later?: true;
      readonly timing?: 'sorcery';
    }
  /** Mana of any type can be spent to cast it (CR 609.4b). */
  | { readonly rule: 'any_mana' }
  /** From an opening hand, it may begin the game on the battlefield (CR 103.6a). */
  | { readonly rule: 'may_begin_on_battlefield' }
  | { readonly rule: 'any_number_in_deck' }
  | { readonly rule: 'instant_timing' }
  | { readonly rule: 'cant_be_cast' }
  /** Generic mana more, or less when negative (CR 118.7a). */
  | { readonly rule: 'cost_change'; readonly generic: Amount };

export type PlayerRule =
  | { readonly rule: 'no_maximum_hand_size' }
  | { readonly rule: 'extra_lands'; readonly count: number }
  | { readonly rule: 'cant_gain_life' }
  | { readonly rule: 'cant_lose' }
  | { readonly rule: 'cant_win' }
  /** They may look at the top card of their library; with `revealed`, so may everyone (CR 401.5). */
  | { readonly rule: 'sees_top'; readonly revealed?: true };

export type RuleKind = Rule['rule'];
export type RuleOf<K extends RuleKind> = Rule & { readonly rule: K };

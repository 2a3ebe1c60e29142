import type { ActivatedAbility, Effect, EffectOf, TriggeredAbility } from './ability.ts';
import { targetsOf } from './targets.ts';
import { listOf } from './vocabulary.ts';

/** What else is done as this resolves. Delayed and reflexive triggers and replacements are left for later. */
function effectsWithin(effect: Effect): readonly Effect[] {
  switch (effect.do) {
    case 'may':
      return [...effect.effects, ...(effect.if_done ?? []), ...(effect.otherwise ?? [])];
    case 'if':
    case 'flip':
      return [...(effect.effects ?? []), ...(effect.otherwise ?? [])];
    case 'either':
      return effect.options.flat();
    case 'where':
    case 'repeat':
    case 'for_each':
    case 'together':
      return effect.effects;
    default:
      return [];
  }
}

/** The mana that these could add as they resolve. */
export function productionsIn(effects: readonly Effect[]): EffectOf<'add_mana'>[] {
  return effects.flatMap((effect) => (effect.do === 'add_mana' ? [effect] : productionsIn(effectsWithin(effect))));
}

/** What it could add if it is a mana ability (CR 605.1a), and otherwise nothing. */
export function productionsOf({ cost, effects, modes }: ActivatedAbility): EffectOf<'add_mana'>[] {
  const all = effects ?? modes?.flat() ?? [];
  const productions = productionsIn(all);
  return productions.length > 0 && cost.loyalty === undefined && targetsOf(all).length === 0 ? productions : [];
}

export function isManaAbility(ability: ActivatedAbility): boolean {
  return productionsOf(ability).length > 0;
}

/** CR 605.1b. It resolves at once, without the stack. */
export function isTriggeredManaAbility({ when, effects }: Pick<TriggeredAbility, 'when' | 'effects'>): boolean {
  if ('state' in when || effects?.[0]?.do !== 'add_mana') return false;
  const patterns = listOf(when);
  const isOnTapping =
    patterns.length > 0 && patterns.every(({ event, mana_ability }) => event === 'tap' && mana_ability);
  return isOnTapping && effects.every((effect) => effect.do === 'add_mana') && targetsOf(effects).length === 0;
}

import type { TriggeredAbility } from './ability.ts';
import { targetsOf } from './targets.ts';
import { listOf } from './vocabulary.ts';

/** CR 605.1b. It resolves at once, without the stack. */
export function isTriggeredManaAbility({ when, effects }: Pick<TriggeredAbility, 'when' | 'effects'>): boolean {
  if ('state' in when || effects?.[0]?.do !== 'add_mana') return false;
  const patterns = listOf(when);
  const isOnTapping =
    patterns.length > 0 && patterns.every(({ event, mana_ability }) => event === 'tap' && mana_ability);
  return isOnTapping && effects.every((effect) => effect.do === 'add_mana') && targetsOf(effects).length === 0;
}

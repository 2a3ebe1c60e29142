// What a spell is for, read from its words alone.
import { memoised } from '../../engine/index.ts';
import type { Ability, Effect } from '../../language/ability.ts';
import { nested } from './nesting.ts';
import { spelledOut } from './scene.ts';

export type Role = 'removal' | 'trick' | 'aura' | 'other';

function isAimed(effect: Effect): boolean {
  return 'subject' in effect && effect.subject !== undefined && effect.subject !== 'this' && effect.subject !== 'you';
}

function isRemoval(effect: Effect): boolean {
  if (!isAimed(effect)) return false;
  if (effect.do === 'modify') return typeof effect.change.toughness === 'number' && effect.change.toughness < 0;
  if (effect.do === 'move') return effect.to === 'exile';
  return effect.do === 'destroy' || effect.do === 'damage' || effect.do === 'fight' || effect.do === 'counter';
}

function hinders(ability: Ability): boolean {
  if (typeof ability === 'string' || ability.kind !== 'static' || ability.subject !== 'attached') return false;
  const { power, rules = [], controller } = ability.change;
  return (
    controller !== undefined ||
    (typeof power === 'number' && power < 0) ||
    rules.some(({ rule }) => rule === 'cant_attack' || rule === 'doesnt_untap')
  );
}

export const roleOf = memoised((abilities: readonly Ability[]): Role => {
  const meanings = spelledOut(abilities);
  if (abilities.some((each) => typeof each !== 'string' && each.kind === 'enchant'))
    return abilities.some(hinders) ? 'removal' : 'aura';
  const effects = nested(
    meanings.flatMap((each) => (each.kind === 'spell' ? (each.modes?.flat() ?? each.effects ?? []) : [])),
  );
  if (effects.some(isRemoval)) return 'removal';
  const isTrick = effects.some((each) => each.do === 'modify') && !effects.some((each) => each.do === 'draw');
  return isTrick ? 'trick' : 'other';
});

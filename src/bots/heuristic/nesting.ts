import type { Effect } from '../../language/ability.ts';

/** The effects, and all that they hold. */
export function nested(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    const inner = 'effects' in effect ? effect.effects : [];
    const branches =
      effect.do === 'may' ? [effect.if_done, effect.when_done] : effect.do === 'either' ? effect.options : [];
    const otherwise = 'otherwise' in effect ? effect.otherwise : [];
    return [effect, ...nested([inner, ...branches, otherwise].flatMap((list) => list ?? []))];
  });
}

export function sacrificesItself(effect: Effect): boolean {
  return effect.do === 'sacrifice' && effect.subject === 'this';
}

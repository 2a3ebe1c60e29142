// CR 601.2b: symbols that can be paid without their colour are settled before anything else about a cost.

import type { ManaCost } from '../../language/mana.ts';
import { makeMana, OR_GENERIC, OR_LIFE } from '../../language/mana.ts';
import { EFFORT, spend } from '../state/effort.ts';
import { NOTHING } from '../state/scope.ts';

export interface Spelling {
  readonly mana: ManaCost;
  readonly life: number;
  /** What is paid in place of coloured mana. Empty if nothing is. */
  readonly words: readonly string[];
}

const EITHER = OR_LIFE | OR_GENERIC;

export function spellingsOf(cost: ManaCost): readonly Spelling[] {
  if (!cost.pips.some((pip) => pip & EITHER)) return [{ mana: cost, life: 0, words: NOTHING }];
  let replaced: (readonly number[])[] = [[]];
  for (const [index, pip] of cost.pips.entries()) {
    if (!(pip & EITHER)) continue;
    // Like symbols are replaced from the left, since it does not matter which.
    const before = cost.pips.lastIndexOf(pip, index - 1);
    const isNext = (places: readonly number[]): boolean => index === 0 || before < 0 || places.includes(before);
    spend(EFFORT.record * replaced.length);
    replaced = [...replaced, ...replaced.filter(isNext).map((places) => [...places, index])];
  }
  return replaced.map((places) => {
    const gone = cost.pips.filter((_, index) => places.includes(index));
    const life = 2 * gone.filter((pip) => pip & OR_LIFE).length;
    const generic = 2 * gone.length - life;
    const pips = cost.pips.filter((_, index) => !places.includes(index)).map((pip) => pip & ~EITHER);
    const price = [life > 0 ? `${life} life` : [], generic > 0 ? `{${generic}}` : []].flat().join(' and ');
    const words = gone.length === 0 ? [] : [`${price} for ${makeMana({ generic: 0, x: 0, pips: gone })}`];
    return { mana: { generic: cost.generic + generic, x: cost.x, pips }, life, words };
  });
}

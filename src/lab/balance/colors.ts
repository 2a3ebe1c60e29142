// The groups that decks fall into by their colours. Colours are a mask, in the order of `COLORS`.

import { capitalised } from '../../input/wording.ts';
import { manaLetters } from '../../language/mana.ts';
import { COLORS } from '../../language/vocabulary.ts';
import { COLOR_PAIRS } from '../../limited/traits.ts';

export interface ColorGroup {
  readonly mask: number;
  /** Its decks have these colours and no other. */
  readonly isExact: boolean;
}

const SINGLES = COLORS.map((_, index) => 1 << index);

export const COLOR_GROUPS: readonly ColorGroup[] = [
  ...SINGLES.map((mask) => ({ mask, isExact: false })),
  ...[...COLOR_PAIRS, ...SINGLES, 0].map((mask) => ({ mask, isExact: true })),
];

export function isOf({ mask, isExact }: ColorGroup, colors: number): boolean {
  return isExact ? colors === mask : (colors & mask) !== 0;
}

export function lettersOf(mask: number): string {
  return manaLetters(mask).join('');
}

export function nameOf({ mask, isExact }: ColorGroup): string {
  const words = COLORS.filter((_, index) => mask & (1 << index));
  const name = `${words.join('-') || 'colorless'}${isExact && words.length === 1 ? ' alone' : ''}`;
  return capitalised(name);
}

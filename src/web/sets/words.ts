import { counted } from '../../input/wording.ts';
import type { SetStamp, SetSummary, WireRarity } from '../../protocol/wire/sets.ts';

export const RARITIES: readonly WireRarity[] = ['common', 'uncommon', 'rare', 'mythic'];

export const RARITY_NAMES: Readonly<Record<WireRarity, string>> = {
  common: 'Common',
  uncommon: 'Uncommon',
  rare: 'Rare',
  mythic: 'Mythic',
};

export function shadowText({ shadows: { count, names } }: SetStamp): string {
  if (count === 0) return '';
  const listed = [
    ...names.map((name) => `“${name}”`),
    ...(count > names.length ? [`${count - names.length} more`] : []),
  ];
  const subject = new Intl.ListFormat('en').format(listed);
  return count === 1
    ? `Its own ${subject} takes the place of the real card of that name.`
    : `Its own ${subject} take the place of the real cards of those names.`;
}

export function boosterText({ size, boosterSize }: SetSummary): string {
  if (size === 0) return 'It has no cards to draft yet.';
  const usual = `A booster has ${boosterSize} cards: a rare or a mythic, three uncommons and the rest commons. Other cards stand in where a rarity runs short.`;
  const small = `With only ${counted(size, 'card')}, each booster of ${boosterSize} has the whole set, and then repeats.`;
  return `${size < boosterSize ? small : usual} Basic lands are free, and fill each deck to 40.`;
}

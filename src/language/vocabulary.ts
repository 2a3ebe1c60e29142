// The closed word lists of the language. Saved games hold positions in these lists, so they only grow at the end.

export const COLORS = ['white', 'blue', 'black', 'red', 'green'] as const;
export type Color = (typeof COLORS)[number];

export const CARD_TYPES = [
  'artifact',
  'creature',
  'enchantment',
  'instant',
  'land',
  'planeswalker',
  'sorcery',
  'kindred',
] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** CR 110.4 */
export const PERMANENT_TYPES: readonly CardType[] = ['artifact', 'creature', 'enchantment', 'land', 'planeswalker'];

export const SUPERTYPES = ['basic', 'legendary', 'snow', 'world'] as const;
export type Supertype = (typeof SUPERTYPES)[number];

export const ZONES = ['library', 'hand', 'battlefield', 'graveyard', 'stack', 'exile', 'command'] as const;
export type Zone = (typeof ZONES)[number];

export const STEPS = [
  'untap',
  'upkeep',
  'draw',
  'main1',
  'begin_combat',
  'declare_attackers',
  'declare_blockers',
  'first_strike_damage',
  'combat_damage',
  'end_combat',
  'main2',
  'end',
  'cleanup',
] as const;
export type Step = (typeof STEPS)[number];

export const PLAIN_KEYWORDS = [
  'deathtouch',
  'defender',
  'double strike',
  'first strike',
  'flash',
  'flying',
  'haste',
  'hexproof',
  'indestructible',
  'lifelink',
  'menace',
  'prowess',
  'reach',
  'shroud',
  'trample',
  'vigilance',
] as const;
export type PlainKeyword = (typeof PLAIN_KEYWORDS)[number];

export const KEYWORDS = [...PLAIN_KEYWORDS, 'enchant', 'equip', 'protection', 'ward'] as const;
export type KeywordName = (typeof KEYWORDS)[number];

/** A value that is written bare when there is one, and as a list when there are several. */
export type OneOrMore<T> = T | readonly T[];

function isList<T>(value: OneOrMore<T>): value is readonly T[] {
  return Array.isArray(value);
}

export function listOf<T>(value: OneOrMore<T> | undefined): readonly T[] {
  if (value === undefined) return [];
  return isList(value) ? value : [value];
}

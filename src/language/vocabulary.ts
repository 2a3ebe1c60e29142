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
  ...(['deathtouch', 'defender', 'double strike', 'first strike', 'flash', 'flying', 'haste', 'hexproof'] as const),
  ...(['indestructible', 'lifelink', 'menace', 'prowess', 'reach', 'shroud', 'trample', 'vigilance'] as const),
  ...(['aftermath', 'bargain', 'battle cry', 'cascade', 'changeling', 'convoke', 'decayed', 'delve'] as const),
  ...(['devoid', 'evolve', 'exalted', 'extort', 'fear', 'flanking', 'horsemanship', 'improvise', 'infect'] as const),
  ...(['ingest', 'intimidate', 'job select', 'jump-start', 'living weapon', 'mentor', 'partner', 'persist'] as const),
  ...(['rebound', 'retrace', 'shadow', 'skulk', 'split second', 'storm', 'training', 'undying', 'unleash'] as const),
  'wither',
  'ascend',
  'sunburst',
] as const;
export type PlainKeyword = (typeof PLAIN_KEYWORDS)[number];

/** Keywords whose cost is one of casting the card. The spell, and the permanent that it becomes, remember it as paid. */
export const CASTING_KEYWORDS = [
  ...(['blitz', 'buyback', 'dash', 'disturb', 'escape', 'evoke', 'kicker', 'multikicker', 'offspring'] as const),
  ...(['spectacle', 'surge', 'bestow', 'warp'] as const),
] as const;
export type CastingKeyword = (typeof CASTING_KEYWORDS)[number];

/** The other keywords that are followed by a cost. */
export const COST_KEYWORDS = [
  ...(['cumulative upkeep', 'disguise', 'echo', 'embalm', 'equip', 'eternalize', 'madness', 'megamorph'] as const),
  ...(['morph', 'ninjutsu', 'outlast', 'scavenge', 'transmute', 'unearth', 'ward', 'plot'] as const),
] as const;
export type CostKeyword = (typeof COST_KEYWORDS)[number];

export const NUMBER_KEYWORDS = [
  ...(['afflict', 'afterlife', 'annihilator', 'bloodthirst', 'bushido', 'crew', 'dredge', 'fabricate'] as const),
  ...(['fading', 'firebending', 'graft', 'mobilize', 'modular', 'rampage', 'renown', 'saddle', 'soulshift'] as const),
  ...(['toxic', 'vanishing', 'poisonous'] as const),
] as const;
export type NumberKeyword = (typeof NUMBER_KEYWORDS)[number];

export const KEYWORDS = [
  ...PLAIN_KEYWORDS,
  ...CASTING_KEYWORDS,
  ...COST_KEYWORDS,
  ...NUMBER_KEYWORDS,
  ...(['affinity', 'cycling', 'enchant', 'flashback', 'landwalk', 'protection'] as const),
] as const;
export type KeywordName = (typeof KEYWORDS)[number];

/** What a spell can have been paid with. Multikicker is a kicker cost (CR 702.33c). */
export const PAYMENTS = [
  ...(['additional_cost', 'alternative_cost', 'aftermath', 'bargain', 'blitz', 'buyback', 'dash', 'disturb'] as const),
  ...(['escape', 'evoke', 'flashback', 'jump-start', 'kicker', 'offspring', 'retrace', 'spectacle', 'surge'] as const),
  ...(['bestow', 'warp'] as const),
] as const;
export type Payment = (typeof PAYMENTS)[number];

/** What a permanent can be marked as. Only `saddled` ends, with the turn. */
export const DESIGNATIONS = ['monstrous', 'renowned', 'saddled', 'level 2', 'level 3'] as const;
export type Designation = (typeof DESIGNATIONS)[number];

/** What a player can be or have: CR 725 and 702.131c. */
export const TITLES = ['monarch', 'blessed'] as const;
export type Title = (typeof TITLES)[number];

/** CR 111.10 */
export const TOKEN_NAMES = [
  ...(['Blood', 'Clue', 'Food', 'Gold', 'Junk', 'Lander', 'Map', 'Mutagen', 'Powerstone', 'Treasure'] as const),
] as const;
export type TokenName = (typeof TOKEN_NAMES)[number];

/** A value that is written bare when there is one, and as a list when there are several. */
export type OneOrMore<T> = T | readonly T[];

function isList<T>(value: OneOrMore<T>): value is readonly T[] {
  return Array.isArray(value);
}

export function listOf<T>(value: OneOrMore<T> | undefined): readonly T[] {
  if (value === undefined) return [];
  return isList(value) ? value : [value];
}

import type { Body } from '../../language/ability.ts';
import { type ManaCost, manaColors, manaValue, parseMana } from '../../language/mana.ts';
import { familyOf, isKnownSubtype, type SubtypeFamily } from '../../language/subtypes.ts';
import { CARD_TYPES, type CardType, COLORS, PERMANENT_TYPES, SUPERTYPES } from '../../language/vocabulary.ts';
import { type AbilitySet, indexAbilities, landColorsOf, NO_ABILITIES } from './ability-set.ts';
import { memoised } from './memo.ts';

/** CR 109.3. Colours, types and supertypes are bit masks in the order of the language's word lists. */
export interface Characteristics {
  readonly name: string;
  readonly cost: ManaCost | null;
  readonly manaValue: number;
  readonly colors: number;
  readonly supertypes: number;
  readonly types: number;
  readonly subtypes: readonly string[];
  /** The invented subtypes that are printed on a planeswalker, and so are no creature types. */
  readonly walkerTypes: readonly string[];
  /** Besides its `subtypes` (CR 702.73a). */
  readonly everyCreatureType: boolean;
  readonly abilities: AbilitySet;
  readonly power: number;
  readonly toughness: number;
  readonly loyalty: number;
  /** Only as a token's printed values: the face that it was made with down (CR 707.8a). */
  readonly reverse?: Characteristics;
}

export type Draft<T> = { -readonly [K in keyof T]: T[K] };

export function maskOf<T>(words: readonly T[], members: readonly T[] = []): number {
  return members.reduce((mask, member) => mask | (1 << words.indexOf(member)), 0);
}

export function wordsOf<T>(words: readonly T[], mask: number): T[] {
  return words.filter((_, index) => mask & (1 << index));
}

export function typeMask(types: readonly CardType[]): number {
  return maskOf(CARD_TYPES, types);
}

export const CREATURE = typeMask(['creature']);
export const INSTANT = typeMask(['instant']);
export const LAND = typeMask(['land']);
export const PLANESWALKER = typeMask(['planeswalker']);
export const PERMANENT = typeMask(PERMANENT_TYPES);
export const LEGENDARY = maskOf(SUPERTYPES, ['legendary']);
export const WORLD = maskOf(SUPERTYPES, ['world']);

export function copyCharacteristics(from: Characteristics): Draft<Characteristics> {
  return {
    name: from.name,
    cost: from.cost,
    manaValue: from.manaValue,
    colors: from.colors,
    supertypes: from.supertypes,
    types: from.types,
    subtypes: from.subtypes,
    walkerTypes: from.walkerTypes,
    everyCreatureType: from.everyCreatureType,
    abilities: from.abilities,
    power: from.power,
    toughness: from.toughness,
    loyalty: from.loyalty,
  };
}

export function familyOn({ walkerTypes }: Characteristics, subtype: string): SubtypeFamily {
  return walkerTypes.includes(subtype) ? 'planeswalker' : familyOf(subtype);
}

export function hasSubtype({ subtypes, everyCreatureType }: Characteristics, subtype: string): boolean {
  return subtypes.includes(subtype) || (everyCreatureType && subtype !== '' && familyOf(subtype) === 'creature');
}

/** A split card has the names of both halves (CR 709.4a). */
export function namesOf({ name, cost, subtypes }: Characteristics): string[] {
  // A token that is shown by its subtypes is not named as a card would be (CR 111.4).
  const isUnnamedToken =
    cost === null && name === subtypes.join(' ') && subtypes.some((each) => familyOf(each) === 'creature');
  if (isUnnamedToken) return [`${name} Token`];
  return name === '' ? [] : name.split(' // ');
}

export const BLANK: Characteristics = {
  name: '',
  cost: null,
  manaValue: 0,
  colors: 0,
  supertypes: 0,
  types: 0,
  subtypes: [],
  walkerTypes: [],
  everyCreatureType: false,
  abilities: NO_ABILITIES,
  power: 0,
  toughness: 0,
  loyalty: 0,
};

/** What is printed on a card's face, or defined for a token or a face-down permanent. */
export const printedOn = memoised(
  (body: Body & { readonly name?: string; readonly cost?: string }): Characteristics => {
    const cost = body.cost === undefined ? null : parseMana(body.cost);
    const { subtypes = [], abilities = [] } = body;
    const isWalker = body.types.includes('planeswalker') && !body.types.includes('creature');
    const colors = body.colors ? maskOf(COLORS, body.colors) : cost ? manaColors(cost) : 0;
    return {
      name: body.name ?? '',
      cost,
      manaValue: cost ? manaValue(cost) : 0,
      // Devoid and changeling apply before any other effect, and before any could remove them (CR 613.3).
      colors: abilities.includes('devoid') ? 0 : colors,
      supertypes: maskOf(SUPERTYPES, body.supertypes),
      types: typeMask(body.types),
      subtypes,
      walkerTypes: isWalker ? subtypes.filter((subtype) => !isKnownSubtype(subtype)) : BLANK.walkerTypes,
      everyCreatureType: abilities.includes('changeling'),
      abilities: indexAbilities(abilities, landColorsOf(subtypes)),
      power: typeof body.power === 'number' ? body.power : 0,
      toughness: typeof body.toughness === 'number' ? body.toughness : 0,
      loyalty: body.loyalty ?? 0,
    };
  },
);

/** A token with no name of its own goes by its subtypes (CR 111.4). */
export const definedFor = memoised((token: Body & { readonly name?: string }): Characteristics => {
  const defined = copyCharacteristics(printedOn(token));
  defined.name = token.name ?? defined.subtypes.join(' ');
  return defined;
});

export function isSaga({ abilities, subtypes }: Characteristics): boolean {
  return abilities.finalChapter > 0 && subtypes.includes('Saga');
}

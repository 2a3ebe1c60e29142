// What one layer's part of a modification does to one object's characteristics.

import type { Ability, ListChange, Modification } from '../../language/ability.ts';
import { isKeyword, keywordName } from '../../language/keywords.ts';
import { ANY_COLOR } from '../../language/mana.ts';
import { hasWord } from '../../language/nodes.ts';
import { FAMILY_TYPES, familyOf } from '../../language/subtypes.ts';
import type { Color } from '../../language/vocabulary.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../../language/vocabulary.ts';
import { type AbilitySet, indexAbilities, landColorsOf } from '../state/ability-set.ts';
import {
  type Characteristics,
  copyCharacteristics,
  type Draft,
  familyOn,
  maskOf,
  typeMask,
} from '../state/characteristics.ts';
import { EFFORT, spend } from '../state/effort.ts';
import type { Values } from '../state/lasting.ts';
import { memoised } from '../state/memo.ts';
import { ABILITY, BASE, BOOST, COLOR, layersOf, SWITCH, setsLandType, TYPE } from './layer.ts';

function changedMask<T>(words: readonly T[], mask: number, change: ListChange<T> | undefined): number {
  if (change === undefined) return mask;
  const start = change.set === undefined ? mask : maskOf(words, change.set);
  return (start | maskOf(words, change.add)) & ~maskOf(words, change.remove);
}

/** CR 205.1a. An object keeps only subtypes that its card types can bear (CR 205.3d). */
function changedSubtypes(is: Characteristics, change: Modification['subtypes'] = {}, chosen = ''): string[] {
  const given = [...(change.set ?? []), ...(change.add ?? [])].map((subtype) =>
    subtype === 'chosen' ? chosen : subtype,
  );
  const replaced = [change.remove_all, ...(change.set ?? []).map(familyOf)];
  const kept = is.subtypes.filter(
    (subtype) => !replaced.includes(familyOn(is, subtype)) && !change.remove?.includes(subtype),
  );
  return [...new Set([...kept, ...given])].filter(
    (subtype) => subtype !== '' && is.types & typeMask(FAMILY_TYPES[familyOn(is, subtype)]),
  );
}

function changeTypes(is: Draft<Characteristics>, change: Modification, chosenSubtype: string | undefined): void {
  spend(EFFORT.record);
  is.name = change.name ?? is.name;
  if (change.no_cost) Object.assign(is, { cost: null, manaValue: 0 });
  is.supertypes = changedMask(SUPERTYPES, is.supertypes, change.supertypes);
  is.types = changedMask(CARD_TYPES, is.types, change.types);
  is.subtypes = changedSubtypes(is, change.subtypes, chosenSubtype);
  const { add_all, remove_all, set = [] } = change.subtypes ?? {};
  const keepsEvery = is.everyCreatureType && ![remove_all, ...set.map(familyOf)].includes('creature');
  is.everyCreatureType = (keepsEvery || add_all !== undefined) && (is.types & typeMask(FAMILY_TYPES.creature)) !== 0;
  const landColors = landColorsOf(is.subtypes);
  // A land set to a basic type loses its rules text (CR 305.7). Granted abilities come in a later layer.
  if (landColors !== 0 && setsLandType(change)) is.abilities = indexAbilities([], landColors);
  else if (landColors !== is.abilities.landColors)
    is.abilities = indexAbilities(is.abilities.written, landColors, is.abilities);
}

const changedAbilities = memoised(({ lose, gain = [] }: Modification) =>
  memoised((had: AbilitySet): AbilitySet => {
    spend(EFFORT.record * (had.written.length + gain.length));
    if (lose === 'all_abilities') return indexAbilities(gain, 0);
    const isKept = (ability: Ability): boolean => !(isKeyword(ability) && lose?.includes(keywordName(ability)));
    return indexAbilities([...had.written.filter(isKept), ...gain], had.landColors, had);
  }),
);

export function modified(
  from: Characteristics,
  layer: number,
  change: Modification,
  values: Values,
  chosenSubtype?: string,
): Characteristics {
  const is = copyCharacteristics(from);
  switch (layer) {
    case TYPE:
      changeTypes(is, change, chosenSubtype);
      break;
    case COLOR:
      is.colors = changedMask<Color | 'chosen'>(COLORS, is.colors, change.colors) & ANY_COLOR;
      break;
    case ABILITY:
      is.abilities = changedAbilities(change)(is.abilities);
      break;
    case BASE:
      is.power = values.basePower ?? is.power;
      is.toughness = values.baseToughness ?? is.toughness;
      break;
    case BOOST:
      is.power += values.power;
      is.toughness += values.toughness;
      break;
    case SWITCH:
      is.power = from.toughness;
      is.toughness = from.power;
      break;
  }
  return is;
}

const variants = memoised((change: Modification) => ({
  readsColor: hasWord([change.colors, change.gain?.filter(isKeyword)], 'chosen'),
  byColor: new Map<Color, Modification>(),
}));

/** The change with the chosen colour written out, since what gets it has made no such choice. */
export function withColor(change: Modification, chosen: () => Color | undefined): Modification {
  const { readsColor, byColor } = variants(change);
  const color = readsColor ? chosen() : undefined;
  if (color === undefined) return change;
  const named = (colors: readonly (Color | 'chosen')[] | undefined): Color[] | undefined =>
    colors?.map((each) => (each === 'chosen' ? color : each));
  const against = (ability: Ability): Ability =>
    isKeyword(ability) && typeof ability !== 'string' && 'from' in ability && ability.from.color === 'chosen'
      ? { ...ability, from: { ...ability.from, color } }
      : ability;
  const { colors, gain } = change;
  const made = byColor.get(color) ?? {
    ...change,
    ...(colors && { colors: { set: named(colors.set), add: named(colors.add), remove: named(colors.remove) } }),
    ...(gain && { gain: gain.map(against) }),
  };
  byColor.set(color, made);
  return made;
}

/** CR 707.9: a copy's exceptions are among its copiable values. What they overwrite is no longer defined by an ability. */
export function withExceptions(original: Characteristics, except: Modification, values: Values): Characteristics {
  const isOverruled = (ability: Ability): boolean =>
    (ability === 'devoid' && except.colors !== undefined) ||
    (typeof ability !== 'string' &&
      ability.kind === 'static' &&
      ability.defining === true &&
      except.base !== undefined);
  const { written, landColors } = original.abilities;
  let is: Characteristics = {
    ...original,
    abilities: indexAbilities(
      written.filter((each) => !isOverruled(each)),
      landColors,
    ),
  };
  for (const layer of [TYPE, COLOR, ABILITY, BASE])
    if (layersOf(except) & layer) is = modified(is, layer, except, values);
  return is;
}

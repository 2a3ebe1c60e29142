// What one layer's part of a modification does to one object's characteristics.
import type { Ability, ListChange, Modification } from '../../language/ability.ts';
import { isKeyword, keywordName } from '../../language/keywords.ts';
import { FAMILY_TYPES, familyOf } from '../../language/subtypes.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../../language/vocabulary.ts';
import { type AbilitySet, indexAbilities, landColorsOf } from '../state/ability-set.ts';
import { type Characteristics, copyCharacteristics, type Draft, maskOf, typeMask } from '../state/characteristics.ts';
import type { Values } from '../state/lasting.ts';
import { memoised } from '../state/memo.ts';
import { ABILITY, BASE, BOOST, COLOR, SWITCH, setsLandType, TYPE } from './layer.ts';

function changedMask<T>(words: readonly T[], mask: number, change: ListChange<T> | undefined): number {
  if (change === undefined) return mask;
  const start = change.set === undefined ? mask : maskOf(words, change.set);
  return (start | maskOf(words, change.add)) & ~maskOf(words, change.remove);
}

/** CR 205.1a. An object keeps only subtypes that its card types can bear (CR 205.3d). */
function changedSubtypes(
  subtypes: readonly string[],
  types: number,
  change: Modification['subtypes'] = {},
  chosen = '',
): string[] {
  const given = [...(change.set ?? []), ...(change.add ?? [])].map((subtype) =>
    subtype === 'chosen' ? chosen : subtype,
  );
  const replaced = [change.remove_all, ...(change.set ?? []).map(familyOf)];
  const kept = subtypes.filter((subtype) => !replaced.includes(familyOf(subtype)) && !change.remove?.includes(subtype));
  return [...new Set([...kept, ...given])].filter(
    (subtype) => subtype !== '' && types & typeMask(FAMILY_TYPES[familyOf(subtype)]),
  );
}

function changeTypes(is: Draft<Characteristics>, change: Modification, chosenSubtype: string | undefined): void {
  is.supertypes = changedMask(SUPERTYPES, is.supertypes, change.supertypes);
  is.types = changedMask(CARD_TYPES, is.types, change.types);
  is.subtypes = changedSubtypes(is.subtypes, is.types, change.subtypes, chosenSubtype);
  const landColors = landColorsOf(is.subtypes);
  // A land set to a basic type loses its rules text (CR 305.7). Granted abilities come in a later layer.
  if (landColors !== 0 && setsLandType(change)) is.abilities = indexAbilities([], landColors);
  else if (landColors !== is.abilities.landColors) is.abilities = indexAbilities(is.abilities.written, landColors);
}

const changedAbilities = memoised(({ lose, gain = [] }: Modification) =>
  memoised(({ written, landColors }: AbilitySet): AbilitySet => {
    if (lose === 'all_abilities') return indexAbilities(gain, 0);
    const isKept = (ability: Ability): boolean => !(isKeyword(ability) && lose?.includes(keywordName(ability)));
    return indexAbilities([...written.filter(isKept), ...gain], landColors);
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
      is.colors = changedMask(COLORS, is.colors, change.colors);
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

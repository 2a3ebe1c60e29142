// What a view tells of objects, without reference to any ability.
import type { ObjectView } from '../../engine/index.ts';
import type { Distinction, Filter, Trait } from '../../language/axes.ts';
import { parseMana } from '../../language/mana.ts';
import { BASIC_LAND_TYPES, familyOf, SUBTYPES } from '../../language/subtypes.ts';
import { COLORS, type Color, listOf, PERMANENT_TYPES } from '../../language/vocabulary.ts';

export function hasSubtype({ subtypes, everyCreatureType }: ObjectView, subtype: string): boolean {
  return subtypes.includes(subtype) || (everyCreatureType && familyOf(subtype) === 'creature');
}

function valuesOf(object: ObjectView, trait: Trait | Distinction): readonly (string | number)[] {
  switch (trait) {
    case 'name':
      return object.name === '' ? [] : [object.name];
    case 'mana_value':
      return [object.manaValue];
    case 'power':
      return object.power === null ? [] : [object.power];
    case 'color':
      return object.colors;
    case 'card_type':
      return object.types;
    case 'basic_land_type':
      return Object.values(BASIC_LAND_TYPES).filter((type) => object.subtypes.includes(type));
    case 'creature_type':
      return object.everyCreatureType
        ? SUBTYPES.creature
        : object.subtypes.filter((each) => familyOf(each) === 'creature');
    case 'controller':
    case 'owner':
      return [object[trait]];
  }
}

export function share(a: ObjectView, b: ObjectView, trait: Trait): boolean {
  const others = valuesOf(b, trait);
  return valuesOf(a, trait).some((value) => others.includes(value));
}

export function distinctAmong(objects: readonly ObjectView[], trait: Distinction): number {
  return new Set(objects.flatMap((object) => valuesOf(object, trait))).size;
}

/** CR 700.5 */
export function devotionOf(permanents: readonly ObjectView[], colors: readonly Color[]): number {
  const mask = colors.reduce((all, color) => all | (1 << COLORS.indexOf(color)), 0);
  return permanents.flatMap(({ cost }) => parseMana(cost ?? '{0}').pips).filter((pip) => pip & mask).length;
}

/** A view shows nothing of an object's past. */
export function isHidden({ history, underwent }: Filter): boolean {
  return underwent !== undefined || history !== undefined;
}

export function hasType({ types }: ObjectView, { type = 'any' }: Filter): boolean {
  if (type === 'any') return true;
  if (type === 'permanent') return types.some((each) => PERMANENT_TYPES.includes(each));
  return listOf(type).every((each) => types.includes(each));
}

export function agrees(wanted: boolean | undefined, actual: boolean): boolean {
  return wanted === undefined || wanted === actual;
}

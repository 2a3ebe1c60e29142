// The values that objects are compared by, and counted apart by.

import type { Distinction, Trait } from '../../language/axes.ts';
import { SUBTYPES } from '../../language/subtypes.ts';
import { landColorsOf } from '../state/ability-set.ts';
import type { Characteristics } from '../state/characteristics.ts';
import { CREATURE, familyOn, namesOf } from '../state/characteristics.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING } from '../state/scope.ts';
import type { World } from '../world.ts';
import { characteristicsOf, controllerOf } from './objects.ts';

function bitsIn(mask: number): number[] {
  return Array.from({ length: 32 - Math.clz32(mask) }, (_, bit) => bit).filter((bit) => mask & (1 << bit));
}

/** CR 202.3e */
export function manaValueOf(is: Characteristics, object: GameObject): number {
  return object.zone === 'stack' && is.cost ? is.manaValue + is.cost.x * object.x : is.manaValue;
}

export function traitsOf(world: World, object: GameObject, trait: Trait | Distinction): readonly (string | number)[] {
  const is = characteristicsOf(world, object);
  switch (trait) {
    case 'name':
      return namesOf(is);
    case 'mana_value':
      return [manaValueOf(is, object)];
    case 'power':
      return is.types & CREATURE ? [is.power] : NOTHING;
    case 'color':
      return bitsIn(is.colors);
    case 'card_type':
      return bitsIn(is.types);
    case 'basic_land_type':
      return bitsIn(landColorsOf(is.subtypes));
    case 'creature_type':
      return is.everyCreatureType
        ? SUBTYPES.creature
        : is.subtypes.filter((subtype) => familyOn(is, subtype) === 'creature');
    case 'controller':
      return [controllerOf(world, object)];
    case 'owner':
      return [object.piece.owner];
  }
}

/** Whether they all have some value of it in common. */
export function share(world: World, trait: Trait, [first, ...others]: readonly GameObject[]): boolean {
  if (first === undefined) return true;
  const rest = others.map((object) => traitsOf(world, object, trait));
  return traitsOf(world, first, trait).some((value) => rest.every((values) => values.includes(value)));
}

export function mostAlike(world: World, trait: Trait, objects: readonly GameObject[]): number {
  const counts = new Map<string | number, number>();
  for (const value of objects.flatMap((object) => traitsOf(world, object, trait)))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

import { CREATURE } from '../state/characteristics.ts';
import type { Entity } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import type { World } from '../world.ts';
import { characteristicsOf, exists, scopeOf } from './objects.ts';
import { canHold } from './rules.ts';

/** Whether this permanent could be attached there: CR 301.5c, 303.4d and 701.3b. */
export function canAttach(world: World, attachment: GameObject, host: Entity): boolean {
  const { types, subtypes, abilities } = characteristicsOf(world, attachment);
  if (types & CREATURE || !exists(world, host)) return false;
  const scope = scopeOf(world, attachment);
  // An Aura that has lost its enchant ability can enchant nothing (CR 702.5a).
  if (subtypes.includes('Aura'))
    return abilities.enchant !== null && canHold(world, host, attachment, abilities.enchant, scope);
  return subtypes.includes('Equipment') && canHold(world, host, attachment, null, scope);
}

import { hasField } from '../../language/nodes.ts';
import { abilitiesOf, exists, isPermanent } from '../query/objects.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import type { ObjectId } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import type { GameObject } from '../state/object.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';

const usesExiled = memoised(({ meanings }: AbilitySet): boolean => hasField(meanings, 'exiled_with_this'));

/** The permanent whose leaving returns this card (CR 610.3), or whose abilities still refer to it (CR 607.2a). */
export function exiledWith(world: World, { id, zone, exiledBy }: GameObject): ObjectId | null {
  if (zone !== 'exile') return null;
  const absence = world.state.lasting.find((each) => each.kind === 'absence' && each.object === id);
  const source = absence?.expiry.of ?? exiledBy;
  if (!exists(world, source)) return null;
  const holder = objectOf(world.state, source);
  return isPermanent(holder) && (absence !== undefined || usesExiled(abilitiesOf(world, holder))) ? source : null;
}

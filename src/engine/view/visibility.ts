// CR 400.2 and 708.5: who may know what a card is.
import { InputError } from '../../input/input-error.ts';
import { controllerOf } from '../query/objects.ts';
import { EVERYONE, MAX_SEATS } from '../state/ids.ts';
import type { GameObject } from '../state/object.ts';
import type { World } from '../world.ts';
import type { Viewer } from './view-types.ts';

/** A mask of the seats that may see the object itself. */
export function audienceOf({ zone, seenBy, piece }: GameObject): number {
  if (zone === 'library') return seenBy;
  return zone === 'hand' ? seenBy | (1 << piece.owner) : EVERYONE;
}

/** In a mask, anything else would stand for some seat, and be shown its cards. */
export function checkViewer(viewer: Viewer, seats: number = MAX_SEATS): Viewer {
  if (viewer === 'spectator' || viewer === 'referee' || (Number.isInteger(viewer) && viewer >= 0 && viewer < seats))
    return viewer;
  throw new InputError(
    `A viewer is a seat from 0 to ${seats - 1}, "spectator" or "referee", not ${JSON.stringify(viewer)}.`,
  );
}

export function mayRead(audience: number, viewer: Viewer): boolean {
  return viewer === 'referee' || (viewer === 'spectator' ? audience === EVERYONE : (audience & (1 << viewer)) !== 0);
}

export function isVisibleTo(object: GameObject, viewer: Viewer): boolean {
  return mayRead(audienceOf(object), viewer);
}

/** A mask of the seats that may know which card it is. A face-down permanent shows only its controller. */
export function knowersOf(world: World, object: GameObject): number {
  return object.faceDown ? object.seenBy | (1 << controllerOf(world, object)) : audienceOf(object);
}

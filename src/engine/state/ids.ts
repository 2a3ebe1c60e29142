/** A player's place in turn order, from 0. */
export type Seat = number;
/** Ids are never reused: a zone change makes a new object (CR 400.7). */
export type ObjectId = number;
/** A player or an object. They share one range of numbers, so a target is one integer. */
export type Entity = Seat | ObjectId;

export const MAX_SEATS = 8;
export const NONE = -1;
export const EVERYONE = (1 << MAX_SEATS) - 1;

export function isSeat(entity: Entity): boolean {
  return entity >= 0 && entity < MAX_SEATS;
}

export function isObject(entity: Entity): boolean {
  return entity >= MAX_SEATS;
}

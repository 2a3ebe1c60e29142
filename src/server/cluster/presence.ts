import type { Attendance } from '../store/store.ts';

/** Who is connected to a table or an event. */
export interface Presence {
  readonly seats: ReadonlySet<number>;
  readonly spectators: number;
}

export const NOBODY_THERE: Presence = { seats: new Set(), spectators: 0 };

export function together(one: Presence, other: Presence): Presence {
  if (other === NOBODY_THERE) return one;
  return { seats: new Set([...one.seats, ...other.seats]), spectators: one.spectators + other.spectators };
}

/** Null for nobody. The same people always give the same text. */
export function makePresence({ seats, spectators }: Presence): string | null {
  return seats.size + spectators === 0 ? null : JSON.stringify({ seats: [...seats].sort(), spectators });
}

export function isSamePresence(one: Presence, other: Presence): boolean {
  return makePresence(one) === makePresence(other);
}

export function presenceByPlace(attendance: readonly Attendance[]): Map<string, Presence> {
  const places = new Map<string, Presence>();
  for (const { place, present } of attendance) {
    const { seats, spectators }: { seats: number[]; spectators: number } = JSON.parse(present);
    places.set(place, together(places.get(place) ?? NOBODY_THERE, { seats: new Set(seats), spectators }));
  }
  return places;
}

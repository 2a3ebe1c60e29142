// The seats at tables that this browser holds.
import { readStored, writeStored } from './device-storage.ts';

const MOST_SEATS = 50;

export interface KeptSeat {
  readonly table: string;
  readonly token: string;
  /** Who else is there, for the list of games to return to. */
  readonly title: string;
  readonly isOver: boolean;
}

let seats: readonly KeptSeat[] = [];

/** Latest first. Storage is read each time, since another tab may have taken a seat. */
export function keptSeats(): readonly KeptSeat[] {
  return readStored('seats', { seats }).seats;
}

function setSeats(next: readonly KeptSeat[]): void {
  const finished = next.filter(({ isOver }) => isOver).slice(MOST_SEATS);
  seats = next.filter((seat) => !finished.includes(seat));
  writeStored('seats', { seats });
}

export function keepSeat(seat: KeptSeat): void {
  setSeats([seat, ...keptSeats().filter(({ table }) => table !== seat.table)]);
}

export function dropSeat(table: string): void {
  setSeats(keptSeats().filter((seat) => seat.table !== table));
}

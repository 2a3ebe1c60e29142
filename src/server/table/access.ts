// What a key gives.
import type { Seat, Viewer } from '../../engine/index.ts';
import { Refusal } from '../refusal.ts';
import { hashOf, isSameSecret } from '../secrets.ts';
import type { TableRecord } from './record.ts';

export type Access =
  | { readonly role: 'player'; readonly seat: Seat; readonly tokenHash: string }
  | { readonly role: 'spectator' | 'guest' };

/** -1 if that token holds none. */
export function seatHeldBy(tokenHash: string, { seats }: TableRecord): Seat {
  return seats.findIndex(({ occupant }) => occupant.kind === 'person' && occupant.tokenHash === tokenHash);
}

export function accessBy(key: string | undefined, record: TableRecord): Access {
  if (key === undefined) {
    if (record.options.access === 'open') return { role: 'spectator' };
    throw new Refusal('forbidden', 'This table is by invitation. Ask its host for a link.');
  }
  const tokenHash = hashOf(key);
  const seat = seatHeldBy(tokenHash, record);
  if (seat >= 0) return { role: 'player', seat, tokenHash };
  if (isSameSecret(key, record.watchKey)) return { role: 'spectator' };
  if (isSameSecret(key, record.inviteKey)) return { role: 'guest' };
  throw new Refusal('forbidden', 'That key does not open this table.');
}

/** The same access as the table stands now, since players may have changed places. Null if its seat or table is gone. */
export function renewed(access: Access, record: TableRecord): Access | null {
  if (record.status === 'closed') return null;
  if (access.role !== 'player') return access;
  const seat = seatHeldBy(access.tokenHash, record);
  if (seat < 0) return null;
  return seat === access.seat ? access : { ...access, seat };
}

export function checkInvitation(invite: string | undefined, { options, inviteKey }: TableRecord): void {
  if (options.access === 'invitation' && !isSameSecret(invite ?? '', inviteKey))
    throw new Refusal('forbidden', 'A seat at this table needs its invitation.');
}

/** Null for a guest, who sees no game. */
export function viewerOf(access: Access): Exclude<Viewer, 'referee'> | null {
  if (access.role === 'player') return access.seat;
  return access.role === 'spectator' ? 'spectator' : null;
}

// What a key gives.
import type { Seat, Viewer } from '../../engine/index.ts';
import { Refusal } from '../refusal.ts';
import { hashOf, isSameSecret } from '../secrets.ts';
import type { TableRecord } from './record.ts';

export type Access =
  | { readonly role: 'player'; readonly seat: Seat; readonly tokenHash: string }
  | { readonly role: 'spectator' | 'guest' };

export function accessBy(key: string | undefined, record: TableRecord): Access {
  if (key === undefined) {
    if (record.options.access === 'open') return { role: 'spectator' };
    throw new Refusal('forbidden', 'This table is by invitation. Ask its host for a link.');
  }
  const tokenHash = hashOf(key);
  const seat = record.seats.findIndex(({ occupant }) => occupant.kind === 'person' && occupant.tokenHash === tokenHash);
  if (seat >= 0) return { role: 'player', seat, tokenHash };
  if (isSameSecret(key, record.watchKey)) return { role: 'spectator' };
  if (isSameSecret(key, record.inviteKey)) return { role: 'guest' };
  throw new Refusal('forbidden', 'That key does not open this table.');
}

/** A seat that has been given up may be someone else's by now. */
export function stillHolds(access: Access, { status, seats }: TableRecord): boolean {
  if (status === 'closed') return false;
  if (access.role !== 'player') return true;
  const occupant = seats[access.seat]?.occupant;
  return occupant?.kind === 'person' && occupant.tokenHash === access.tokenHash;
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

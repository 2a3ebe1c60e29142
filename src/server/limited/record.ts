// An event as it is stored: plain JSON, with cards by name. Everything that happens next follows from it.

import { Versioned } from '../../language/versioned.ts';
import { type Draft, picksOf } from '../../limited/draft.ts';
import type { Pairing } from '../../limited/standings.ts';
import type { EventOptions, WireEvent } from '../../protocol/wire/limited.ts';
import type { SetStamp } from '../../protocol/wire/sets.ts';
import { Refusal, readable } from '../refusal.ts';

export interface Entrant {
  kind: 'person' | 'bot' | 'empty';
  name: string;
  /** It stays while a bot has the person's seat, so that they can take it back. */
  readonly tokenHash: string | null;
  /** Empty until a draft is over. */
  pool: readonly string[];
  deck: readonly string[];
  /** For the next round. */
  isReady: boolean;
  hasDropped: boolean;
  /** Hashes of the ids of its latest requests, picks aside. */
  requests?: readonly string[];
}

export interface Match extends Pairing {
  /** Null for a bye, and between bots. */
  readonly table: string | null;
  result: Pairing['result'];
}

export interface EventRecord {
  readonly id: string;
  readonly options: EventOptions;
  readonly setName: string;
  readonly customSet?: SetStamp;
  /** For a real set: the id under which its cards and boosters are stored. */
  readonly stock?: string;
  readonly inviteKey: string;
  readonly seats: Entrant[];
  stage: WireEvent['stage'] | 'closed';
  /** Only while drafting. */
  draft: Draft | null;
  readonly rounds: Match[][];
}

export const EVENT_RECORD = new Versioned<EventRecord>({
  noun: 'event',
  fields: ['id', 'options', 'setName', 'inviteKey', 'seats', 'stage', 'draft', 'rounds'],
  steps: [],
});

export function entrant(kind: Entrant['kind'], name = '', tokenHash: string | null = null): Entrant {
  return { kind, name, tokenHash, pool: [], deck: [], isReady: false, hasDropped: false };
}

export function parseEvent(text: string): EventRecord {
  return readable(() => EVENT_RECORD.parse(text));
}

export function entrantAt({ seats }: EventRecord, seat: number): Entrant {
  const found = seats[seat];
  if (found === undefined) throw new Refusal('illegal', 'There is no such seat.');
  return found;
}

export function seatHeldBy(tokenHash: string, { seats }: EventRecord): number | null {
  const seat = seats.findIndex((each) => each.tokenHash === tokenHash);
  return seat < 0 ? null : seat;
}

/** A person who is making their own choices. */
export function isPlaying({ kind, hasDropped }: Entrant): boolean {
  return kind === 'person' && !hasDropped;
}

export function hostOf({ seats }: EventRecord): number | null {
  const seat = seats.findIndex(isPlaying);
  return seat < 0 ? null : seat;
}

export function poolOf(record: EventRecord, seat: number): readonly string[] {
  return record.draft === null ? entrantAt(record, seat).pool : picksOf(record.draft, seat);
}

export function unfinishedMatches({ rounds }: EventRecord): Match[] {
  return rounds.flat().filter(({ result }) => result === null);
}

/** It has a match that can end with nobody connected. */
export function isRestless(record: EventRecord): boolean {
  const isUnattended = ({ players }: Match): boolean => !players.some((seat) => isPlaying(entrantAt(record, seat)));
  return record.stage !== 'closed' && unfinishedMatches(record).some(isUnattended);
}

export function unfinishedMatchOf(record: EventRecord, seat: number): Match | undefined {
  return unfinishedMatches(record).find(({ players }) => players.includes(seat));
}

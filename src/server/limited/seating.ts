// Taking and leaving the seats of an event, and its start.
import { type Booster, sealedPool } from '../../limited/booster.ts';
import { DRAFT_SEATS, startDraft } from '../../limited/draft.ts';
import type { EventOptions } from '../../protocol/wire/limited.ts';
import { Refusal } from '../refusal.ts';
import { newId } from '../secrets.ts';
import { BOTS_BY_SEAT, distinctName } from '../table/seating.ts';
import { type EventRecord, entrant, entrantAt, hostOf, unfinishedMatchOf } from './record.ts';

export function newEvent(options: EventOptions, setName: string): EventRecord {
  if (options.kind === 'draft' && options.seats !== DRAFT_SEATS)
    throw new Refusal('malformed', `A draft has ${DRAFT_SEATS} seats, not ${options.seats}.`);
  return {
    id: newId(),
    options,
    setName,
    inviteKey: newId(),
    seats: Array.from({ length: options.seats }, () => entrant('empty')),
    stage: 'waiting',
    draft: null,
    rounds: [],
  };
}

export function sit(record: EventRecord, name: string, tokenHash: string): number {
  if (record.stage !== 'waiting') throw new Refusal('illegal', 'The event has already begun.');
  const seat = record.seats.findIndex(({ kind }) => kind === 'empty');
  if (seat < 0) throw new Refusal('illegal', 'Every seat is taken.');
  record.seats[seat] = entrant('person', distinctName(record, name), tokenHash);
  return seat;
}

export function start(record: EventRecord, by: number, booster: Booster, seed: string): void {
  if (record.stage !== 'waiting') return;
  if (by !== hostOf(record)) throw new Refusal('forbidden', 'Only the host can start the event.');
  for (const [seat, { kind }] of record.seats.entries())
    if (kind === 'empty') record.seats[seat] = entrant('bot', distinctName(record, BOTS_BY_SEAT[seat] ?? 'Bot'));
  if (record.options.kind === 'draft') {
    record.stage = 'drafting';
    record.draft = startDraft(booster, seed);
  } else {
    record.stage = 'playing';
    for (const [seat, each] of record.seats.entries()) each.pool = sealedPool(booster, `${seed}/${seat}`);
  }
}

export function leave(record: EventRecord, seat: number): void {
  if (record.stage === 'finished') return;
  if (record.stage !== 'waiting') entrantAt(record, seat).hasDropped = true;
  else if (seat === hostOf(record)) record.stage = 'closed';
  else record.seats[seat] = entrant('empty');
}

function whileUnderway({ stage }: EventRecord): void {
  if (stage === 'waiting') throw new Refusal('illegal', 'The event has not begun.');
  if (stage === 'finished') throw new Refusal('illegal', 'The event is over.');
}

/** `hostWaitMs` is how much longer the others must wait for their host; null while the host is there. */
export function handOver(record: EventRecord, by: number, seat: number, hostWaitMs: number | null): void {
  const absentee = entrantAt(record, seat);
  if (absentee.kind === 'bot') return;
  whileUnderway(record);
  const host = hostOf(record);
  if (seat === by) throw new Refusal('illegal', 'To stop playing, drop out.');
  if (by !== host) {
    if (seat !== host) throw new Refusal('forbidden', 'Only the host can give a seat to a bot.');
    if (hostWaitMs === null) throw new Refusal('illegal', 'The host is still here.');
    if (hostWaitMs > 0)
      throw new Refusal('illegal', `The host has ${Math.ceil(hostWaitMs / 60_000)} min more to come back.`);
  }
  absentee.kind = 'bot';
}

export function takeBack(record: EventRecord, seat: number): void {
  const own = entrantAt(record, seat);
  if (own.kind === 'person') return;
  whileUnderway(record);
  if (unfinishedMatchOf(record, seat) !== undefined)
    throw new Refusal('illegal', 'A bot is playing your match. You can take your seat back when it ends.');
  own.kind = 'person';
  own.isReady = false;
}

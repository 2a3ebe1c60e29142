// The one way that an event changes: read, edit, and store under the next number. Nothing is kept in between.

import type { House } from '../house.ts';
import { notSaved, Refusal } from '../refusal.ts';
import type { StoredEvent } from '../store/store.ts';
import type { Venue } from './matches.ts';
import { advance } from './progress.ts';
import { EVENT_RECORD, type EventRecord, isRestless, parseEvent } from './record.ts';

/** One for each seat, since all may be asking at once on different nodes. */
const ATTEMPTS = 8;

export interface Reading extends Pick<StoredEvent, 'seq' | 'age' | 'driver'> {
  readonly record: EventRecord;
}

/** It may be run again on a newer reading. */
export type EventEdit = (reading: Reading) => void | Promise<void>;

export function noSuchEvent(): Refusal {
  return new Refusal('not_found', 'There is no such event, or its host has closed it.');
}

export async function readEvent({ store }: House, id: string): Promise<Reading> {
  const stored = await store.loadEvent(id);
  const record = stored && parseEvent(stored.record);
  if (stored === null || record === null || record.stage === 'closed') throw noSuchEvent();
  return { ...stored, record };
}

/** Null if someone else has stored that number first. */
export async function writeEvent(house: House, record: EventRecord, seq: number): Promise<Reading | null> {
  const { store, node, report } = house;
  const change = {
    id: record.id,
    seq,
    record: EVENT_RECORD.make(record),
    isRestless: isRestless(record),
    driver: node.id,
  };
  try {
    if ((await store.saveEvent(change)) === 'conflict') return null;
  } catch (error) {
    report(`A change to event ${record.id} could not be stored`, error);
    throw notSaved();
  }
  store.hint(record.id);
  return { record, seq, age: 0, driver: change.driver };
}

/** Resolves to the event as it has been stored. An edit that throws changes nothing. */
export async function changeEvent({ house, sets }: Venue, id: string, edit: EventEdit): Promise<Reading> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const reading = await readEvent(house, id);
    const { record, seq } = reading;
    const before = JSON.stringify(record);
    await edit(reading);
    advance(record, (await sets.stockOf(record)).catalog);
    const stored = JSON.stringify(record) === before ? reading : await writeEvent(house, record, seq + 1);
    if (stored !== null) return stored;
  }
  throw new Refusal('fault', 'The event is too busy. Try again.');
}

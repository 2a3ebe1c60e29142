import { parseEvent } from '../limited/record.ts';
import { isUnreadable } from '../refusal.ts';
import type { HoldingKind } from '../store/quota-store.ts';
import type { Store } from '../store/store.ts';
import { parseRecord } from '../table/stored-record.ts';

async function stageOf(store: Store, kind: HoldingKind, id: string): Promise<string | null> {
  if (kind === 'sets') return null;
  if (kind === 'events') {
    const event = await store.loadEvent(id);
    return event && parseEvent(event.record).stage;
  }
  const record = await store.recordOf(id);
  return record && parseRecord(record).status;
}

/** One that cannot be read cannot be finished, and so counts as over. */
export async function isOver(store: Store, kind: HoldingKind, id: string): Promise<boolean> {
  try {
    const stage = await stageOf(store, kind, id);
    return stage === 'finished' || stage === 'closed';
  } catch (error) {
    if (isUnreadable(error)) return true;
    throw error;
  }
}

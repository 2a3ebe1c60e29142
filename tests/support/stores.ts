import { onTestFinished } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import type { Change, Store } from '../../src/server/store/store.ts';

/** It is closed when the test ends. */
export async function testStore(db: string): Promise<Store> {
  const store = await openStore(db);
  onTestFinished(() => store.close());
  return store;
}

export function changeTo(table: string, seq: number, fields: Partial<Change> = {}): Change {
  const nothing = {
    isListed: false,
    isRestless: false,
    request: null,
    move: null,
    cards: null,
    chat: null,
    replay: null,
  };
  return { table, seq, game: 1, record: `record ${seq}`, driver: 'one', ...nothing, ...fields };
}

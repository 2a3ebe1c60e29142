// What is deleted and what is kept, on records alone.
import { describe, expect, test } from 'vitest';
import { EVENT_RECORD } from '../../src/server/limited/record.ts';
import { newEvent } from '../../src/server/limited/seating.ts';
import { prune } from '../../src/server/retention/prune.ts';
import { newRecord } from '../../src/server/table/record.ts';
import { makeRecord } from '../../src/server/table/stored-record.ts';
import { dump } from '../stored/rows.ts';
import { DRAFT } from '../support/event-client.ts';
import { DATABASES } from '../support/postgres.ts';
import { changeTo, passDays, testStore } from '../support/stores.ts';

const BOTH = { finishedDays: 90, abandonedDays: 30 };
const OPTIONS = { access: 'open', clockMinutes: null, undo: false, format: 'casual', bestOf: 1, randomSeats: false };
const BYTES = Uint8Array.of(1);
const NONE = { finished: 0, abandoned: 0 };
const NOTHING = { tables: NONE, events: NONE, editions: 0, stocks: 0, unreadable: 0 };

function recordOf(id: string, status: string, fields = {}): string {
  return makeRecord({ ...newRecord(id, 2, OPTIONS), status, ...fields });
}

describe.each(DATABASES)('retention on $name', ({ fresh }) => {
  async function opened() {
    const db = await fresh();
    const store = await testStore(db);
    const table = (id: string, status: string, fields = {}, change = {}) =>
      store.append(changeTo(id, change.seq ?? 1, { record: recordOf(id, status, fields), move: BYTES, ...change }));
    const event = (id: string, stage: string, fields = {}) => {
      const record = EVENT_RECORD.make({ ...newEvent(DRAFT, 'A set'), id, stage, ...fields });
      return store.saveEvent({ id, seq: 1, record, driver: 'one', isRestless: false });
    };
    const left = async () => {
      const places = [...(await store.survey('events', '', 999)), ...(await store.survey('tables', '', 999))];
      return [...places, ...(await store.supplies(-1000))].map(({ id }) => id).sort();
    };
    return { db, store, table, event, left };
  }

  test('each kind goes after its own time, and a replay is kept as long as a finished table', async () => {
    const { db, store, table, left } = await opened();
    for (const status of ['waiting', 'playing', 'sideboarding', 'finished', 'closed']) await table(status, status);
    await table('rematch', 'playing', {}, { replay: 'first' });
    await store.writeReplay('first', BYTES);
    await passDays(db, 29);
    expect(await prune(store, BOTH)).toEqual(NOTHING);
    await passDays(db, 2);
    expect(await prune(store, BOTH)).toEqual({ ...NOTHING, tables: { finished: 0, abandoned: 3 } });
    expect(await left()).toEqual(['closed', 'finished', 'rematch']);
    await passDays(db, 60);
    expect([await prune(store, {}), await prune(store, { abandonedDays: 1 })]).toEqual([NOTHING, NOTHING]);
    await prune(store, { finishedDays: 90 });
    expect([await left(), await store.replay('first')]).toEqual([['rematch'], { body: Buffer.from(BYTES) }]);
    await prune(store, BOTH);
    expect([await left(), await store.replay('first'), await store.moves('rematch', 1)]).toEqual([[], null, []]);
  });

  test('an event and its tables go together, and their cards after them', async () => {
    const { db, store, table, event, left } = await opened();
    await store.saveStock('stock', 'cards');
    for (const edition of ['edition', 'unused']) await store.saveEdition({ edition, body: 'cards' });
    await event('draft', 'finished', { stock: 'stock' });
    await table('draft1', 'finished', { event: 'draft' });
    await table('sealed1', 'finished', { event: 'sealed' });
    await passDays(db, 100);
    await table('draft2', 'finished', { event: 'draft' });
    await event('sealed', 'playing', { customSet: { edition: 'edition' } });
    expect(await prune(store, BOTH)).toEqual({ ...NOTHING, editions: 1 });
    expect(await left()).toEqual(['draft', 'draft1', 'draft2', 'edition', 'sealed', 'sealed1', 'stock']);

    await passDays(db, 100);
    const all = {
      tables: { finished: 3, abandoned: 0 },
      events: { finished: 1, abandoned: 1 },
      editions: 1,
      stocks: 1,
    };
    const before = await dump(db);
    expect(await prune(store, BOTH, { isDryRun: true })).toEqual({ ...NOTHING, ...all });
    expect(await dump(db)).toEqual(before);
    expect([await prune(store, BOTH), await left()]).toEqual([{ ...NOTHING, ...all }, []]);
  });

  test('what is in use or cannot be read is kept, with all that it names', async () => {
    const { db, store, table, event, left } = await opened();
    const [edition, draft] = ['e'.repeat(64), 'd'.repeat(22)];
    const newer = {
      ...JSON.parse(recordOf('newer', 'finished', { event: draft, customSet: { edition } })),
      version: 99,
    };
    await store.saveEdition({ edition, body: 'cards' });
    await event(draft, 'finished');
    await table('newer', 'finished', {}, { record: JSON.stringify(newer) });
    await table('bots', 'playing', {}, { isRestless: true });
    for (const node of ['dead', 'living']) {
      await table(node, 'finished');
      await store.enrol(node, 600_000);
      await store.attend(node, new Map([[node, 'someone']]));
    }
    await store.retire('dead');
    await passDays(db, 100);
    expect(await prune(store, BOTH)).toMatchObject({ unreadable: 1 });
    expect(await left()).toEqual(['bots', draft, edition, 'living', 'newer']);
  });

  test('what is changed, entered or pinned during a pass is kept, with its event and its cards', async () => {
    const { db, store, table, event, left } = await opened();
    for (const edition of ['edition', 'pinned']) await store.saveEdition({ edition, body: 'cards' });
    await event('draft', 'playing', { customSet: { edition: 'edition' } });
    for (const id of ['draft1', 'draft2']) await table(id, 'playing', { event: 'draft' });
    await table('entered', 'playing');
    await passDays(db, 100);
    await store.saveEdition({ edition: 'new', body: 'cards' });
    await store.enrol('node', 600_000);
    const before = await left();
    const deletePlaces = async (places) => {
      await table('draft2', 'playing', { event: 'draft' }, { seq: 2 });
      await store.attend('node', new Map([['entered', 'someone']]));
      await store.saveEdition({ edition: 'pinned', body: 'cards' });
      return store.deletePlaces(places);
    };
    expect([await prune({ ...store, deletePlaces }, BOTH), await left()]).toEqual([NOTHING, before]);
    expect(await store.moves('draft1', 1)).toHaveLength(1);
  });

  test('a pass that is stopped before it has seen everything deletes nothing', async () => {
    const { db, store, table, event, left } = await opened();
    await store.saveStock('stock', 'cards');
    await event('draft', 'finished', { stock: 'stock' });
    await passDays(db, 100);
    await table('draft1', 'finished', { event: 'draft' });
    const stopping = new AbortController();
    const survey = (...given) => store.survey(...given).finally(() => stopping.abort());
    await prune({ ...store, survey }, BOTH, { signal: stopping.signal });
    expect(await left()).toEqual(['draft', 'draft1', 'stock']);
  });

  test('two nodes that prune at once delete each table once', async () => {
    const { db, store, table, left } = await opened();
    for (let index = 0; index < 105; index++) await table(`table${index}`, 'finished', { event: `e${index % 5}` });
    await passDays(db, 100);
    // Two connections to one SQLite file in one thread would wait for each other.
    const other = db.startsWith('postgres') ? await testStore(db) : store;
    const [one, two] = await Promise.all([prune(store, BOTH), prune(other, BOTH)]);
    expect([one.tables.finished + two.tables.finished, await left()]).toEqual([105, []]);
  });
});

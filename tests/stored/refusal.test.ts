// What is newer or damaged is refused, hinders nothing else, and is left as it is.
import { deflateRawSync, gunzipSync, gzipSync, inflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import { Drafter } from '../support/event-client.ts';
import { DATABASES } from '../support/postgres.ts';
import { Client } from '../support/protocol-client.ts';
import { BOT, getJson, host, newTable, PERSON, post, testServer } from '../support/test-server.ts';
import { adviseOnFailure } from './advice.ts';
import { fixtureNumbers, readFixture } from './fixture.ts';
import { type Dump, dump, load } from './rows.ts';

const LATEST = Math.max(...fixtureNumbers());
const keys = readFixture(LATEST, 'keys.json');
const { unfinished, waiting, draft, set } = keys;
const FAULTS = [
  { says: 'stored by a newer Manafold', spoil: (json: string) => json.replace(/"version":\d+/, '"version":999') },
  { says: 'is damaged', spoil: (json: string) => json.slice(0, -9) },
];
const PACKINGS = {
  body: [gunzipSync, gzipSync],
  move: [(bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes), Buffer.from],
  cards: [inflateRawSync, deflateRawSync],
};

/** The fixture, with the last cell of that column changed; or of that column in one table's or event's rows. */
function spoiled(name: string, column: string, spoil: (json: string) => string, of?: string): Dump {
  const data: Dump = readFixture(LATEST, 'database.json.gz');
  const row = data.tables[name].findLast(
    (each) => each[column] !== null && [undefined, each.id, each.table_id].includes(of),
  );
  const cell = row[column];
  if (typeof cell === 'string') row[column] = spoil(cell);
  else {
    const [unpack, pack] = PACKINGS[column];
    row[column] = { base64: pack(spoil(String(unpack(Buffer.from(cell.base64, 'base64'))))).toString('base64') };
  }
  return data;
}

const enterTable = (url: string) => Client.enter(url, unfinished.table, unfinished.token);
const enterDraft = (url: string) => Drafter.enter(url, draft.event, draft.token);
const owner = { authorization: `Bearer ${set.key}` };

async function answered(request: Promise<Response>): Promise<never> {
  const response = await request;
  throw new Error(`${response.status} ${await response.text()}`);
}

const rename = { type: 'rename', from: { name: 'Wild Things', code: 'WLD' }, to: { name: 'Tame', code: 'TAM' } };
const inSave = (spoil) => (json: string) => {
  const move = JSON.parse(json);
  const save = spoil(JSON.stringify(move.saves.pop()));
  return JSON.stringify({
    ...move,
    saves: [...move.saves, save.endsWith('}') ? JSON.parse(save) : { version: 1, from: 0, nodes: [] }],
  });
};

const CASES = [
  { what: 'table', at: ['tables', 'record', unfinished.table], doors: [enterTable] },
  { what: 'move', at: ['changes', 'move', unfinished.table], doors: [enterTable] },
  { what: 'saved game', at: ['changes', 'move', unfinished.table], within: inSave, doors: [enterTable] },
  { what: 'pinned card', at: ['changes', 'cards', unfinished.table], doors: [enterTable] },
  { what: 'line of chat', at: ['changes', 'chat', unfinished.table], doors: [enterTable] },
  { what: 'edition', at: ['editions', 'body'], doors: [enterTable] },
  { what: 'replay', at: ['replays', 'body'], doors: [(url) => answered(fetch(`${url}/api/replays/${keys.replay}`))] },
  {
    what: 'event',
    at: ['events', 'record'],
    doors: [
      enterDraft,
      (url) => answered(post(`${url}/api/limited/${draft.event}/seats`, { name: 'Ben', invite: 'x' })),
    ],
  },
  { what: 'stock', at: ['stocks', 'body'], doors: [enterDraft] },
  {
    what: 'set',
    at: ['sets', 'body'],
    doors: [
      (url) => answered(fetch(`${url}/api/sets/${set.id}`)),
      (url) => answered(post(`${url}/api/sets/${set.id}/changes`, rename, owner)),
      (url) => answered(post(`${url}/api/tables`, newTable([BOT], { set: set.id }))),
    ],
  },
];

adviseOnFailure();

describe.each(FAULTS)('what $says', ({ says, spoil }) => {
  // A replay is held to its checksum, and is not parsed.
  const cases = CASES.filter(({ what }) => what !== 'replay' || says !== 'is damaged');

  test.each(cases)('is refused and left as it is: a $what', async ({ at: [name, column, of], within, doors }) => {
    const db = await DATABASES[0].fresh();
    await load(spoiled(name, column, within?.(spoil) ?? spoil, of), db);
    const { url } = await testServer({ db, report: () => {} });
    const before = await dump(db);
    for (const door of doors) await expect(door(url)).rejects.toThrow(says);
    expect(await dump(db)).toEqual(before);
  });

  test('is left out of the lobby, which shows the rest', async () => {
    const [db, data] = [await DATABASES[0].fresh(), spoiled('tables', 'record', spoil, waiting.table)];
    for (const row of data.tables.tables) row.changed_at = Date.now();
    await load(data, db);
    const { url } = await testServer({ db });
    const { table } = await host(url, newTable([PERSON], { access: 'open' }));
    expect(await getJson(`${url}/api/tables`)).toMatchObject({ tables: [{ id: table }] });
  });
});

test.each(DATABASES)(
  'in $name, a node leaves what it cannot read for another to drive, and says so once',
  async ({ fresh }) => {
    const [db, data] = [await fresh(), spoiled('tables', 'record', FAULTS[0].spoil, unfinished.table)];
    const [table, event] = [data.tables.tables.find(({ id }) => id === unfinished.table), data.tables.events[0]];
    Object.assign(table, { restless: 1 });
    Object.assign(event, { restless: 1, record: FAULTS[0].spoil(event.record) });
    await load(data, db);
    const [store, reports, claims] = [await openStore(db), [], []];
    const claim = async (...given) => {
      const ids = await store.claim(...given);
      claims.push(ids);
      return ids;
    };
    await testServer({
      db: { ...store, claim },
      limits: { beatMs: 20 },
      report: (...told) => reports.push(told.join(': ')),
    });
    await expect.poll(() => claims.length).toBeGreaterThan(20);
    expect(claims.flat().sort()).toEqual([table.id, event.id].sort());
    expect(reports).toEqual(Array(2).fill(expect.stringMatching(/cannot be read: .* newer Manafold/)));
    await store.enrol('newer', 60_000);
    expect([await store.claim('tables', 'newer', 9), await store.claim('events', 'newer', 9)]).toEqual([
      [table.id],
      [event.id],
    ]);
    expect([await store.recordOf(table.id), (await store.loadEvent(event.id)).record]).toEqual([
      table.record,
      event.record,
    ]);
  },
);

test('a replay with one byte changed is damaged', async () => {
  const [db, data] = [await DATABASES[0].fresh(), readFixture(LATEST, 'database.json.gz')];
  const bytes = Buffer.from(data.tables.replays[0].body.base64, 'base64');
  bytes[bytes.length - 100] ^= 1;
  data.tables.replays[0].body.base64 = bytes.toString('base64');
  await load(data, db);
  const { url } = await testServer({ db });
  expect(await getJson(`${url}/api/replays/${keys.replay}`)).toEqual({ error: expect.stringContaining('is damaged') });
});

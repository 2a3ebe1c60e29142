import { expect, onTestFinished, test } from 'vitest';
import { IN_MEMORY, sqliteStore } from './sqlite-store.ts';

const FIRST = { seq: 1, game: 1, record: '{}', isListed: false, isRestless: false, driver: 'node' };
const change = (table, rest = {}) => ({
  ...FIRST,
  table,
  request: null,
  move: null,
  cards: null,
  chat: null,
  replay: null,
  ...rest,
});

test('groups that share a transaction get their own outcomes, and each change that fails its own error', async () => {
  const store = await sqliteStore(IN_MEMORY);
  onTestFinished(() => store.close());
  const failure = (column) => ({
    message: expect.stringContaining(column),
    code: expect.stringContaining('CONSTRAINT'),
  });
  const groups = [
    [change('a', { move: 'Æther' }), change('b', { record: null })],
    [change('a'), change('c', { driver: null }), change('d')],
  ];
  expect(await Promise.all(groups.map(store.appendAll))).toMatchObject([
    ['stored', failure('record')],
    ['conflict', failure('driver'), 'stored'],
  ]);
  expect((await store.moves('a', 1)).map(String)).toEqual(['Æther']);
  expect(await Promise.all(['b', 'c', 'd'].map((id) => store.recordOf(id)))).toEqual([null, null, '{}']);
});

// The harness itself runs by `npm run faults`. This shows that its oracle can fail.
import { expect, test } from 'vitest';
import { Oracle, rowKey } from './oracle.ts';

const ANSWER = { type: 'answer', id: 'a', seq: 1 };
const STORED = [{ table_id: 'T', seq: 1, request: rowKey('ada', 'a') }];

function table(seq: number, { log = ['Forest'], chat = [], status = 'finished', view = {}, clock = null } = {}) {
  return {
    type: 'state',
    table: { status, game: 1, options: { clockMinutes: 10 } },
    you: { seat: 0 },
    game: { seq, view, clock },
    log: { reset: true, lines: log.map((text) => ({ seq: 1, text })) },
    chat: { reset: true, lines: chat.map((text) => ({ text })) },
  };
}

function event(pool: string[], deck: string[] = []) {
  return { type: 'state', event: { stage: 'finished', rounds: [] }, you: { seat: 0, pack: null, pool, deck } };
}

const ack = (id: string) => ({ type: 'ack', id });
const stale = (id: string) => ({ type: 'error', id, code: 'stale' });
const PLAYED = [table(1), ANSWER, table(2), ack('a')];

/** Each list is what crossed one socket. It gives the kinds of violation. */
function verdict(sockets, { rows = STORED, outage = null } = {}) {
  const oracle = new Oracle();
  oracle.outage = outage;
  oracle.expectToFinish('T', performance.now());
  for (const messages of sockets) {
    const witness = oracle.witness('T', 'ada');
    for (const each of messages) witness[['state', 'ack', 'error'].includes(each.type) ? 'received' : 'sent'](each);
  }
  oracle.conclude(rows);
  return [...oracle.violations].map((each) => each.split(':')[0]);
}

test('a move that is sent again after a reconnection, and stored once, is sound', () => {
  expect(verdict([PLAYED, [table(2), ANSWER, ack('a')]])).toEqual([]);
});

test.each([
  ['lost', 'a table goes back', [PLAYED, [table(1)]]],
  ['lost', 'a log grows shorter', [PLAYED, [table(2, { log: [] })]]],
  ['lost', 'an acknowledged move is not shown', [[table(1), ANSWER, ack('a')]]],
  ['lost', 'an acknowledged move is refused when it is sent again', [PLAYED, [table(2), ANSWER, stale('a')]]],
  ['lost', 'the second of two copies is refused', [[table(1), ANSWER, ANSWER, table(2), ack('a'), stale('a')]]],
  ['lost', 'a pick is taken back', [[event(['Shock'])], [event([])]]],
  [
    'lost',
    'an old deck replaces a newer one',
    [[...['A', 'B'].map((id) => ({ type: 'deck', id, cards: [id] })), event([], ['B']), event([], ['A'])]],
  ],
  ['rewritten', 'a log tells another story', [PLAYED, [table(2, { log: ['Island'] })]]],
  ['rewritten', 'a move has another outcome', [PLAYED, [table(2, { view: { turn: 9 } })]]],
  ['twice', 'a line of chat is repeated', [[table(1, { chat: ['Hi', 'Hi'] })]]],
  ['refused', 'a refused move is stored', [[table(1), ANSWER, stale('a')]]],
  ['unfinished', 'a game never ends', [[table(1, { status: 'playing' })]]],
  ['unfinished', 'a game ends in a fault', [[table(1, { view: { result: { kind: 'fault' } } })]]],
  ['overcharged', 'a clock runs ahead', [[table(1, { clock: { left: [0, null] } })]]],
])('the verdict is "%s" when %s', (kind, _, sockets) => {
  expect(verdict(sockets)).toEqual([kind]);
});

test('two answers to one decision cannot both be acknowledged', () => {
  const rows = [...STORED, { table_id: 'T', seq: 2, request: rowKey('ada', 'b') }];
  expect(verdict([[...PLAYED, { ...ANSWER, id: 'b' }, ack('b')]], { rows })).toEqual(['twice']);
});

test('an acknowledged move has exactly one row, and could be written when it was acknowledged', () => {
  expect(verdict([PLAYED], { rows: [] })).toEqual(['unsaved']);
  expect(verdict([PLAYED], { rows: [...STORED, { ...STORED[0], seq: 2 }] })).toEqual(['twice']);
  expect(verdict([PLAYED], { outage: {} })).toEqual(['unsaved']);
});

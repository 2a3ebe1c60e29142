import { inspect } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bundledCatalog } from '../../catalog/lookup.ts';
import { newId } from '../secrets.ts';
import { faultOf } from './fault.ts';
import { FaultLog } from './fault-log.ts';
import { openLog } from './log.ts';

function thrownBy(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

test.each([
  ['a record that is not JSON', thrownBy(() => JSON.parse('{"inviteKey":Secret}'))],
  ['a card that is unknown', thrownBy(() => bundledCatalog().get('Secret'))],
  ['a property of nothing', thrownBy(() => JSON.parse('null').Secret)],
  ['a refused answer', new Error('The default answer was refused: Secret cannot be cast.')],
  ['a message that looks like a stack', new Error('Bad\n    at Secret (file.js:1:1)')],
  ['a row', Object.assign(new Error('new row violates a check'), { code: '23514', detail: 'Failing row (Secret)' })],
  ["a trigger's own words", Object.assign(new Error('No more Secret'), { code: 'P0001' })],
  ['a cause', new Error('Failed', { cause: 'Secret' })],
  ['what is no error', 'Secret'],
])('a fault does not quote %s', (_, error) => {
  expect(inspect(error)).toContain('Secret');
  expect(JSON.stringify(faultOf(error))).not.toContain('Secret');
});

test('a fault keeps its type, code, words and place', () => {
  const refused = Object.assign(new RangeError('connect ECONNREFUSED 127.0.0.1:5432'), { code: 'ECONNREFUSED' });
  const { stack, ...fault } = faultOf(new AggregateError([refused]));
  expect(fault).toEqual({ type: 'RangeError', code: 'ECONNREFUSED', message: refused.message });
  expect(stack[0]).toContain('fault-log.test.ts');
});

test('a fault that repeats at any table is written once a minute, with a count', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines: object[] = [];
  const faults = new FaultLog(openLog('error', { write: (line) => lines.push(JSON.parse(line)) }));
  const fail = (table: string, words = 'Away') => faults.report(`Table ${table} is stuck`, new Error(words));
  const first = newId();
  for (const table of [first, ...Array.from({ length: 999 }, newId)]) fail(table);
  expect(lines).toMatchObject([{ level: 'error', msg: `Table ${first} is stuck`, fault: { message: 'Away' } }]);
  vi.advanceTimersByTime(60_000);
  expect(lines.splice(0).slice(1)).toMatchObject([{ msg: 'Table * is stuck', repeats: 999 }]);

  for (let kind = 0; kind < 100; kind++) fail(first, `Kind ${kind}`);
  faults.flush();
  expect([lines.length, lines.at(-1)]).toMatchObject([21, { msg: 'Faults of further kinds', repeats: 80 }]);
});

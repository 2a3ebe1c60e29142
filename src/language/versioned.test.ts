import { expect, test } from 'vitest';
import { Versioned } from './versioned.ts';

const NOTE = new Versioned<{ lines: string[]; by: string }>({
  noun: 'note',
  fields: ['lines', 'by'],
  steps: [({ text, ...old }) => ({ ...old, lines: text.split('\n') }), (old) => ({ ...old, by: 'nobody' })],
});

test.each([
  ['{"version":1,"text":"a\\nb"}', { lines: ['a', 'b'], by: 'nobody' }],
  ['{"version":2,"lines":["a"]}', { lines: ['a'], by: 'nobody' }],
  [NOTE.make({ lines: [], by: 'Ada' }), { lines: [], by: 'Ada' }],
])('%s takes the steps that came after its version', (text, note) => {
  expect(NOTE.parse(text)).toEqual(note);
});

test('a newer version is refused whatever its shape, with both versions named', () => {
  expect(() => NOTE.parse('{"version":4}')).toThrow(/newer Manafold.*version 4, and this release reads 3/);
});

test.each([
  '',
  'null',
  '[]',
  '{"version":3,"lines":[]',
  '{"lines":[],"by":"Ada"}',
  '{"version":"3","lines":[],"by":"Ada"}',
  '{"version":0,"text":""}',
  '{"version":1.5,"text":""}',
  '{"version":3,"lines":[]}',
  '{"version":1}',
])('%j is damaged', (text) => {
  expect(() => NOTE.parse(text)).toThrow('This note is damaged');
});

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../../tests/scratch-folder.ts';
import { validateFiles } from './card-files.ts';

const RELIC = '{ "version": 1, "name": "Relic", "types": ["artifact"] }';

test.each([
  [
    'a misspelt word',
    '{\n  "version": 1,\n  "name": "A",\n  "types": ["artefact"]\n}',
    'UnknownValue',
    '$.types[0]',
    4,
    13,
  ],
  ['a missing field', '\n{ "version": 1, "name": "A", "types": ["planeswalker"] }', 'MalformedCard', '$.loyalty', 2, 1],
  ['a missing comma', '{\r\n  "version": 1\r\n  "name": "A"\r\n}', 'InvalidJson', '$', 3, 3],
  ['an empty file', '', 'InvalidJson', '$', 1, 1],
  ['a repeated key', '{ "back": [{ "name": "A",\n"name": "B" }] }', 'DuplicateKey', '$.back[0].name', 2, 1],
  ['nesting that would overflow a parser', '['.repeat(200_000), 'LimitExceeded', '$', 1, 65],
  ['nesting behind the wrong brackets', '[},'.repeat(50_000), 'LimitExceeded', '$', 1, 193],
])('%s is reported with its file, line and column', (_, text, violation, path, line, column) => {
  const file = scratchFile('card.json', text);
  expect(validateFiles([file])).toMatchObject([{ violation, file, path, line, column }]);
});

test('two files with one name are a violation that names both', () => {
  const folder = scratchFolder({ 'a.json': RELIC, 'more/b.json': RELIC.replace('Relic', 'RELIC') });
  expect(validateFiles([folder])).toMatchObject([
    { violation: 'DuplicateCard', file: join(folder, 'more', 'b.json'), message: expect.stringContaining('a.json') },
  ]);
});

test('a file that is reached twice is read once, and what is no card is passed over', () => {
  const folder = scratchFolder({ 'a.json': RELIC, 'README.md': '#', 'card.schema.json': '{}', '._a.json': '\0' });
  symlinkSync(folder, join(folder, 'loop'), 'junction');
  expect(validateFiles([folder, join(folder, 'a.json')])).toEqual([]);
});

test('a path with nothing to check is an input error, not a pass', () => {
  const folder = scratchFolder({ 'notes.txt': '' });
  expect(() => validateFiles([folder])).toThrow('no .json file');
  expect(() => validateFiles([join(folder, 'none.json')])).toThrow('no such file');
});

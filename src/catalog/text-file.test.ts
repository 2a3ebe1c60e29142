import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../../tests/scratch-folder.ts';
import { InputError } from '../input/input-error.ts';
import { readTextFile } from './text-file.ts';

const TEXT = '1 Jötun’s\n2 Æ\n';

test.each([
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 without a byte order mark', Buffer.from(TEXT, 'utf16le')],
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1')],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['bare CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
])('%s reads as the same text', (_, bytes) => {
  expect(readTextFile(scratchFile('list.txt', bytes))).toBe(TEXT);
});

test('what cannot be read is an input error that names the file and the cause', () => {
  const folder = scratchFolder({ 'big.txt': 'x'.repeat(2049), 'image.png': Buffer.from([137, 80, 78, 71, 0, 0]) });
  const reading = (name: string) => () => readTextFile(join(folder, name), 2048);
  expect(reading('none.txt')).toThrow(InputError);
  expect(reading('none.txt')).toThrow('none.txt: There is no such file');
  expect(reading('.')).toThrow('is a folder');
  expect(reading('big.txt')).toThrow('big.txt: The file is larger than the limit of 2 KB.');
  expect(reading('image.png')).toThrow('not a text file');
});

import { closeSync, openSync, readSync } from 'node:fs';
import { decodeText } from '../input/decode-text.ts';
import { InputError } from '../input/input-error.ts';

const MAX_TEXT_BYTES = 5 * 1024 * 1024;
const CHUNK_BYTES = 16 * 1024;

const CAUSES: ReadonlyMap<unknown, string> = new Map([
  ['ENOENT', 'There is no such file or folder.'],
  ['ENOTDIR', 'There is no such file or folder.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'Permission to read it is denied.'],
  ['EPERM', 'Permission to read it is denied.'],
  ['ELOOP', 'This link leads in a circle.'],
  ['ENAMETOOLONG', 'The name is too long for a file.'],
]);

/** A file system's error as a problem with the user's path. Any other error stays as it is. */
export function accessError(file: string, error: unknown): unknown {
  if (!(error instanceof Error && 'code' in error)) return error;
  return new InputError({ file, message: CAUSES.get(error.code) ?? `It cannot be read (${error.code}).` });
}

/** Runs a file system call, and reports its failure as a problem with the user's path. */
export function accessing<T>(file: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw accessError(file, error);
  }
}

/** Stops just past the limit, since a pipe or a device does not know its size. */
function readBytes(file: string, maxBytes: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= maxBytes; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(descriptor);
  }
}

function describeSize(bytes: number): string {
  return bytes >= 1024 * 1024 ? `${bytes / (1024 * 1024)} MB` : `${bytes / 1024} KB`;
}

/** In any encoding that `decodeText` knows. */
export function readTextFile(file: string, maxBytes: number = MAX_TEXT_BYTES): string {
  const bytes = accessing(file, () => readBytes(file, maxBytes));
  if (bytes.length > maxBytes) {
    throw new InputError({ file, message: `The file is larger than the limit of ${describeSize(maxBytes)}.` });
  }
  const text = decodeText(bytes);
  if (text === null) {
    throw new InputError({ file, message: 'This is not a text file.', hint: 'Save or export it as plain text.' });
  }
  return text;
}

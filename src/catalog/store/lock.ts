import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../../input/error-code.ts';
import { InputError } from '../../input/input-error.ts';

/** Far longer than writing takes. It frees a lock whose process id has since gone to another program. */
const LONGEST_HOLD_MS = 10 * 60_000;

function isHeld(lock: string): boolean {
  try {
    const holder = Number(readFileSync(lock, 'utf8'));
    if (!(holder > 0) || holder === process.pid || Date.now() - statSync(lock).mtimeMs > LONGEST_HOLD_MS) return false;
    // Signal 0 only asks whether the process exists.
    return process.kill(holder, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function claim(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

export function busyError(folder: string): InputError {
  return new InputError({
    file: folder,
    message: 'Another import has been writing here.',
    hint: 'Run this one again.',
  });
}

const CAUSES: ReadonlyMap<unknown, string> = new Map([
  ['EEXIST', 'This is a file, not a folder.'],
  ['ENOTDIR', 'This is a file, not a folder.'],
  ['EACCES', 'Permission to write here is denied.'],
  ['EPERM', 'Permission to write here is denied.'],
  ['EROFS', 'Its disk is read-only.'],
  ['ENOSPC', 'Its disk is full.'],
]);

/** Makes the folder and writes in it alone. The lock of a killed import is taken over. */
export function writingIn<T>(folder: string, write: () => T): T {
  const lock = join(folder, '.import-lock');
  try {
    mkdirSync(folder, { recursive: true });
    if (existsSync(lock) && !isHeld(lock)) rmSync(lock, { force: true });
    if (!claim(lock)) throw busyError(folder);
    try {
      return write();
    } finally {
      rmSync(lock, { force: true });
    }
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    throw new InputError({ file: folder, message: CAUSES.get(code) ?? `It cannot be written (${code}).` });
  }
}

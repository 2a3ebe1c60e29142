// A copy of a SQLite database as it was at one moment, made while a server may be writing to it.
import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, lstatSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sql } from 'kysely';
import { InputError } from '../../input/input-error.ts';
import { existingSqlite } from './sqlite.ts';

/** SQLite takes a file of such a name for a part of the database beside it. */
const SIDE_FILE = /-(wal|shm|journal)$/;
const OWNER_ALONE = 0o600;

function checkName(file: string): void {
  if (SIDE_FILE.test(file))
    throw new InputError({ file, message: "That name is one of SQLite's own.", hint: 'End it in .db.' });
  const taken = [file, `${file}-wal`].find((each) => lstatSync(each, { throwIfNoEntry: false }) !== undefined);
  if (taken !== undefined)
    throw new InputError({
      file: taken,
      message: 'This exists already, and a backup never writes over anything.',
      hint: 'Name a new file.',
    });
}

function flush(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

async function checkWhole(copy: string): Promise<void> {
  const db = await existingSqlite(copy);
  const checked = sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  const [first] = (await checked.finally(() => db.destroy())).rows;
  if (first?.integrity_check !== 'ok') throw new Error(`the copy is damaged: ${first?.integrity_check}`);
}

/** A rename would write over a file that has come since, and not every disk has hard links. */
function publish(partial: string, file: string): void {
  flush(partial, 'r+');
  closeSync(openSync(file, 'wx', OWNER_ALONE));
  renameSync(partial, file);
  if (process.platform !== 'win32') flush(dirname(file), 'r');
}

/** Resolves to its size in bytes. The copy gets its name only once it is whole, checked and on the disk. */
export async function backUp(source: string, file: string): Promise<number> {
  const db = await existingSqlite(source);
  const partial = resolve(`${file}.${randomUUID().slice(0, 8)}.partial`);
  let isBegun = false;
  try {
    checkName(file);
    closeSync(openSync(partial, 'wx', OWNER_ALONE));
    isBegun = true;
    await sql`vacuum into ${partial}`.execute(db);
    await checkWhole(partial);
    publish(partial, file);
    return statSync(file).size;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = error instanceof Error ? error.message.replace(partial, file) : error;
    throw new InputError({ file, message: `The backup could not be made (${cause}).` });
  } finally {
    if (isBegun) rmSync(partial, { force: true });
    await db.destroy();
  }
}

import { InputError } from '../input/input-error.ts';
import { backUp } from '../server/store/backup.ts';
import { isPostgres, nameOfDatabase, sqliteFile } from '../server/store/open.ts';
import { styled } from '../terminal/ink.ts';
import { chosenDatabase } from './database.ts';
import type { Report } from './output.ts';

export interface BackupFlags {
  readonly db?: string;
}

export async function backup(file: string, flags: BackupFlags): Promise<Report> {
  const db = chosenDatabase(flags.db);
  if (isPostgres(db))
    throw new InputError({
      file: nameOfDatabase(db),
      message: 'This command copies a SQLite file.',
      hint: 'For PostgreSQL, run pg_dump --format=custom --file=FILE DATABASE.',
    });
  const bytes = await backUp(sqliteFile(db), file);
  return {
    json: { db, file, bytes },
    lines: [[`Copied ${db} to `, styled('bold', file), ` (${bytes.toLocaleString('en')} bytes).`]],
  };
}

import { InputError } from '../../input/input-error.ts';
import type { Visit } from './retention-store.ts';
import type { Store } from './store.ts';

const ANY_URL = /^[a-z][a-z\d+.-]+:\/\//i;

export function isPostgres(db: string): boolean {
  return /^postgres(ql)?:\/\//i.test(db);
}

/** For showing. A URL may have a password before its host, or in its query. */
export function nameOfDatabase(db: string): string {
  if (!ANY_URL.test(db)) return db;
  if (!URL.canParse(db)) return db.replace(/\/\/.*/s, '//...');
  const { protocol, host, pathname, href } = new URL(db);
  // With a / ? or # in it that is not escaped, a password is read as the host and what follows.
  return href.slice(href.indexOf(host + pathname)).includes('@')
    ? `${protocol}//...`
    : `${protocol}//${host}${pathname}`;
}

/** For what is not PostgreSQL's URL. */
export function sqliteFile(db: string): string {
  if (!ANY_URL.test(db)) return db;
  const message = 'The database must be a SQLite file or a postgres:// URL.';
  throw new InputError({ file: nameOfDatabase(db), message });
}

/** `db` is a SQLite file, `:memory:` or a PostgreSQL URL. Its schema is brought up to date. */
export async function openStore(db: string): Promise<Store> {
  if (isPostgres(db)) return (await import('./postgres.ts')).openPostgres(db, nameOfDatabase(db));
  return (await import('./sqlite.ts')).openSqlite(sqliteFile(db));
}

/** It must exist, with this version's schema. */
export async function visitStore(db: string): Promise<Visit> {
  if (isPostgres(db)) return (await import('./postgres.ts')).visitPostgres(db, nameOfDatabase(db));
  return (await import('./sqlite.ts')).visitSqlite(sqliteFile(db));
}

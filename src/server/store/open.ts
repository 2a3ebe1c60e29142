import { InputError } from '../../language/input-error.ts';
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

/** `db` is a SQLite file, `:memory:` or a PostgreSQL URL. Its schema is brought up to date. */
export async function openStore(db: string): Promise<Store> {
  if (isPostgres(db)) return (await import('./postgres.ts')).openPostgres(db, nameOfDatabase(db));
  if (!ANY_URL.test(db)) return (await import('./sqlite.ts')).openSqlite(db);
  const message = 'The database must be a SQLite file or a postgres:// URL.';
  throw new InputError({ file: nameOfDatabase(db), message });
}

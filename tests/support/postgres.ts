// The databases that tests run on.
import { join } from 'node:path';
import { inject } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { createDatabase } from './postgres-cluster.ts';
import { skipsPostgres } from './skip-notice.ts';

export { query, startPostgres } from './postgres-cluster.ts';
export { skipsPostgres };

/** The URL of a new database, in the cluster that the whole run shares. */
export function freshPostgres(): Promise<string> {
  return createDatabase(inject('postgres'));
}

/** For `describe.each`. `fresh` gives what `--db` takes. */
export const DATABASES = [
  { name: 'SQLite', fresh: async () => join(scratchFolder({}), 'manafold.db') },
  ...(skipsPostgres ? [] : [{ name: 'PostgreSQL', fresh: freshPostgres }]),
];

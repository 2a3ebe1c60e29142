import type { Kysely } from 'kysely';
import type { Now, Schema } from './schema.ts';
import { sqlEvents } from './sql-events.ts';
import { sqlLab } from './sql-lab.ts';
import { sqlNodes } from './sql-nodes.ts';
import { sqlQuotas } from './sql-quotas.ts';
import { sqlReplays } from './sql-replays.ts';
import { sqlRetention } from './sql-retention.ts';
import { sqlSets } from './sql-sets.ts';
import { sqlTables } from './sql-tables.ts';
import type { Hints, Store } from './store.ts';

/** All that SQLite and PostgreSQL do alike. */
export function sqlStore(db: Kysely<Schema>, now: Now): Omit<Store, keyof Hints | 'append' | 'labQueue'> {
  return {
    ...sqlTables(db, now),
    ...sqlReplays(db, now),
    ...sqlEvents(db, now),
    ...sqlSets(db, now),
    ...sqlQuotas(db, now),
    ...sqlNodes(db, now),
    ...sqlLab(db, now),
    ...sqlRetention(db, now),
    close: () => db.destroy(),
  };
}

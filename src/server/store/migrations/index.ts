// The steps that make the schema, in the SQL that SQLite and PostgreSQL share. A released step never changes.
import type { Migration } from 'kysely';
import * as tables from './001-tables.ts';
import * as events from './002-events.ts';
import * as sets from './003-sets.ts';
import * as nodes from './004-nodes.ts';
import * as lab from './005-lab.ts';
import * as quotas from './006-quotas.ts';
import * as retention from './007-retention.ts';

export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-tables': tables,
  '002-events': events,
  '003-sets': sets,
  '004-nodes': nodes,
  '005-lab': lab,
  '006-quotas': quotas,
  '007-retention': retention,
};

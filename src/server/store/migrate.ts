import { type Kysely, Migrator } from 'kysely';
import { InputError } from '../../input/input-error.ts';
import { MIGRATIONS } from './migrations/index.ts';
import type { Schema } from './schema.ts';

async function stepsDone(db: Kysely<Schema>): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === 'kysely_migration')) return [];
  return (await db.selectFrom('kysely_migration').select('name').execute()).map(({ name }) => name);
}

export async function refuseForeign(db: Kysely<Schema>, name: string): Promise<void> {
  if ((await stepsDone(db)).some((step) => Object.hasOwn(MIGRATIONS, step))) return;
  throw new InputError({
    file: name,
    message: 'Manafold has never run on this database.',
    hint: 'Name another with --db.',
  });
}

/** For a command that must not change the schema under a running server. */
export async function refuseOtherVersions(db: Kysely<Schema>, name: string): Promise<void> {
  await refuseNewer(db, name);
  await refuseForeign(db, name);
  if ((await stepsDone(db)).length === Object.keys(MIGRATIONS).length) return;
  const message = 'This database was written by an older Manafold, and has been left untouched.';
  throw new InputError({ file: name, message, hint: 'Start this version of the server on it first.' });
}

export async function refuseNewer(db: Kysely<Schema>, name: string): Promise<void> {
  if ((await stepsDone(db)).every((step) => Object.hasOwn(MIGRATIONS, step))) return;
  const message = 'This database was written by a newer Manafold, and has been left untouched.';
  throw new InputError({ file: name, message, hint: 'Upgrade, or name another with --db.' });
}

/** The caller holds a lock that keeps out any other process that is starting. */
export async function migrate(db: Kysely<Schema>, name: string): Promise<void> {
  await refuseNewer(db, name);
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error !== undefined) throw error;
}

export function unopenable(name: string, error: unknown, purpose: 'reading' | 'writing' = 'writing'): InputError {
  if (error instanceof InputError) return error;
  // A name with several addresses fails once for each.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const message = `This database cannot be opened for ${purpose} (${cause instanceof Error ? cause.message : cause}).`;
  return new InputError({ file: name, message, hint: 'Name another with --db.' });
}

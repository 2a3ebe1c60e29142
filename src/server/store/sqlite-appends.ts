// Any number of changes in one transaction.
import { setImmediate } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type Database from 'libsql';
import { type Failure, failureOf } from './failure.ts';
import { bufferOf, flagOf, type Schema } from './schema.ts';
import { whileLocked } from './sqlite-locking.ts';
import type { Change } from './store.ts';

export const SQLITE_NOW = "cast(round(unixepoch('subsec') * 1000) as integer)";

const STATEMENTS = {
  found: `insert into tables (id, seq, game, record, driver, listed, restless, clock_from, changed_at)
    values (?1, ?2, ?3, ?4, ?5, ?6, ?7, ${SQLITE_NOW}, ${SQLITE_NOW}) on conflict (id) do nothing`,
  advance: `update tables set seq = ?2, game = ?3, record = ?4, driver = ?5, listed = ?6, restless = ?7,
    clock_from = ${SQLITE_NOW}, changed_at = ${SQLITE_NOW} where id = ?1 and seq = ?2 - 1`,
  change: 'insert into changes (table_id, seq, game, request, chat, move, cards) values (?, ?, ?, ?, ?, ?, ?)',
  replay: 'insert into replays (id, table_id, record) values (?, ?, ?)',
} as const;

export type Outcome = 'stored' | 'conflict' | Failure;

export class SqliteAppends {
  readonly #database: Database.Database;
  readonly #db: Kysely<Schema>;
  readonly #prepared = new Map<string, Database.Statement>();
  #next: { readonly changes: Change[]; readonly outcomes: Promise<Outcome[]> } | null = null;

  /** `db` is on `database`, and says when that is free of other transactions. */
  constructor(database: Database.Database, db: Kysely<Schema>) {
    this.#database = database;
    this.#db = db;
  }

  /** The groups that have piled up behind a slow disk share a transaction too. */
  async appendAll(group: readonly Change[]): Promise<Outcome[]> {
    if (this.#next === null) {
      const changes: Change[] = [];
      this.#next = { changes, outcomes: this.#commitSoon(changes) };
    }
    const { changes, outcomes } = this.#next;
    const end = changes.push(...group);
    return (await outcomes).slice(end - group.length, end);
  }

  async #commitSoon(changes: readonly Change[]): Promise<Outcome[]> {
    await setImmediate();
    this.#next = null;
    return this.#db.connection().execute(async () => this.#commit(changes));
  }

  /** A change that fails is left out, and the others are written again without it. */
  #commit(changes: readonly Change[]): Outcome[] {
    if (changes.length === 0) return [];
    const outcomes: Outcome[] = [];
    let isWriting = false;
    try {
      whileLocked(this.#database, () => {
        isWriting = true;
        for (const change of changes) outcomes.push(this.#write(change));
        isWriting = false;
      });
      return outcomes;
    } catch (error) {
      const at = outcomes.length;
      if (!isWriting) return changes.map(() => failureOf(error));
      return this.#commit(changes.toSpliced(at, 1)).toSpliced(at, 0, failureOf(error));
    }
  }

  #write(change: Change): Outcome {
    const { table, seq, game, record, driver, request, move, cards, chat, replay } = change;
    const row = [table, seq, game, record, driver, flagOf(change.isListed), flagOf(change.isRestless)];
    if (this.#run(seq === 1 ? 'found' : 'advance', row) === 0) return 'conflict';
    this.#run('change', [table, seq, game, request, chat, move && bufferOf(move), cards && bufferOf(cards)]);
    if (replay !== null) this.#run('replay', [replay, table, record]);
    return 'stored';
  }

  /** How many rows it changed. */
  #run(name: keyof typeof STATEMENTS, values: unknown[]): number {
    const statement = this.#prepared.get(name) ?? this.#database.prepare(STATEMENTS[name]);
    this.#prepared.set(name, statement);
    return statement.run(values).changes;
  }
}

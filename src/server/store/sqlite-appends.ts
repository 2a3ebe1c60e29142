// Changes that come together share one transaction, and so one wait for the disk.
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type Database from 'libsql';
import { bufferOf, flagOf, type Schema } from './schema.ts';
import { whileLocked } from './sqlite-locking.ts';
import type { Change } from './store.ts';

export const SQLITE_NOW = "cast(round(unixepoch('subsec') * 1000) as integer)";
/** After a commit that was shared, the next waits so long for company. A lone table never waits. */
const GATHERING_MS = 10;

const STATEMENTS = {
  found: `insert into tables (id, seq, game, record, driver, listed, restless, clock_from, changed_at)
    values (?1, ?2, ?3, ?4, ?5, ?6, ?7, ${SQLITE_NOW}, ${SQLITE_NOW}) on conflict (id) do nothing`,
  advance: `update tables set seq = ?2, game = ?3, record = ?4, driver = ?5, listed = ?6, restless = ?7,
    clock_from = ${SQLITE_NOW}, changed_at = ${SQLITE_NOW} where id = ?1 and seq = ?2 - 1`,
  change: 'insert into changes (table_id, seq, game, request, chat, move, cards) values (?, ?, ?, ?, ?, ?, ?)',
  replay: 'insert into replays (id, table_id, record) values (?, ?, ?)',
} as const;

type Result = 'stored' | 'conflict';

interface Waiting {
  readonly change: Change;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

export class SqliteAppends {
  readonly #database: Database.Database;
  readonly #db: Kysely<Schema>;
  readonly #prepared = new Map<string, Database.Statement>();
  readonly #waiting: Waiting[] = [];
  #lastGroup = { size: 0, at: 0 };

  /** `db` is on `database`, and says when that is free of other transactions. */
  constructor(database: Database.Database, db: Kysely<Schema>) {
    this.#database = database;
    this.#db = db;
  }

  append(change: Change): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ change, resolve, reject }) === 1) void this.#gather();
    });
  }

  async #gather(): Promise<void> {
    const { size, at } = this.#lastGroup;
    const waitMs = size > 1 ? at + GATHERING_MS - performance.now() : 0;
    await (waitMs > 0 ? setTimeout(waitMs) : setImmediate());
    const group = this.#waiting.splice(0);
    try {
      await this.#db.connection().execute(async () => this.#commit(group));
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
    this.#lastGroup = { size: group.length, at: performance.now() };
  }

  /** A change that fails is left out, and the others are written again without it. */
  #commit(group: readonly Waiting[]): void {
    const written = new Map<Waiting, Result>();
    let culprit: Waiting | undefined;
    try {
      whileLocked(this.#database, () => {
        for (culprit of group) written.set(culprit, this.#write(culprit.change));
        culprit = undefined;
      });
    } catch (error) {
      if (culprit === undefined || group.length === 1) throw error;
      culprit.reject(error);
      this.#commit(group.filter((each) => each !== culprit));
      return;
    }
    for (const [{ resolve }, result] of written) resolve(result);
  }

  #write(change: Change): Result {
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

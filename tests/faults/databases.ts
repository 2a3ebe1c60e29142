// The two stores, and the ways in which each can be kept from writing.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { createDatabase, query, startPostgres } from '../support/postgres-cluster.ts';
import type { Node } from './nodes.ts';
import type { Row } from './oracle.ts';

const ROWS = 'select table_id, seq, request from changes';

/** Once it resolves, nothing can be written until what it gives is called. */
export type Outage = (nodes: readonly Node[]) => Promise<() => unknown>;

export interface Database {
  /** For `--db`. */
  readonly name: string;
  readonly nodes: number;
  readonly outages: Readonly<Record<string, Outage>>;
  rows(): Promise<Row[]>;
  /** Leaves a copy of its data in the run's folder. */
  keep(): void;
  close(): Promise<void>;
}

async function sqlite(folder: string): Promise<Database> {
  const name = join(folder, 'manafold.db');
  const limitFiles = ({ process }: Node, bytes: string) =>
    execFileSync('prlimit', ['--pid', `${process.pid}`, `--fsize=${bytes}:`]);
  return {
    name,
    nodes: 1,
    outages: {
      async 'disk refusing writes'([node]) {
        limitFiles(node, '0');
        return () => limitFiles(node, 'unlimited');
      },
      async 'database locked'() {
        const other = new Sqlite(name);
        other.exec('pragma busy_timeout = 60000; begin immediate');
        return () => {
          other.exec('rollback');
          other.close();
        };
      },
    },
    async rows() {
      const reader = new Sqlite(name);
      const rows = reader.prepare(ROWS).all() as Row[];
      reader.close();
      return rows;
    },
    keep() {},
    async close() {},
  };
}

async function postgres(folder: string): Promise<Database> {
  // A node that did not ask for durable commits itself would lose seconds of them in a crash.
  const cluster = await startPostgres({ synchronous_commit: 'off', wal_writer_delay: '10s' });
  const name = await createDatabase(cluster.url);
  const stopped = (mode: 'fast' | 'immediate') => async () => {
    await cluster.stop(mode);
    return cluster.start;
  };
  async function setReadOnly(value: 'on' | 'off') {
    await query(cluster.url, `alter system set default_transaction_read_only = ${value}`);
    await query(cluster.url, 'select pg_reload_conf()');
    // Every session has been signalled by the time that a new one has the setting.
    for (let shown = ''; shown !== value; )
      [{ default_transaction_read_only: shown }] = await query(cluster.url, 'show default_transaction_read_only');
  }
  return {
    name,
    nodes: 3,
    outages: {
      'database restarted': stopped('fast'),
      'database crashed': stopped('immediate'),
      async 'database read-only'() {
        await setReadOnly('on');
        return () => setReadOnly('off');
      },
    },
    rows: () => query(name, ROWS),
    keep: () => void execFileSync(join(cluster.bin, 'pg_dump'), ['--file', join(folder, 'manafold.sql'), name]),
    close: cluster.remove,
  };
}

export const DATABASES = { sqlite, postgres };

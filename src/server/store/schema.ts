// The rows of the database, as its migrations leave them. Times are milliseconds since 1970, by the database's clock.
import type { Expression } from 'kysely';
import type { JobEnding } from './lab-store.ts';

/** Binding a boolean aborts libsql's process. */
export type Flag = 0 | 1;
/** libsql reads a blob as either. */
export type Bytes = Uint8Array | ArrayBuffer;
/** The time in SQL. Nodes' own clocks need not agree. */
export type Now = Expression<number>;

/** What tables and events have in common. */
export interface Place {
  id: string;
  seq: number;
  record: string;
  restless: Flag;
  driver: string;
  changed_at: number;
}

export interface Schema {
  /** `clock_from` is the time of the last change, moved on by any downtime since. */
  tables: Place & { game: number; listed: Flag; clock_from: number };
  changes: {
    table_id: string;
    seq: number;
    game: number;
    request: string | null;
    move: Bytes | null;
    cards: Bytes | null;
    chat: string | null;
  };
  /** Until it is written, it has instead the `record` of its table as the game ended. */
  replays: { id: string; table_id: string; record: string | null; body: Bytes | null };
  events: Place;
  stocks: { id: string; body: string; pinned_at: number };
  sets: { id: string; seq: number; owner_hash: string; edition: string; changed_at: number; body: string };
  editions: { edition: string; body: string; pinned_at: number };
  nodes: { id: string; seen_at: number; expires_at: number };
  attendance: { place: string; node: string; present: string };
  lab_jobs: {
    id: string;
    number: number;
    line: string;
    version: string;
    owner_hash: string | null;
    client_hash: string | null;
    batches: number;
    arrived: number;
    spent_ms: number;
    tended_at: number;
    ending: JobEnding | null;
    ended_at: number | null;
  };
  lab_plans: { job: string; body: Bytes };
  lab_yields: { job: string; batch: number; arrival: number; body: Bytes };
  lab_counter: { id: number; jobs: number };
  holdings: { id: string; kind: string; client: string; since: number };
  /** `day` counts from 1970, by UTC. */
  intake: { day: number; client: string; bytes: number };
  kysely_migration: { name: string };
}

export function flagOf(holds: boolean): Flag {
  return holds ? 1 : 0;
}

export function bufferOf(bytes: Bytes | string): Buffer {
  if (typeof bytes === 'string') return Buffer.from(bytes);
  return bytes instanceof Uint8Array ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) : Buffer.from(bytes);
}

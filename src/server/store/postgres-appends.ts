// A change is one prepared statement, and so one round trip. PostgreSQL groups the commits itself.
import type pg from 'pg';
import { bufferOf, flagOf } from './schema.ts';
import type { Change } from './store.ts';

export const POSTGRES_NOW = 'cast(extract(epoch from statement_timestamp()) * 1000 as bigint)';

/** `first` writes the table's row, or no row if the number is not the next. */
function statement(name: string, first: string): { name: string; text: string } {
  const text = `with head as (${first} returning id, seq, game, record),
    replay as (insert into replays (id, table_id, record) select $12::text, id, record from head where $12 is not null)
    insert into changes (table_id, seq, game, request, chat, move, cards) select id, seq, game, $8, $9, $10, $11 from head`;
  return { name, text };
}

const FOUND = statement(
  'found',
  `insert into tables (id, seq, game, record, driver, listed, restless, clock_from, changed_at)
    values ($1, $2, $3, $4, $5, $6, $7, ${POSTGRES_NOW}, ${POSTGRES_NOW}) on conflict (id) do nothing`,
);
const ADVANCE = statement(
  'advance',
  `update tables set seq = $2, game = $3, record = $4, driver = $5, listed = $6, restless = $7,
    clock_from = ${POSTGRES_NOW}, changed_at = ${POSTGRES_NOW} where id = $1 and seq = $2::integer - 1`,
);

export async function appendOn(pool: pg.Pool, change: Change): Promise<'stored' | 'conflict'> {
  const { table, seq, game, record, driver, request, move, cards, chat, replay } = change;
  const row = [table, seq, game, record, driver, flagOf(change.isListed), flagOf(change.isRestless)];
  const values = [...row, request, chat, move && bufferOf(move), cards && bufferOf(cards), replay];
  const { rowCount } = await pool.query({ values, ...(seq === 1 ? FOUND : ADVANCE) });
  return rowCount === 1 ? 'stored' : 'conflict';
}

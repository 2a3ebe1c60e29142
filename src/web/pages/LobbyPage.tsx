import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Lobby } from '../../protocol/wire/http.ts';
import type { Table } from '../../protocol/wire/table.ts';
import { Failure } from '../controls/Failure.tsx';
import { useGet } from '../net/api.ts';
import { keptSeats } from '../net/kept-seats.ts';
import { optionsText } from './options-text.ts';
import { Page } from './Page.tsx';

const REFRESH_MS = 3000;

function TableRow({ table }: { table: Table }): ReactNode {
  const free = table.seats.filter(({ kind }) => kind === 'empty').length;
  const names = table.seats.flatMap(({ kind, name }) => (kind === 'empty' ? [] : [name])).join(', ');
  const action = keptSeats().some((seat) => seat.table === table.id) ? 'Return' : free > 0 ? 'Join' : 'Watch';
  return (
    <li className="panel listing">
      <div>
        <b>{names}</b>
        <p className="quiet">
          {free > 0 ? `Waiting for ${free} more` : 'Playing'} · {optionsText(table)}
        </p>
      </div>
      <Link
        href={`/t/${table.id}`}
        className={action === 'Watch' ? 'button' : 'button primary'}
        aria-label={`${action}: ${names}`}
      >
        {action}
      </Link>
    </li>
  );
}

export function LobbyPage(): ReactNode {
  const { data, failure } = useGet<Lobby>('/api/tables', REFRESH_MS);
  return (
    <Page title="Lobby">
      <Failure of={failure} />
      {data?.tables.length === 0 && (
        <p className="panel quiet">
          There is no open table right now. Set one up and mark it open, and it will be listed here.
        </p>
      )}
      <ul className="seat-rows">
        {data?.tables.map((table) => (
          <TableRow key={table.id} table={table} />
        ))}
      </ul>
      <p>
        <Link href="/new" className="button">
          Set up a table
        </Link>
      </p>
    </Page>
  );
}

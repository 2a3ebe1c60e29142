import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Join, NewTable, Seated } from '../../protocol/wire/http.ts';
import type { NewSandbox } from '../../protocol/wire/sandbox.ts';
import { type ApiFailure, failureOf, post } from './api.ts';
import { keepSeat } from './device.ts';

export interface Seating {
  readonly isBusy: boolean;
  readonly failure: ApiFailure | null;
  readonly create: (table: NewTable) => void;
  readonly openSandbox: (sandbox: NewSandbox) => void;
  readonly join: (table: string, seat: Join) => void;
}

/** Takes a seat, keeps its token and goes to the table. */
export function useSeating(onSeated?: (seated: Seated) => void): Seating {
  const [, navigate] = useLocation();
  const [status, setStatus] = useState<Pick<Seating, 'isBusy' | 'failure'>>({ isBusy: false, failure: null });
  const sit = async (path: string, body: NewTable | NewSandbox | Join): Promise<void> => {
    setStatus({ isBusy: true, failure: null });
    try {
      const seated = await post<Seated>(path, body);
      keepSeat({ table: seated.table, token: seated.token, title: 'A new table', isOver: false });
      navigate(`/t/${seated.table}`, { replace: onSeated !== undefined });
      onSeated?.(seated);
    } catch (thrown) {
      setStatus({ isBusy: false, failure: failureOf(thrown) });
    }
  };
  return {
    ...status,
    create: (table) => void sit('/api/tables', table),
    openSandbox: (sandbox) => void sit('/api/sandboxes', sandbox),
    join: (table, seat) => void sit(`/api/tables/${encodeURIComponent(table)}/seats`, seat),
  };
}

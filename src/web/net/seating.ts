import { useLocation } from 'wouter';
import type { Join, NewTable, Seated } from '../../protocol/wire/http.ts';
import type { NewSandbox } from '../../protocol/wire/sandbox.ts';
import { post, takeSeat } from './api.ts';
import { keepSeat } from './kept-seats.ts';
import { useWork, type WorkStatus } from './work.ts';

interface Seating extends WorkStatus {
  readonly create: (table: NewTable) => void;
  readonly openSandbox: (sandbox: NewSandbox) => void;
  readonly join: (table: string, seat: Join) => void;
}

/** Takes a seat, keeps its token and goes to the table. */
export function useSeating(onSeated?: (seated: Seated) => void): Seating {
  const [, navigate] = useLocation();
  const { run, ...status } = useWork({ staysBusy: true });
  const sit = (path: string, body: NewTable | NewSandbox | Join, ask: typeof takeSeat = post): void => {
    run(async () => {
      const seated = await ask<Seated>(path, body);
      keepSeat({ table: seated.table, token: seated.token, title: 'A new table', isOver: false });
      navigate(`/t/${seated.table}`, { replace: onSeated !== undefined });
      onSeated?.(seated);
    });
  };
  return {
    ...status,
    create: (table) => sit('/api/tables', table),
    openSandbox: (sandbox) => sit('/api/sandboxes', sandbox),
    join: (table, seat) => sit(`/api/tables/${encodeURIComponent(table)}/seats`, seat, takeSeat),
  };
}

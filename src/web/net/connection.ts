// One table's socket.
import type { ChatLine, ClientMessage, StateMessage } from '../../protocol/wire/messages.ts';
import { PROTOCOL_VERSION } from '../../protocol/wire/version.ts';
import type { LogLine } from '../../protocol/wire/view.ts';
import { withKeptObjects } from './kept-objects.ts';
import { OFFLINE, Socket, type SocketStatus, type WithoutId } from './socket.ts';

export type TableRequest = WithoutId<ClientMessage>;
export type Send = (request: TableRequest) => void;

export interface TableSnapshot extends SocketStatus {
  readonly state: StateMessage | null;
  /** When `state` arrived, by `performance.now`, for the clocks. */
  readonly receivedAt: number;
  readonly log: readonly LogLine[];
  readonly chat: readonly ChatLine[];
  /** An answer is on its way. */
  readonly isBusy: boolean;
}

function appended<T>(lines: readonly T[], update: { reset: boolean; lines: T[] }): readonly T[] {
  if (update.reset) return update.lines;
  return update.lines.length === 0 ? lines : [...lines, ...update.lines];
}

export class Connection extends Socket<TableSnapshot, StateMessage, TableRequest> {
  constructor(table: string, key: string | undefined, name: string) {
    const hello: ClientMessage = { type: 'hello', protocol: PROTOCOL_VERSION, table, key, name, keepsObjects: true };
    super('/ws', hello, { ...OFFLINE, state: null, receivedAt: 0, log: [], chat: [], isBusy: false });
  }

  readonly send: Send = (request) => {
    if (request.type !== 'answer' || !this.get().isBusy) this.request(request);
  };

  protected override withState(snapshot: TableSnapshot, sent: StateMessage): TableSnapshot {
    const state = withKeptObjects(sent, snapshot.state);
    const log = appended(snapshot.log, state.log);
    return { ...snapshot, state, receivedAt: performance.now(), log, chat: appended(snapshot.chat, state.chat) };
  }

  protected override withPending(snapshot: TableSnapshot, pending: readonly TableRequest[]): TableSnapshot {
    const isBusy = pending.some((request) => request.type === 'answer' && request.seq === snapshot.state?.game?.seq);
    return { ...snapshot, isBusy };
  }
}

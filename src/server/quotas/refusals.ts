// Each names its limit, and says what can be done.
import { counted } from '../../input/wording.ts';
import type { Limits } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { HoldingKind } from '../store/quota-store.ts';

export const HOLDING_LIMITS = { tables: 'tablesPerClient', events: 'eventsPerClient', sets: 'setsPerClient' } as const;

function reached(limit: keyof Limits, message: string): Refusal {
  return new Refusal('limit', `${message} Whoever runs the server can raise the limit ${limit}.`);
}

export function holdsTooMany(kind: HoldingKind, limits: Limits): Refusal {
  const name = HOLDING_LIMITS[kind];
  const most = limits[name];
  const wait = `or wait: one in which nothing happens for ${counted(Math.ceil(limits.quietMs / 60_000), 'minute')} stops counting.`;
  const messages = {
    tables: `Your network has ${counted(most, 'unfinished table')}, which is the most allowed. Finish or concede a game, ${wait}`,
    events: `Your network has ${counted(most, 'unfinished event')}, which is the most allowed. Finish or leave one, ${wait}`,
    sets: `Your network has made ${counted(most, 'set')} in 30 days, which is the most allowed. Delete one, or add to one that you have.`,
  };
  return reached(name, messages[kind]);
}

export function storedTooMuch(mayPlayOn: boolean): Refusal {
  const meanwhile = mayPlayOn ? 'Games that have begun can be played on' : 'Your games are kept';
  const message = `Your network has stored as much as is allowed in a day. ${meanwhile}, and the count starts again at midnight UTC.`;
  return reached('dailyBytesPerClient', message);
}

export function tooManySockets({ socketsPerClient }: Limits): Refusal {
  const message = `Your network has ${counted(socketsPerClient, 'connection')} to tables and events, which is the most allowed. Close a tab that you do not need.`;
  return reached('socketsPerClient', message);
}

export function serverIsFull(): Refusal {
  return reached('sockets', 'The server is full. Try again in a little while.');
}

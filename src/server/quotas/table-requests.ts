// What the quotas ask of each request at a table.
import type { Request } from '../table/requests.ts';
import type { Payer } from './payer.ts';
import type { Quotas } from './quotas.ts';

/** An `ending` is never refused, an `opening` begins a game, and a game can be finished without any `extra`. */
const PURPOSES: Readonly<Record<Request['type'], 'ending' | 'play' | 'extra' | 'opening'>> = {
  concede: 'ending',
  concede_match: 'ending',
  leave: 'ending',
  answer: 'play',
  repeat: 'play',
  skip: 'play',
  ready: 'play',
  undo_vote: 'play',
  seat_bot: 'play',
  pacing: 'extra',
  forget: 'extra',
  undo: 'extra',
  intervene: 'extra',
  chat: 'extra',
  rematch: 'opening',
  restart: 'opening',
};

export interface Asking {
  readonly client: string;
  readonly table: string;
  readonly type: Request['type'];
}

export async function withinQuotas(
  quotas: Quotas,
  { client, table, type }: Asking,
  ask: (payer: Payer) => Promise<void>,
): Promise<void> {
  const purpose = PURPOSES[type];
  if (purpose === 'opening') return quotas.open({ client, kind: 'tables', again: table }, ask, () => table);
  if (purpose !== 'ending') await quotas.checkIntake(client, purpose);
  const payer = quotas.payer(client);
  await payer.turn(true);
  await ask(payer);
}

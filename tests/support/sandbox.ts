import type { CardDefinition } from '../../src/language/card.ts';
import { seatedSchema } from '../../src/protocol/wire/http.ts';
import type { Addition, WireIntervention } from '../../src/protocol/wire/sandbox.ts';
import { Client, type Reply } from './protocol-client.ts';
import { post, type Sitter } from './test-server.ts';

export async function sandbox(url: string, card: CardDefinition): Promise<Sitter> {
  const response = await post(`${url}/api/sandboxes`, { name: 'Ada', card });
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  const seat = seatedSchema.parse(await response.json());
  return { ...seat, client: await Client.enter(url, seat.table, seat.token) };
}

export function adding(card: Addition['card'], zone: Addition['zone'], seat = 0, count = 1): Addition {
  return { kind: 'add', card, zone, seat, count };
}

export function tryChange(client: Client, change: WireIntervention): Promise<Reply> {
  return client.request({ type: 'intervene', seq: client.game.seq, change });
}

export function change(client: Client, wanted: WireIntervention): Promise<void> {
  return client.must({ type: 'intervene', seq: client.game.seq, change: wanted });
}

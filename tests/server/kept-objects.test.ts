import { expect, test } from 'vitest';
import type { StateMessage } from '../../src/protocol/wire/messages.ts';
import { PROTOCOL_VERSION } from '../../src/protocol/wire/version.ts';
import { withKeptObjects } from '../../src/web/net/kept-objects.ts';
import { Client } from '../support/protocol-client.ts';
import { BOT, host, newTable, testServer } from '../support/test-server.ts';

function statesOf({ messages }: Client): StateMessage[] {
  return messages.filter((message) => message.type === 'state');
}

test('a client that keeps objects is sent few of them, and sees the same through a game, an undo and a rematch', async () => {
  const { url } = await testServer();
  const { client, table, token } = await host(url, newTable([BOT], { undo: true }));
  const keeper = await Client.connect(url);
  keeper.send({ type: 'hello', protocol: PROTOCOL_VERSION, table, key: token, keepsObjects: true });
  await keeper.until(() => true);
  await client.play(undefined, ({ view }) => view.turn > 4 && client.state.you.canUndo);
  await client.must({ type: 'undo', seq: client.game.seq });
  await client.play();
  await client.must({ type: 'rematch', game: 1 });
  await client.play(undefined, ({ view }) => view.turn > 1);
  await keeper.until(({ game }) => game.seq === client.game.seq);

  const whole = new Map(statesOf(client).map(({ game }) => [game.seq, game.view]));
  let [last, sent, kept] = [null, 0, 0];
  for (const state of statesOf(keeper)) {
    last = withKeptObjects(state, last);
    expect(last.game.view).toEqual(whole.get(state.game.seq));
    sent += Object.keys(state.game.view.objects).length;
    kept += state.game.kept.length;
  }
  expect(kept).toBeGreaterThan(3 * sent);
  expect(statesOf(client).flatMap(({ game }) => game.kept)).toEqual([]);
});

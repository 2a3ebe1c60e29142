import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { Client } from '../support/protocol-client.ts';
import { lives, logOf, reenter, stage, staged, use } from '../support/staged-table.ts';
import { testServer } from '../support/test-server.ts';

const SHOCKER = { battlefield: ['Mountain', 'Mountain'], hand: ['Shock', 'Shock'] };
const MINUTE = 60_000;

describe('an undo', () => {
  test('against a bot goes back to before the cast, and stays there even between stops', async () => {
    const { ada } = await stage(await testServer(), staged([SHOCKER, {}], { step: 'upkeep' }), { bot: true });
    const before = ada.game;
    expect(ada.state.you?.canUndo).toBe(false);
    await use(ada, 'Shock', { target: 1 });
    await ada.must({ type: 'undo', seq: ada.game.seq });
    expect(ada.game).toEqual({ ...before, seq: ada.game.seq });
    expect(ada.game.seq).toBeGreaterThan(before.seq);
    expect(logOf(ada).at(-1)).toBe('You take back casting Shock.');
    expect(ada.state.you?.canUndo).toBe(false);
  });

  test('needs the consent of every other person', async () => {
    const server = await testServer();
    const { ada, ben, table, tokens } = await stage(server, staged([SHOCKER, {}, {}]));
    const cy = await Client.enter(server.url, table, tokens[2] ?? '');
    await use(ada, 'Shock', { target: 1 });
    await ada.decision();
    await ada.must({ type: 'undo', seq: ada.game.seq });
    expect(ada.game.undo).toEqual({ by: 0, what: 'casting Shock', waitingFor: [1, 2] });
    expect(await ada.request({ type: 'undo_vote', agree: true })).toMatchObject({ code: 'forbidden' });
    await ben.must({ type: 'undo_vote', agree: true });
    expect(lives(ben)).toEqual([20, 18, 20]);
    await cy.must({ type: 'undo_vote', agree: true });
    expect(lives(cy)).toEqual([20, 20, 20]);
  });

  test('can be refused or withdrawn, and does not name a card that is still in hand', async () => {
    const { ada, ben } = await stage(await testServer(), staged([SHOCKER, {}]));
    await use(ada, 'Shock');
    for (const voter of [ben, ada]) {
      await ada.must({ type: 'undo', seq: ada.game.seq });
      await voter.must({ type: 'undo_vote', agree: false });
      expect(voter.game.undo).toBeNull();
    }
    expect(ada.game.decision?.kind).toBe('select');
    expect(ben.raw.join()).not.toContain('Shock');
  });

  test('is refused where the table does not allow it, and cannot bring back a seat that conceded', async () => {
    const server = await testServer();
    const strict = await stage(server, staged([SHOCKER, {}]), { undo: false });
    await use(strict.ada, 'Mountain');
    expect(await strict.ada.request({ type: 'undo', seq: strict.ada.game.seq })).toMatchObject({ code: 'forbidden' });

    const { ada, ben } = await stage(server, staged([SHOCKER, {}, {}]));
    await use(ada, 'Mountain');
    await ben.must({ type: 'concede', game: 1 });
    expect(await ada.request({ type: 'undo', seq: ben.game.seq })).toMatchObject({ code: 'illegal' });
  });

  test('survives a restart, before and after it is granted', async () => {
    const db = join(scratchFolder({}), 'games.db');
    const first = await testServer({ db });
    const opened = await stage(first, staged([SHOCKER, {}]));
    await use(opened.ada, 'Shock', { target: 1 });
    await opened.ada.decision();
    await opened.ada.must({ type: 'undo', seq: opened.ada.game.seq });
    await first.close();

    const second = await testServer({ db });
    await (await reenter(second, opened)).ben.must({ type: 'undo_vote', agree: true });
    await second.close();

    const { ada } = await reenter(await testServer({ db }), opened);
    expect(lives(ada)).toEqual([20, 20]);
    await use(ada, 'Shock', { target: 0 });
    await ada.decision();
    expect(lives(ada)).toEqual([18, 20]);
  });
});

describe('a clock', () => {
  test('runs only for the person who is asked, and running out concedes', async () => {
    let now = 0;
    const server = await testServer({ now: () => now });
    const { ada, ben } = await stage(server, staged([SHOCKER, SHOCKER]), { clockMinutes: 10 });
    now += MINUTE;
    await use(ada, 'Shock', { target: 1 });
    expect(ada.game.clock).toEqual({ left: [9 * MINUTE, 10 * MINUTE], running: 1 });
    now += 10 * MINUTE;
    await ben.must({ type: 'chat', text: 'Still thinking' });
    await ada.until(({ game }) => game?.view.result);
    expect(ada.game).toMatchObject({
      clock: { left: [9 * MINUTE, 0], running: null },
      view: { result: { winner: 0 } },
    });
    expect(logOf(ada)).toContain('Ben runs out of time.');
  });
});

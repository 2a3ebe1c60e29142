// What a player does while the server is away is done once it is back, with no second press.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/catalog/package-files.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import type { Store } from '../../src/server/store/store.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { inChromium, visit } from '../support/browser.ts';
import { DRAFT, type Drafter, hostEvent, sealed } from '../support/event-client.ts';
import { expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { serveProcess } from '../support/serve-process.ts';
import { host, newTable, PERSON, testServer } from '../support/test-server.ts';

const expected = /^WebSocket connection to .* failed|ERR_CONNECTION_RESET/;

function visitEvent({ url, event, token }: Drafter) {
  return visit(`${url}/limited/${event.id}#seat=${token}`, { expected });
}

function cardsIn({ page }: Player, name: string) {
  return page.getByRole('region', { name, exact: true }).locator('[data-card]');
}

function banner({ page }: Player) {
  return page.locator('.offline');
}

/** One player takes a mulligan and another makes a pick, between `begin` and `end`. */
async function playThrough(url: string, words: string, begin: () => unknown, end: () => unknown) {
  const [ada, ben] = [await visit(url, { expected }), await visitEvent(await hostEvent(url, DRAFT, true))];
  await ada.press('Play a bot');
  await ada.dialog('Take a mulligan?').waitFor();
  await expectCount(cardsIn(ben, 'Pack'), 15);
  const card = await cardsIn(ben, 'Pack').first().getAttribute('data-card');

  await begin();
  await ada.press('Mulligan');
  await ben.press(cardsIn(ben, 'Pack').first());
  await ben.press(`Take ${card}`);
  for (const player of [ada, ben]) await expectText(banner(player), words);
  await end();

  for (const player of [ada, ben]) await expectCount(banner(player), 0);
  await expectCount(ada.page.locator('[role=log]').getByText('You take a mulligan'), 1);
  await expectCount(cardsIn(ben, 'Pack'), 14);
  expect(await cardsIn(ben, 'Your picks').getAttribute('data-card')).toBe(card);
}

/** `fails` is asked at each change of a table or an event. */
async function serverThatFails(fails: () => boolean) {
  const store = await openSqlite(':memory:');
  const full = () => Promise.reject(new Error('The disk is full.'));
  const db: Store = {
    ...store,
    append: (change) => (fails() ? full() : store.append(change)),
    saveEvent: (change) => (fails() ? full() : store.saveEvent(change)),
  };
  return testServer({ db, report: () => {} });
}

inChromium('the page sends again by itself', () => {
  test('a move and a pick that were made while the server was dead', async () => {
    const [main, db] = [packagePath('dist/cli/main.js'), join(scratchFolder({}), 'games.db')];
    const { url, port, kill } = await serveProcess(main, db);
    await playThrough(url, 'reconnecting', kill, () => serveProcess(main, db, port));
  });

  test('a move and a pick that could not be saved', async () => {
    let isFull = false;
    const fill = (full: boolean) => () => {
      isFull = full;
    };
    await playThrough((await serverThatFails(() => isFull)).url, 'cannot save', fill(true), fill(false));
  });

  test('changes to a deck in their order, though only the first could not be saved', async () => {
    let failures = 0;
    const { url } = await serverThatFails(() => failures-- > 0);
    const drafter = await hostEvent(url, sealed(2), true);
    const ada = await visitEvent(drafter);
    await cardsIn(ada, 'Sideboard').first().waitFor();
    failures = 3;
    for (const _ of [1, 2, 3]) await ada.press('More: Forest');
    await drafter.until(({ you }) => you.deck.length === 3);
    expect([...new Set(drafter.states.map(({ you }) => you.deck.length))]).toEqual([0, 1, 2, 3]);
  });

  test('the request for a seat whose reply was lost', async () => {
    const { url } = await testServer();
    const { table, client } = await host(url, newTable([PERSON]));
    const ben = await visit(`${url}/t/${table}#invite=${client.state.you.inviteKey}`, { expected });
    const loseReply = async (route) => {
      await route.fetch();
      await route.abort('connectionreset');
    };
    await ben.page.route('**/seats', loseReply, { times: 1 });
    await ben.type('Your name', 'Ben');
    await ben.press('Take a seat');
    await client.until(({ table }) => table.seats[1].connected);
    await expect.poll(async () => (await ben.labelsIn(ben.page.locator('[aria-label="Hand"]'))).length).toBe(7);
  });
});

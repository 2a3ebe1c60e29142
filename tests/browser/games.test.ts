import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/catalog/package-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { inChromium, visit } from '../support/browser.ts';
import { expectCount, expectText, sidewaysOverflow } from '../support/page-checks.ts';
import { serveProcess } from '../support/serve-process.ts';
import { testServer } from '../support/test-server.ts';

const BURN = '8 Mountain\n6 Viashino Pyromancer\n3 Lightning Strike\n3 Onakke Ogre';
const DECIDED = /^(Victory|Defeat)$/;
const SOMEONE_DEAD = / (0|-\d+) life/;

inChromium('a whole game', () => {
  test('against a bot begins with one click on the home page, and is played to its result', async () => {
    const { url } = await testServer({ think: undefined });
    const ada = await visit(url);
    await ada.press('Play a bot');
    await expectText(ada.dialog('Take a mulligan?'), /This hand has \d lands?/);

    await ada.page.goto(url);
    await ada.introduce('Ada', BURN);
    await ada.press('Play a bot');
    expect(await ada.play()).toMatch(DECIDED);
    await expectText(ada.dialog(), SOMEONE_DEAD);
    await expectText(ada.log, /You cast Viashino Pyromancer/);
  });

  test('between two people outlasts a reload and a killed server, and ends in chat and a rematch', async () => {
    const [main, db] = [packagePath('dist/cli/main.js'), join(scratchFolder({}), 'games.db')];
    const server = await serveProcess(main, db);
    const expected = /^WebSocket connection to .* failed/;
    const ada = await visit(server.url, { expected });
    await ada.introduce('Ada', BURN);
    await ada.press('Play a friend');
    const ben = await visit(await ada.field('Link to take a seat').inputValue(), { expected });
    await ben.introduce('<b>Ben</b>', BURN);
    await ben.press('Take a seat');

    // Ada stops when she is next asked, which leaves Ben waiting for her.
    const bens = ben.play();
    await ada.play({ untilTurn: 3 });
    const sight = async () => [await ada.labelsIn(ada.front), await ada.log.innerText(), await ada.prompt.innerText()];
    const before = await sight();
    await ada.page.reload();
    await expect.poll(sight).toEqual(before);

    await ada.play({ untilTurn: 5 });
    const beforeKill = await sight();
    await server.kill();
    for (const { page } of [ada, ben]) await expectText(page.getByRole('alert'), 'reconnecting');
    await serveProcess(main, db, server.port);
    for (const { page } of [ada, ben]) await expectCount(page.getByRole('alert'), 0);
    await expect.poll(sight).toEqual(beforeKill);
    expect((await Promise.all([ada.play(), bens])).sort()).toEqual(['Defeat', 'Victory']);

    const markup = '<img src=x onerror=alert(1)> gg';
    await ben.press('See the table');
    await ben.type('Chat message', markup);
    await ben.press('Send');
    await expectText(ada.page.getByRole('log', { name: 'Chat' }), `<b>Ben</b> ${markup}`);
    expect(await ada.page.locator('img[src="x"], b:text-is("Ben")').count()).toBe(0);

    await ada.press('Rematch');
    await ben.press('See the result');
    await expectText(ben.dialog(), /Ada (won )?wants a rematch/);
    await ben.press('Rematch');
    for (const player of [ada, ben]) {
      await expectText(player.page.getByRole('region', { name: 'Players and turn' }), 'Opening hands');
      expect(await player.labelsIn(player.hand)).toHaveLength(7);
      expect(await player.life('Ada')).toBe(20);
    }
  });

  test('of four seats is followed to its end by a spectator, who sees no hand', async () => {
    const { url } = await testServer();
    const ada = await visit(`${url}/new`);
    await ada.introduce('Ada', BURN);
    await ada.press('More: Seats');
    await ada.press('More: Seats');
    await ada.press('Create the table');
    const watcher = await visit(await ada.field('Link to watch').inputValue());
    await expectText(watcher.front, 'The game has not started');
    const ben = await visit(await ada.field('Link to take a seat').inputValue());
    await ben.introduce('Ben', BURN);
    await ben.press('Take a seat');

    const bens = ben.play();
    await ada.play({ untilTurn: 3 });
    await expectCount(watcher.page.getByRole('region', { name: /^Battlefield of/ }), 4);
    expect(await watcher.page.locator('[aria-label="Hand"] [data-ids], [data-mark]').count()).toBe(0);
    await watcher.press(/^Ada: hand/);
    await expectText(watcher.dialog(), /^Ada: hand \((\d)\) Close \1 cards are hidden from you\.$/);
    await watcher.press('Close');

    const [own, other] = await Promise.all([ada.play(), bens]);
    const seen = await watcher.play();
    expect([own, other, seen]).toEqual([expect.stringMatching(DECIDED), expect.stringMatching(DECIDED), 'Game over']);
    await expectCount(watcher.dialog().getByRole('listitem').filter({ hasText: ' won' }), 1);
  });

  test('is played by keyboard alone, from the home page on', async () => {
    const ada = await visit((await testServer({ seed: 'keyboard' })).url, { input: 'keyboard' });
    await ada.introduce('Ada', BURN);
    await ada.press('Play a bot');
    await ada.play({ untilTurn: 1 });
    expect(await ada.read(ada.card('Viashino Pyromancer', ada.hand).first())).toMatch(/deals 2 damage/);
    await ada.page.keyboard.press('Escape');
    expect(await ada.play()).toMatch(DECIDED);
    await expectText(ada.dialog(), SOMEONE_DEAD);
    await expectText(ada.log, /You attack/);
    await ada.press(ada.link('Home'));
    await expectText(ada.page.getByRole('heading', { level: 1 }), 'Take a seat.');
  });

  test('is played by touch at 390 px, where nothing overflows and a long press reads a card', async () => {
    const ada = await visit((await testServer()).url, { input: 'touch' });
    const afterMove = async () => expect(await sidewaysOverflow(ada.page)).toBe(0);
    await ada.introduce('Ada', BURN);
    await ada.press('Play a bot');
    await ada.play({ untilTurn: 1, afterMove });

    const hand = await ada.labelsIn(ada.hand);
    expect(await ada.read(ada.card('Mountain', ada.hand).first())).toMatch(/Basic Land/);
    await ada.press('Close');
    expect(await ada.labelsIn(ada.hand)).toEqual(hand);

    expect(await ada.play({ afterMove })).toMatch(DECIDED);
    await expectText(ada.dialog(), SOMEONE_DEAD);
  });
});

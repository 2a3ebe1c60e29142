import { expect, test } from 'vitest';
import solve from '../../src/server/bots/worker.ts';
import { inChromium, visit } from '../support/browser.ts';
import { expectAccessible, expectText, sidewaysOverflow } from '../support/page-checks.ts';
import { testServer } from '../support/test-server.ts';

const BURN = '8 Mountain\n6 Viashino Pyromancer\n3 Lightning Strike\n3 Onakke Ogre';

inChromium('the difficulty', () => {
  test('hard is chosen on the home page, and plays a whole game on another thread', async () => {
    const ada = await visit((await testServer({ think: undefined })).url);
    await ada.introduce('Ada', BURN);
    await ada.field('Difficulty').selectOption('Hard bot');
    await expectAccessible(ada);
    await ada.press('Play a bot');
    expect(await ada.play()).toMatch(/^(Victory|Defeat)$/);
    await expectText(ada.log, /Briar casts/);
  });

  test('is remembered, and each seat of a table gets the bot that was chosen for it', async () => {
    const thinkers = new Map();
    const think = async (puzzle) => {
      thinkers.set(puzzle.decision.seat, puzzle.bot);
      return solve(puzzle);
    };
    const { url } = await testServer({ think });
    const ada = await visit(url, { input: 'touch' });
    await ada.field('Difficulty').selectOption('Easy bot');
    expect(await sidewaysOverflow(ada.page)).toBe(0);

    await ada.page.goto(`${url}/new?seats=4`);
    const seat = (number: number) => ada.page.getByRole('combobox', { name: `Seat ${number}`, exact: true });
    await seat(3).selectOption('Normal bot');
    await seat(4).selectOption('A person');
    await ada.press(ada.front.getByRole('checkbox', { name: 'Random seating' }));
    await ada.press('Create the table');
    await ada.field('Difficulty').selectOption('Hard bot');
    await ada.press('Seat a bot');
    await ada.play({ untilTurn: 1 });
    expect(Object.fromEntries(thinkers)).toEqual({ 1: 'novice', 2: 'heuristic', 3: 'search' });
  });
});

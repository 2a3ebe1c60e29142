import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inChromium, visit } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { testServer } from '../support/test-server.ts';

const MARKUP = '=<b>Lands</b>';
const region = ({ page }: Player, name: string) => page.getByRole('region', { name, exact: true });

inChromium('the deck lab', () => {
  test('takes a deck from the builder, judges a swap, and gives a replay and a file', async () => {
    const { url } = await testServer({ limits: { labGames: 8, labNiceness: 0 } });
    const ada = await visit(`${url}/decks`, { input: 'touch' });
    await ada.press('Import a deck');
    await ada.type(/^One card a line/, 'Name: Boars\n20 Forest\n20 Bristling Boar');
    await ada.press('Import');
    await ada.press('Test this deck');
    await ada.front.getByRole('checkbox', { name: /^Skyward/ }).waitFor();
    await ada.press('Choose none');
    await ada.press('Run the test');
    await expectText(ada.page.getByRole('alert'), 'Choose from 1 to 16 opponents.');
    await ada.press('Add a list');
    await ada.type(/^One card a line/, '30 Plians');
    await ada.press('Add to the field');
    await expectText(ada.front.getByRole('alert'), /Line 1: .*Plians/);
    await ada.type(/^One card a line/, `Name: ${MARKUP}\n30 Plains`);
    await ada.press('Add to the field');
    await expectCount(ada.dialog(), 0);
    await ada.press('Add a swap');
    await ada.front.getByRole('combobox', { name: 'Take out' }).selectOption('Bristling Boar');
    await ada.type('Put in', 'Island');
    await expectCount(ada.page.locator('datalist option[value="Island"]'), 1);
    await expectAccessible(ada);
    await ada.press('Run the test');

    await expectText(ada.page.getByRole('status'), /^Finished: 8 games/);
    await expectText(ada.page.getByRole('main'), /^Boars against =<b>Lands<\/b> .*These numbers describe bot play/);
    await expectText(region(ada, 'The swap'), /20 Bristling Boar out, 20 Island in No difference/i);
    await expectText(region(ada, 'Cards, when drawn'), /Bristling Boar ×20/);
    await ada.press('After the swap');
    await expectText(region(ada, 'Cards, when drawn'), /Island ×20/);
    await expectAccessible(ada);
    const [file] = await Promise.all([ada.page.waitForEvent('download'), ada.press(ada.link('Matchups (CSV)'))]);
    expect(readFileSync(await file.path(), 'utf8')).toContain(`"Boars","swapped","'${MARKUP}","either",8,8,0,`);

    await ada.press(ada.link(/watch game 2 with the swap$/));
    await ada.button('Next turn').waitFor();
    await expectAccessible(ada);
    await ada.press(ada.link('Results'));
    await ada.press(ada.link('Set up another test'));
    expect(await ada.field('Put in').inputValue()).toBe('Island');
    await expectCount(ada.link(/^Boars \+ Island/), 1);
  });

  test('is reached from the home page, shows progress, and stops with what it has', async () => {
    const { url } = await testServer({ limits: { labNiceness: 0 } });
    const ada = await visit(url, { expected: /404/ });
    await ada.press(ada.link('Test a deck'));
    await ada.front.getByRole('checkbox', { name: /^Skyward/ }).waitFor();
    await ada.front.getByRole('combobox', { name: 'Games' }).selectOption('5000');
    await ada.press('Run the test');
    await expectCount(region(ada, 'Matchups').getByRole('rowheader'), 9);
    await ada.page.getByRole('progressbar', { name: 'Games played' }).waitFor();
    await ada.page.reload();
    await ada.press('Stop');
    await expectText(ada.page.getByRole('status'), /^Stopped after [1-9][\d,]* of 5,000 games\.$/);
    await ada.page.goto(`${url}/lab/gone`);
    await expectText(ada.page.getByRole('main'), 'There is no such test.');
  });
});

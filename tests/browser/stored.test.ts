import { expect, test } from 'vitest';
import { adviseOnFailure } from '../stored/advice.ts';
import { fixtureNumbers, readFixture } from '../stored/fixture.ts';
import { load } from '../stored/rows.ts';
import { inChromium, visit } from '../support/browser.ts';
import { expectAccessible, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { DATABASES } from '../support/postgres.ts';
import { testServer } from '../support/test-server.ts';

const region = ({ page }: Player, name: string) => page.getByRole('region', { name, exact: true });
const storageOf = ({ page }: Player) => page.evaluate(() => ({ ...localStorage }));

async function returning(
  number: number,
  items: Record<string, string>,
  data = readFixture(number, 'database.json.gz'),
) {
  const db = await DATABASES[0].fresh();
  await load(data, db);
  const { url } = await testServer({ db });
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  return { url, ada: await visit(url, { storageState: { cookies: [], origins: [{ origin: url, localStorage }] } }) };
}

adviseOnFailure();

inChromium('what a browser has stored', () => {
  test.each(fixtureNumbers())('opens whole from fixture %i: decks, seats and keys', async (number) => {
    const { url, ada } = await returning(number, readFixture(number, 'browser.json'));
    expect(await ada.front.getByRole('radio', { name: /^Moss & Stone/ }).isChecked()).toBe(true);
    await ada.front.getByRole('link', { name: 'Against Briar' }).click();
    await expectText(ada.page.locator('body'), /Mosswick/);

    await ada.page.goto(url);
    await ada.front.getByRole('link', { name: 'The Five Wicks draft' }).click();
    await expectText(ada.front, readFixture(number, 'seen.json').draft.you.pack.cards[0]);

    await ada.page.goto(`${url}/sets/${readFixture(number, 'keys.json').set.id}`);
    await ada.button(/^Rename/).waitFor();

    await ada.page.goto(`${url}/decks`);
    await expectText(region(ada, 'Your decks'), /Moss & Stone.*60 cards/);
    await ada.front.getByRole('link', { name: /Wild at heart/ }).click();
    await expectText(region(ada, 'Deck'), /^Deck 40.*Thicket Boar/);

    await ada.page.goto(url + readFixture(number, 'keys.json').deckLink);
    await expectText(ada.front, /Passed on.*60.*Island/);
  });

  test('is said to be newer or damaged, and is not written over', async () => {
    const number = Math.max(...fixtureNumbers());
    const [newer, damaged] = ['{"version":99,"seats":"many"}', '{"version":1,"value":{"seats":7}}'];
    const data = readFixture(number, 'database.json.gz');
    for (const row of data.tables.tables) row.record = newer;
    const { url, ada } = await returning(number, { 'manafold.seats': damaged }, data);
    await expectText(ada.page.getByRole('alert'), 'was damaged. It has been set aside');

    await ada.page.evaluate((text) => localStorage.setItem('manafold.seats', text), newer);
    await ada.page.goto(`${url}/t/${readFixture(number, 'keys.json').waiting.table}`);
    await expectText(ada.front, /cannot be opened.*This table was stored by a newer Manafold/);
    await expectText(ada.page.getByRole('alert'), 'saved by a newer version');
    await expectAccessible(ada);

    await ada.page.goto(url);
    await ada.press('Play a bot');
    await ada.dialog(/./).waitFor();
    const storage = await storageOf(ada);
    expect([storage['manafold.seats'], Object.values(storage).includes(damaged)]).toEqual([newer, true]);
  });
});

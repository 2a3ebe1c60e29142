// Custom sets through the page, from a typed card to a friend's draft.
import { expect, test } from 'vitest';
import { packagePath } from '../../src/catalog/package-files.ts';
import { inChromium, visit } from '../support/browser.ts';
import { beast, setOf } from '../support/custom-sets.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { Owner } from '../support/set-client.ts';
import { testServer } from '../support/test-server.ts';

const region = ({ page }: Player, name: string) => page.getByRole('region', { name, exact: true });

async function linksOf(owner: Player) {
  await owner.press('Share');
  const share = await owner.field('Link to share').inputValue();
  const owners = await owner.field(/^Owner's link/).inputValue();
  await owner.press('Close');
  return { share, owners };
}

inChromium('a custom set', () => {
  test('is imported with a report, mended, and edited in two browsers without either losing a change', async () => {
    const { url } = await testServer();
    const ada = await visit(url, { expected: /status of 409/ });
    await ada.press(ada.link('Sets'));
    await ada.button('New set').waitFor();
    await expectAccessible(ada);
    await ada.press('Import a set');
    await expectAccessible(ada);
    await ada.field(/^Open or drop/).setInputFiles(packagePath('tests/fixtures/sets/cockatrice-4.xml'));
    const report = region(ada, 'How the file was read');
    await report.waitFor();
    await expectText(report, /3 accepted · 1 refused · 2 skipped.*line 39 Odd Ritual refused.*sings a song/);
    await expectAccessible(ada);
    await ada.press(ada.link('Mend Odd Ritual in the studio'));
    expect(await ada.field('Rules text').inputValue()).toBe('Each player sings a song.');
    await ada.type('Rules text', 'Each player draws a card.');
    await ada.press('Add to the set');
    await expectText(report, '4 accepted · 2 skipped');
    await ada.press('Dismiss');

    const { owners } = await linksOf(ada);
    const phone = await visit(owners, { input: 'touch' });
    await ada.press(ada.link('Edit Ash Hound'));
    await expect.poll(() => ada.field('Power').inputValue()).toBe('3');
    await phone.field('Rarity of Ash Hound').selectOption('Rare');
    await expectText(phone.button(/^Rare/), 'Rare 2');
    expect(phone.page.url()).not.toContain('#');
    await phone.press('Remove Odd Ritual');
    await phone.press('Undo');
    await phone.button('Remove Odd Ritual').waitFor();
    await ada.type('Power', '5');
    await ada.press('Save in the set');
    await expectText(ada.page.getByRole('alert'), 'changed or removed in another window');
    await ada.press('Replace it in the set');
    await expectText(region(ada, 'Cards'), /Ash Hound.*5 ?\/ ?1.*Odd Ritual/);
    expect(await ada.field('Rarity of Ash Hound').inputValue()).toBe('rare');
    await phone.press(phone.link('Sets'));
    await expectText(region(phone, 'Your sets'), 'Embers & Ash EMB · 4 cards');
  });

  test('lets a friend build a deck and play it, says what it shadows, asks for no picture, and keeps its text as text', async () => {
    const { url } = await testServer();
    const markup = 'Imp <img src=x onerror=alert(1)>';
    const { id } = await Owner.of(url, { ...setOf(beast('Shock'), beast(markup)), name: `<b>Wild</b>` });
    const ben = await visit(`${url}/sets/${id}`, { expected: /^Asked outside: https:\/\/api\.scryfall\.com\// });
    const { page } = ben;
    const lookups: string[] = [];
    await page.route('https://api.scryfall.com/**', (route) => {
      lookups.push(
        ...route
          .request()
          .postDataJSON()
          .identifiers.map(({ name }) => name),
      );
      return route.fulfill({ json: { data: [] }, headers: { 'access-control-allow-origin': '*' } });
    });
    await page.evaluate(() =>
      localStorage.setItem('manafold.preferences', '{"version":1,"value":{"cardImages":true}}'),
    );
    await page.reload();
    await expectText(region(ben, 'Cards'), markup);
    await expectText(ben.front, /<b>Wild<\/b>.*“Shock” takes the place of the real card.*With only 2 cards/);
    await expectCount(ben.front.getByRole('button', { name: /^(Remove|Import|Rename|Delete)/ }), 0);
    await expectAccessible(ben);

    await ben.press('Build a deck');
    await expectText(ben.front.getByRole('list', { name: 'Cards found' }), /^Shock 1G Creature.*Imp <img src=x/);
    for (let copies = 0; copies < 5; copies++) for (const name of ['Shock', markup]) await ben.press(`Add ${name}`);
    await page.reload();
    await expectText(ben.front, /“Shock” takes the place.*Legal in Casual/);
    await expectAccessible(ben);
    await ben.press('Play a bot');
    await ben.asked();
    await expectText(ben.page.locator('.journal'), '“Shock” takes the place');
    // The builder showed real cards beside the set's.
    expect(lookups).not.toEqual([]);
    expect(lookups.filter((name) => ['Shock', markup].includes(name))).toEqual([]);
    expect(await page.locator('img[src="x"]').count()).toBe(0);
  });
});

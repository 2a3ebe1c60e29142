// Custom sets through the page, from a typed card to a friend's draft.
import { expect, test } from 'vitest';
import { packagePath } from '../../src/catalog/package-files.ts';
import { inChromium, visit } from '../support/browser.ts';
import { beast, setOf } from '../support/custom-sets.ts';
import { isFacing } from '../support/draft-page.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { Owner } from '../support/set-client.ts';
import { testServer } from '../support/test-server.ts';

const region = ({ page }: Player, name: string) => page.getByRole('region', { name, exact: true });

async function landsOf(player: Player) {
  const piles = (await player.labelsIn(player.side('Player'))).filter((label) => /\bLand\b/.test(label));
  return piles.reduce((sum, label) => sum + (Number.parseInt(label, 10) || 1), 0);
}

async function linksOf(owner: Player) {
  await owner.press('Share');
  const share = await owner.field('Link to share').inputValue();
  const owners = await owner.field(/^Owner's link/).inputValue();
  await owner.press('Close');
  return { share, owners };
}

inChromium('a custom set', () => {
  test('goes from a card typed in the studio, played and shared, to a draft in a second browser', async () => {
    const { url } = await testServer({ playMatch: async () => ({ winner: 0, wins: [1, 0], draws: 0 }) });
    const ada = await visit(`${url}/studio`);
    await ada.press('New card');
    const typed = {
      Name: 'Tide Counter',
      'Mana cost': '2W',
      'Type line': 'Creature - Merfolk',
      'Rules text': 'When ~ enters, you gain 2 life for each land you control.',
      Power: '2',
      Toughness: '3',
    };
    for (const [field, text] of Object.entries(typed)) await ada.type(field, text);
    await ada.press('Try it now');
    await ada.asked();
    const [life, lands] = [await ada.life('Player'), await landsOf(ada)];
    expect(lands).toBeGreaterThanOrEqual(3);
    await ada.pick(ada.card('Tide Counter', ada.hand));
    await expect.poll(() => ada.life('Player')).toBe(life + 2 * lands);

    await ada.page.goBack();
    await ada.press('Add to a set');
    await ada.type('Name of the new set', 'High Water');
    await ada.front.getByRole('combobox', { name: 'Rarity' }).selectOption('Rare');
    await expectAccessible(ada);
    await ada.press('Add the card');
    await ada.press(ada.link('High Water'));
    const { share } = await linksOf(ada);

    const ben = await visit(share, { input: 'touch' });
    await ben.press(ben.link('Draft or sealed'));
    await expectText(ben.front, /custom set High Water.*With only 1 card.*repeats\. Basic lands/);
    await expectAccessible(ben);
    await ben.press('Draft against seven bots');
    const first = region(ben, 'Pack').locator('[data-card]').first();
    await first.waitFor();
    await expectText(first, /Tide Counter.*you gain 2 life for each land you control.*rare/i);
    await first.focus();
    for (let pick = 0; pick < 45; pick++) {
      await ben.page.waitForFunction(isFacing, `Pack ${Math.floor(pick / 15) + 1}, pick ${(pick % 15) + 1} passing`);
      await ben.page.keyboard.press('Enter');
      await ben.page.keyboard.press('Enter');
    }
    await ben.press('Suggest a deck');
    await ben.press('Ready for round 1');
    await ben.press(ben.link('Go to the match'));
    await expectText(ben.dialog('Take a mulligan?'), 'Tide Counter 2W Creature — Merfolk 2/3');
  });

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
    await phone.press('Rename');
    await phone.type('Name', 'Cinders');
    await phone.press('Rename');
    await phone.press(phone.link('Sets'));
    await expectText(region(phone, 'Your sets'), 'Cinders EMB · 4 cards');
    await ada.press('Delete');
    await ada.press('Delete for good');
    await ada.button('New set').waitFor();
    await expectCount(region(ada, 'Your sets'), 0);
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

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inChromium, visit } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import { Player } from '../support/page-player.ts';
import { refusingCatalog } from '../support/refusing-catalog.ts';
import { testServer } from '../support/test-server.ts';

const region = ({ page }: Player, name: string) => page.getByRole('region', { name, exact: true });

async function add(player: Player, name: string, copies: number) {
  await player.type('Search', name);
  for (let count = 0; count < copies; count++) await player.press(`Add ${name}`);
}

inChromium('the deck builder', () => {
  test('imports a list with an unsupported card, mends it in one click, and plays it', async () => {
    const { url } = await testServer({ catalog: refusingCatalog() });
    const ada = await visit(`${url}/decks`, { input: 'keyboard' });
    await ada.press('Import a deck');
    await ada.type(/^One card a line/, 'Name: Gloom\n2 Goblin Motivator\n38x gloom bolt (ABC) 1');
    await ada.press('Import');
    await expectText(
      region(ada, 'Missing cards'),
      /38 gloom bolt Line 3: A real card, but not supported. It needs gloom/,
    );
    await expectAccessible(ada);
    const similar = ada.button(/similar card/);
    const [, name] = (await similar.innerText()).match(/^Use (.+?)\s+similar/);
    await ada.press(similar);
    await expectText(ada.front, `Replaced gloom bolt with ${name}.`);
    await expectText(region(ada, 'Legality'), 'Legal in Casual');
    await ada.press('Play a bot');
    await expectText(ada.dialog(/./), name);

    await ada.page.goto(url);
    expect(await ada.front.getByRole('radio', { name: /^Gloom/ }).isChecked()).toBe(true);
    await expectText(region(ada, 'Legality'), 'Legal in Casual');
    await ada.press('Play a bot');
    await expectText(ada.dialog(/./), name);
  });

  test('gives the bot the same deck in a format where no bundled deck is legal', async () => {
    const legal = ['Shock', 'Mountain', 'Rupture Spire'];
    const legalityOf = (name: string) => (legal.includes(name) ? 'legal' : 'not_legal');
    const { url } = await testServer({ catalog: { ...refusingCatalog(), legalityOf } });
    const ada = await visit(`${url}/decks`);
    await ada.press('Import a deck');
    await ada.type(/^One card a line/, '4 Shock\n55 Mountain\n1 Rupture Spire');
    await ada.press('Import');
    await ada.field('Format').selectOption('pauper');
    await expectText(region(ada, 'Legality'), 'Legal in Pauper');
    await expectText(ada.page.getByRole('figure').last().getByRole('listitem'), /^R 4 symbols, 56 lands$/);
    await ada.press('Play a bot');
    await ada.dialog('Take a mulligan?').waitFor();

    await ada.page.goto(`${url}/new?format=pauper&seats=3`);
    await expectText(ada.field('Deck of seat 2').locator(':checked'), 'The same as mine');
    await ada.press('Start the game');
    await ada.dialog('Take a mulligan?').waitFor();
  });

  test('builds a deck that survives a reload, exports it, and shares it by a link', async () => {
    const ada = await visit(`${(await testServer()).url}/decks`, { expected: /status of 400/ });
    await ada.press('New deck');
    await ada.type('Deck name', '<b>Sparks</b>');
    await ada.type('Search', 't:instant (mv=1');
    await expectText(ada.front, 'A parenthesis is not closed.');
    await add(ada, 'Shock', 5);
    await expectText(region(ada, 'Legality'), /Not legal in .*5 copies of "Shock"/);
    await ada.press('Move one Shock to Sideboard');
    await ada.type('Search', 'shivan dr');
    await ada.field('Search').press('Enter');
    await expectText(region(ada, 'Deck'), /^Deck 5 .*Shivan Dragon.*Shock/);
    await ada.press('Suggest lands');
    await ada.type('Mountain', '55');
    await ada.press('Use these lands');
    await ada.field('Format').selectOption('casual');

    await ada.page.reload();
    await expectText(region(ada, 'Legality'), 'Legal in Casual');
    await expectText(region(ada, 'Deck'), /^Deck 60/);
    await expectText(ada.page.getByRole('figure').first(), 'Mana value 1: 0 creature, 4 other');
    await expectAccessible(ada);
    await ada.press('Sample hand');
    await ada.press('Mulligan');
    await ada.press(ada.button(/^Bottom/).first());
    await ada.press('Draw');
    await expectText(ada.dialog(), /7 cards with \d lands?, after 1 mulligan, 1 drawn. 53 left/);
    await ada.press('Close');

    await ada.press('Export');
    await ada.press('Forge');
    const [file] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Download')]);
    expect(readFileSync(await file.path(), 'utf8')).toBe(
      '[metadata]\nName=<b>Sparks</b>\n[Main]\n4 Shock\n1 Shivan Dragon\n55 Mountain\n[Sideboard]\n1 Shock\n',
    );
    await ada.press('Close');
    await ada.press('Share');
    const link = await ada.field('Link to this deck').inputValue();

    const ben = await visit(link, { input: 'touch' });
    await expectText(ben.front, /<b>Sparks<\/b>.*Deck 60.*Shock.*× 4.*Sideboard 1/);
    await ben.press('Keep this deck');
    await expectText(region(ben, 'Sideboard'), /^Sideboard 1 1 Shock/);
    await ben.page.goto(link.slice(0, -20));
    await expectText(ben.front, 'This link is damaged or cut short');
  });

  test('loses nothing to a second tab, a deletion, a newer form or a full store', async () => {
    const { url } = await testServer();
    const ada = await visit(`${url}/decks`);
    await ada.press(/^Stampede/);
    const other = new Player(await ada.page.context().newPage(), 'mouse');
    await other.page.goto(ada.page.url());
    await other.press('One more Forest');
    await ada.press('One more Forest');
    for (const tab of [ada, other]) await expectText(region(tab, 'Deck'), /^Deck 62/);
    await other.press('Duplicate');
    await ada.press('Delete');
    await expectText(region(ada, 'Your decks'), /^YOUR DECKS Stampede \(copy\)[^(]*\(copy\)[^(]*\(copy\)$/);
    await ada.press('Undo');
    await expectCount(region(ada, 'Your decks').getByRole('link', { name: /62 cards/ }), 2);

    const newer = '{"version":99}';
    await other.page.evaluate((text) => localStorage.setItem('manafold.deck.later', text), newer);
    await expectText(ada.front, 'saved by a newer version');
    // A second tab would be sent every byte of the filler.
    await other.page.close();
    await ada.page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler${size}`, 'a'.repeat(size));
        } catch {}
      }
    });
    await ada.press('Duplicate Stampede');
    await expectText(ada.page.getByRole('alert'), 'storage is full');
    await expectAccessible(ada);
    await ada.press('Delete Stampede');
    await ada.page.evaluate(() => {
      for (const key of Object.keys(localStorage)) if (key.startsWith('filler')) localStorage.removeItem(key);
    });
    await ada.press('Undo');
    await expectCount(ada.page.getByRole('alert'), 0);
    await ada.page.reload();
    await expectCount(region(ada, 'Your decks').getByRole('link'), 3);
    expect(await ada.page.evaluate(() => localStorage.getItem('manafold.deck.later'))).toBe(newer);
  });
});

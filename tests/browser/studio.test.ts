import { readFileSync } from 'node:fs';
import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { validateCard } from '../../src/language/validate.ts';
import { inChromium, visit } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { testServer } from '../support/test-server.ts';

const region = ({ page }: Player, name: string) => page.getByRole('region', { name, exact: true });
const preview = (player: Player) => region(player, 'Preview').and(player.page.locator('[aria-busy="false"]'));
const editor = ({ page }: Player) => page.getByRole('textbox', { name: 'Definition, as JSON' });
const expectValue = (player: Player, name: string, value: string | RegExp) =>
  expect.poll(() => player.field(name).first().inputValue()).toMatch(value);

async function studio(path = '/studio', options = {}) {
  const { url } = await testServer({ limits: { studioReviewMs: 60_000 } });
  return visit(url + path, options);
}

inChromium('the card studio', () => {
  test('takes a card typed by keyboard, mends its words, and keeps it over a reload', async () => {
    const ada = await studio('/', { input: 'keyboard' });
    await ada.press(ada.link('Design a card'));
    await expectText(preview(ada), /Lantern Shepherd.*Ready to play/);
    await ada.press('New card');
    await expectText(preview(ada), 'Unnamed');
    await expectCount(ada.page.locator('[aria-invalid="true"]'), 0);
    await ada.page.keyboard.insertText('Fen Heron');
    await ada.type('Mana cost', '1u');
    await ada.type('Type line', 'Creature - Glorp');
    await ada.type('Rules text', 'Flyng (It flies.)\nRaid - When ~ dies, draw a crad for each Glorp you control');
    await expect.poll(() => ada.page.locator('mark.fault').allInnerTexts()).toEqual(['Flyng', 'crad']);
    await expectText(ada.front, 'MalformedCard A creature or Vehicle needs "power".');
    expect(await ada.field('Power').getAttribute('aria-invalid')).toBe('true');
    expect(await ada.button('Download JSON').isDisabled()).toBe(true);
    await ada.button(/^Flying/).waitFor();
    await expectAccessible(ada);

    await ada.press(ada.button(/^Flying/).first());
    await expectCount(ada.page.locator('mark.fault'), 1);
    await ada.press(
      ada
        .button(/draw a card for each Glorp/)
        .and(ada.page.locator('[aria-disabled="false"]'))
        .first(),
    );
    await ada.type('Power', '1/');
    await ada.page.keyboard.insertText('2');
    await ada.page.reload();
    await expectValue(
      ada,
      'Rules text',
      'Flying (It flies.)\nRaid - When ~ dies, draw a card for each Glorp you control',
    );
    await expectText(region(ada, 'Generated text'), 'When this creature dies, draw a card for each Glorp you control.');
    await expectText(preview(ada), 'Ready to play');
    const download = ada.page.waitForEvent('download');
    await ada.press('Download JSON');
    const { definition } = validateCard(JSON.parse(readFileSync(await (await download).path(), 'utf8')));
    expect(definition).toMatchObject({ name: 'Fen Heron', cost: '{1}{U}', new_subtypes: ['Glorp'] });
  });

  test('edits the JSON with completion and violations, and loses nothing between the modes', async () => {
    const ada = await studio();
    const { keyboard } = ada.page;
    await ada.type('Rules text', 'Flying (My note.)\nJuggle thrice.');
    await ada.press('JSON');
    await expectText(ada.front, 'this holds only what could be read');
    await ada.press('Text');
    await expectValue(ada, 'Rules text', 'Juggle thrice.');
    await ada.press('JSON');

    await editor(ada).getByText('"abilities"').click();
    await keyboard.press('End');
    await keyboard.press('ArrowLeft');
    await keyboard.type(', "vigi');
    await ada.page.getByRole('option', { name: 'vigilance' }).click();
    await expectText(region(ada, 'Generated text'), 'Flying, vigilance');
    await keyboard.type(', "hsate"');
    await expectText(ada.page.locator('.cm-lintRange-error'), '"hsate"');
    await expectText(ada.front, 'UnknownValue $.abilities[2]');
    await expectAccessible(ada);
    await expectCount(ada.page.locator('style'), 0);
    await ada.press('"haste"');
    await expectCount(editor(ada).and(ada.page.locator(':focus')), 1);

    await ada.press('Text');
    await expectValue(ada, 'Rules text', /^Flying, vigilance, haste$/);
    await ada.press(/^Back to/);
    await expectValue(ada, 'Rules text', 'Flying (My note.)\nJuggle thrice.');
  });

  test('starts from a card of the gallery or of a search, on a phone, and gives it a second face', async () => {
    const ada = await studio('/cards?q=shock', { input: 'touch' });
    await ada.press(ada.link('Remix Shock in the studio'));
    await expectValue(ada, 'Rules text', '~ deals 2 damage to any target.');
    await ada.type('Name', 'Jolt');
    await expectText(region(ada, 'Generated text'), 'Jolt deals 2 damage to any target.');

    await ada.press('Start from a card');
    await ada.type('Search', 'llanowar elves');
    await ada.button('Start from Llanowar Elves').waitFor();
    await expectAccessible(ada);
    await ada.press('Start from Llanowar Elves');
    await expectValue(ada, 'Type line', 'Creature — Elf Druid');
    await ada.press(ada.page.getByText(/^Second face/));
    await ada.page.getByLabel('Layout').selectOption('adventure');
    const adventure = ada.page.getByRole('group', { name: 'Adventure or Omen', exact: true });
    const fields = { Name: 'Stroll', 'Mana cost': 'G', 'Type line': 'Sorcery - Adventure', 'Rules text': 'Scry 2' };
    for (const [label, text] of Object.entries(fields)) await adventure.getByLabel(label).fill(text);
    await expectText(preview(ada), /Stroll.*Scry 2\..*Ready to play/);
    await expectAccessible(ada);
    await ada.press('Back to “Jolt”');
    await expectValue(ada, 'Name', 'Jolt');
  });

  test('shows markup in every field as text', async () => {
    const ada = await studio();
    const markup = '<img src=x onerror=alert``>';
    await ada.type('Name', markup);
    await ada.type('Type line', 'Legendary Creature - <b>Elf</b>');
    await ada.type('Rules text', `When ~ dies, scry 1.\n${markup} <script>1</script>`);
    for (const field of ['Mana cost', 'Power', 'Toughness', 'Loyalty']) await ada.type(field, markup);
    await ada.press(ada.page.getByText(/^Second face/));
    await ada.type('New creature types that the text names', markup);
    await expectText(preview(ada), markup);
    await expectText(preview(ada), '<b>Elf</b>');
    const injected = ada.page.locator('main :is(img, b, script)');
    await expectCount(injected, 0);
    await ada.press('JSON');
    await expectText(editor(ada), markup);
    await editor(ada).fill(`{ "version": 1, "name": "A", "types": ["${markup}"], "${markup}": 1 }`);
    await expectText(ada.front, /UnknownField.*<img src=x/);
    await expectCount(injected, 0);
  });

  test('never shows an earlier reply over a later one, nor offers an earlier card', async () => {
    const ada = await studio();
    await expectText(preview(ada), 'Ready to play');
    const held = new Promise<Route>((resolve) => ada.page.route('**/api/studio/review', resolve, { times: 1 }));
    await ada.type('Name', 'Earlier');
    const route = await held;
    const response = await route.fetch();
    expect(await ada.button('Download JSON').isDisabled()).toBe(true);
    await ada.type('Name', 'Later');
    await expectText(preview(ada), 'Later');
    await route.fulfill({ response });
    await ada.page.evaluate(() => fetch('/healthz'));
    await expectText(preview(ada), /Later.*Ready to play/);
  });
});

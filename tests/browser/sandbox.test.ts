import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/catalog/package-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { inChromium, type Visit, visit } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { Client } from '../support/protocol-client.ts';
import { objectNamed } from '../support/staged-table.ts';
import { testServer } from '../support/test-server.ts';

const MAIN = packagePath('dist/cli/main.js');
const HEALING = 'When ~ enters, you gain 2 life for each creature you control.';

async function tryOut(ada: Player, name: string, text: string) {
  await ada.type('Name', name);
  await ada.type('Rules text', text);
  await ada.press('Try it now');
  await ada.asked();
}

async function atStudio(options?: Visit) {
  const { url } = await testServer({ limits: { gameSteps: 400 } });
  return visit(`${url}/studio`, options);
}

async function add(ada: Player, zone: string, search: string) {
  await ada.press('Sandbox');
  await ada.front.getByLabel('Zone').selectOption(zone);
  await ada.type('Or any other card', search);
  await ada.press(new RegExp(`^Add ${search} .+`));
}

inChromium('the sandbox', () => {
  test('plays a typed card, takes changes, saves a scenario for the terminal, and leads back to the draft', async () => {
    const name = '<b>Dawn</b> Healer';
    const ada = await atStudio();
    await tryOut(ada, name, HEALING);
    await ada.pick(name);
    await expect.poll(() => ada.life('Player')).toBe(28);
    await expectText(ada.log, `You cast ${name}`);

    await ada.press('Sandbox');
    await expectAccessible(ada);
    await ada.type('Life: Briar', '7');
    await ada.press('Set life: Briar');
    await expectText(ada.log, "You set Briar's life total to 7.");
    await add(ada, 'Hand', 'Murder');
    await expectCount(ada.card('Murder'), 1);
    await ada.press('Undo');
    await expectCount(ada.card('Murder'), 0);

    const home = scratchFolder({});
    const file = join(home, 'saved.yaml');
    await ada.press('Sandbox');
    const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Save as a scenario')]);
    await download.saveAs(file);
    const env = { ...process.env, MANAFOLD_HOME: home };
    const run = spawnSync(process.execPath, [MAIN, 'scenario', 'run', file], { env, encoding: 'utf8' });
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('1 passed, 0 failed') });
    const opened = spawn(process.execPath, [MAIN, 'scenario', 'open', file, '--port', '0', '--no-browser', '--json'], {
      env,
    });
    onTestFinished(() => void opened.kill());
    const { url, table, link } = JSON.parse(String(await once(opened.stdout, 'data')));
    const client = await Client.enter(url, table, link.split('#seat=')[1]);
    expect(objectNamed(client, name)).toMatchObject({ zone: 'battlefield', isCustom: true });
    expect(client.game.view.players.map(({ life }) => life)).toEqual([28, 7]);

    await ada.press('Sandbox');
    await ada.press('Start again');
    await expect.poll(() => ada.life('Briar')).toBe(20);
    await ada.press('Sandbox');
    await ada.press(ada.link('Back to the studio'));
    expect([await ada.field('Name').inputValue(), await ada.field('Rules text').inputValue()]).toEqual([name, HEALING]);
  });

  test("asks for no picture of a card that has a real card's name", async () => {
    const ada = await atStudio({ expected: /^Asked outside/ });
    const asked: string[] = [];
    await ada.page.route('https://api.scryfall.com/**', (route) => {
      asked.push(...(route.request().postDataJSON()?.identifiers ?? []).map(({ name }) => name));
      return route.fulfill({ json: { data: [] }, headers: { 'access-control-allow-origin': '*' } });
    });
    await tryOut(ada, 'Shock', HEALING);
    await ada.press('Menu');
    await ada.press(ada.front.getByRole('checkbox'));
    await ada.press('Close');
    expect(await ada.read(ada.card('Shock'))).toContain('you gain 2 life for each creature');
    await ada.press('Close');
    await add(ada, 'Hand', 'Murder');
    await ada.read(ada.card('Murder'));
    await expect.poll(() => asked).toEqual(['Murder']);
  });

  test('lets a loop run, on a phone, and says why the game was stopped', async () => {
    const ada = await atStudio({ input: 'touch' });
    await tryOut(
      ada,
      'Fountain',
      'When ~ enters, you gain 1 life.\nWhenever you gain life, target player gains 1 life.',
    );
    await ada.pick('Fountain');
    await expect
      .poll(
        async () => {
          await ada.asked();
          if (await ada.button('Let it run').isVisible()) return true;
          await ada.pick('Player');
          return false;
        },
        { interval: 0, timeout: 60_000 },
      )
      .toBe(true);
    await ada.press('Let it run');
    await expectText(ada.dialog('Game stopped'), 'too much happened in one turn, most likely in a loop');
    await expectAccessible(ada);
    await ada.press('Start again');
    await expect.poll(() => ada.life('Player')).toBe(20);
  });
});

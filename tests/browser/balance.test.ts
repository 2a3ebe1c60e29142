import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inChromium, visit } from '../support/browser.ts';
import { beast, runaway, setOf } from '../support/custom-sets.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { Owner } from '../support/set-client.ts';
import { testServer } from '../support/test-server.ts';

const MARKUP = '=<b>Boar</b>';
const region = ({ page }: Player, name: string) => page.getByRole('region', { name, exact: true });

inChromium("a set's balance report", () => {
  test('is run from its page on a phone, sorted and downloaded, with names as text', async () => {
    const { url } = await testServer({ limits: { labGames: 32, labNiceness: 0 } });
    const set = setOf(beast(MARKUP, 9, '{G}'), beast('Lion', 8, '{W}'), beast('Odd', 9, '{C}'));
    const owner = await Owner.of(url, { ...set, name: '<i>Wild</i>' });
    const ada = await visit(`${url}/sets/${owner.id}`, { input: 'touch' });
    await ada.press(ada.link('Balance report'));
    await ada.button('Run the report').waitFor();
    await expectAccessible(ada);
    await ada.press('Run the report');
    await expectText(ada.page.getByRole('status'), 'Finished: 32 games from 2 drafts.');
    await expectText(ada.page.getByRole('main'), /<i>Wild<\/i>.*These numbers describe bot play/);
    await expectText(ada.page.getByRole('list', { name: 'Never made a deck' }), /^Odd \d+ opened$/);
    await expectCount(region(ada, 'Colors').getByRole('rowheader'), 5);
    const first = region(ada, 'Cards').getByRole('rowheader').first();
    await ada.press('Card');
    await expectText(first, MARKUP);
    await ada.press('Card');
    await expectText(first, /^Odd/);
    await ada.type('Name or rarity', 'lio');
    await expectText(first, /^Lion/);
    await expectAccessible(ada);
    const [file] = await Promise.all([ada.page.waitForEvent('download'), ada.press(ada.link('Cards (CSV)'))]);
    expect(readFileSync(await file.path(), 'utf8')).toContain(`"'<i>Wild</i>","'${MARKUP}","common","G","cast",`);

    await owner.change({ type: 'put', rarity: 'common', definition: beast('Newcomer') });
    await ada.page.reload();
    await expectText(ada.page.getByRole('main'), 'The set has changed since this report began.');
    await ada.press(ada.link('Run another'));
    await expectCount(ada.link(/^<i>Wild<\/i>, 2 drafts/), 1);
  });

  test('shows progress, names a runaway card, and stops with what it has', async () => {
    const { url } = await testServer({ limits: { labNiceness: 0 } });
    const owner = await Owner.of(url, setOf(runaway('Loop')));
    const ada = await visit(`${url}/sets/${owner.id}/balance`);
    await ada.front.getByRole('combobox', { name: 'Drafts' }).selectOption('200');
    await ada.press('Run the report');
    await expectText(region(ada, 'Games without a result'), /limit on steps\. Likely culprit in \d+ games?: Loop/);
    await ada.page.getByRole('progressbar', { name: 'Games played' }).waitFor();
    await ada.press('Stop');
    await expectText(ada.page.getByRole('status'), /^Stopped after [1-9][\d,]* of 3,200 games\.$/);
    await expectAccessible(ada);
  });
});

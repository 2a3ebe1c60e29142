// A page that was held up, as a tab on a busy phone is, gets all that it missed at once.
import { expect, test } from 'vitest';
import { inChromium } from '../support/browser.ts';
import { expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { eager } from '../support/protocol-client.ts';
import { setTable } from '../support/set-table.ts';

/** An open alert stops the page's scripts, while its socket goes on receiving. Gives the draws from then on. */
async function holdUp({ page }: Player, meanwhile: () => Promise<unknown>) {
  const draws = await page.evaluateHandle(() => {
    const counter = { count: 0 };
    new MutationObserver(() => counter.count++).observe(document.body, { subtree: true, childList: true });
    return counter;
  });
  const [opened, closed] = [page.waitForEvent('dialog'), page.evaluate(() => alert())];
  const dialog = await opened;
  await meanwhile().finally(() => dialog.dismiss());
  await closed;
  return () => draws.evaluate(({ count }) => count);
}

inChromium('a page that falls behind', () => {
  test('catches up with 300 lines of chat, in far fewer draws', async () => {
    const table = await setTable([{}, {}], { server: { limits: { chatBurst: 300 } } });
    const [ada, ben] = [await table.connect(0), await table.sit(1)];
    await expectText(ben.prompt, 'Waiting for Ada');

    const draws = await holdUp(ben, async () => {
      for (let line = 1; line <= 300; line++) await ada.must({ type: 'chat', text: `Line ${line}` });
    });

    await expectText(ben.page.getByRole('log', { name: 'Chat' }), /Line 299 Ada Line 300$/);
    expect(await draws()).toBeLessThan(100);
  });

  test('catches up with the moves of 30 spells, and loses no line of the log', async () => {
    const table = await setTable([{ battlefield: ['31 Mountain'], hand: ['31 Shock'] }, { life: 100 }]);
    const [ada, watcher] = [await table.connect(0), await table.watch()];
    await expectCount(watcher.card('Mountain'), 1);
    const shockBen = (decision, view) =>
      decision.kind === 'select' ? { kind: 'select', picks: [[1]] } : eager(decision, view);

    await holdUp(watcher, () => ada.play(shockBen, ({ view }) => view.players[1].life === 40));

    await expect.poll(() => watcher.life('Ben')).toBe(40);
    await expectCount(watcher.log.locator('p', { hasText: 'Ada casts Shock' }), 30);
  });
});

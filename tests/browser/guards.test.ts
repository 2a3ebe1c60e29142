// Every browser test fails on a breach of the content policy. These go to each page, and meet each limit.
import { expect, test } from 'vitest';
import { inChromium, visit } from '../support/browser.ts';
import { hostEvent, sealed } from '../support/event-client.ts';
import { expectText } from '../support/page-checks.ts';
import { host, newTable, PERSON, post, testServer } from '../support/test-server.ts';

inChromium('the content policy', () => {
  test("is kept by every page and the studio's editor, and stops what is injected", async () => {
    const { url } = await testServer({ limits: { studioReviewMs: 60_000 } });
    const ada = await visit(url, { expected: /./ });
    const { page } = ada;
    const complaints: string[] = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('pageerror', ({ message }) => complaints.push(message));
    await page.reload();
    await ada.press('Play a bot');
    await ada.asked();
    for (const path of ['lobby', 'new', 'cards', 'sets', 'decks', 'limited', 'lab', 'studio']) {
      await page.goto(`${url}/${path}`);
      await page.getByRole('heading', { level: 1 }).waitFor();
    }
    await ada.press('JSON');
    const height = await page.locator('.cm-content').evaluate((editor) => getComputedStyle(editor).minHeight);
    expect([height, complaints]).toEqual(['340px', []]);

    const injected = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement('style'), { textContent: 'body { order: 7 }' }));
      document.body.setAttribute('style', 'order: 7');
      try {
        document.body.insertAdjacentHTML('beforeend', '<b id="injected"></b>');
      } catch {}
      return [getComputedStyle(document.body).order, document.querySelector('#injected')];
    });
    expect(injected).toEqual(['0', null]);
    await expect.poll(() => complaints.join()).toMatch(/style-src-elem.*style-src-attr.*require-trusted-types-for/s);
  });
});

inChromium('a limit', () => {
  test('is named on the page that meets it, with what can be done', async () => {
    const limits = { tablesPerClient: 1, eventsPerClient: 1, setsPerClient: 1, socketsPerClient: 2 };
    const { url } = await testServer({ limits });
    const { table, client } = await host(url, newTable([PERSON], { access: 'open' }));
    await hostEvent(url, sealed(2));
    await post(`${url}/api/sets`, { name: 'Mine' });
    const ada = await visit(url, { expected: /status of 429/ });
    const alert = ada.page.getByRole('alert');

    await ada.press('Play a bot');
    await expectText(alert, /1 unfinished table.*Finish or concede.*tablesPerClient/);
    await ada.press(ada.link('Draft'));
    await ada.page.getByRole('combobox', { name: 'Set' }).selectOption('Core Set 2019');
    await ada.press('Draft against seven bots');
    await expectText(alert, /1 unfinished event.*eventsPerClient/);
    await ada.page.goto(`${url}/sets`);
    await ada.press('New set');
    await ada.type('Name', 'Another');
    await ada.press('Make the set');
    await expectText(alert, /Delete one.*setsPerClient/);

    await ada.page.goto(`${url}/t/${table}`);
    await expectText(alert, /Close a tab.*socketsPerClient/);
    await client.close();
    await expectText(ada.page.getByRole('main'), 'Ada');
  });
});

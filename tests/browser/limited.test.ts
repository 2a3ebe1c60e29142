// Drafts and sealed events through the page.
import { expect, it } from 'vitest';
import { inChromium, visit } from '../support/browser.ts';
import { isFacing } from '../support/draft-page.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import type { Player } from '../support/page-player.ts';
import { testServer } from '../support/test-server.ts';

function region({ page }: Player, name: string) {
  return page.getByRole('region', { name, exact: true });
}

function cardsIn(player: Player, name: string) {
  return region(player, name).locator('[data-card]');
}

function namesIn(player: Player, name: string) {
  return cardsIn(player, name).evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card')));
}

function heading({ page }: Player, name: string | RegExp) {
  return page.getByRole('heading', { name });
}

inChromium('Limited', () => {
  it('goes from a draft, left and found again, through deck building into its first game, and back to the standings', async () => {
    const { url } = await testServer();
    const ada = await visit(url);
    const { page } = ada;
    await ada.press(ada.link('Draft'));
    await ada.page.getByRole('combobox', { name: 'Set' }).selectOption('Core Set 2019');
    await ada.press('Draft against seven bots');

    await expectCount(cardsIn(ada, 'Pack'), 15);
    const [, second] = await namesIn(ada, 'Pack');
    await ada.press(cardsIn(ada, 'Pack').nth(1));
    await ada.press(`Take ${second}`);
    await expectCount(cardsIn(ada, 'Pack'), 14);
    const pack = await namesIn(ada, 'Pack');
    await page.goto(url);
    await ada.press(ada.link('Core Set 2019 draft'));
    await heading(ada, 'Pack 1, pick 2').waitFor();
    expect(await namesIn(ada, 'Pack')).toEqual(pack);
    expect(await namesIn(ada, 'Your picks')).toEqual([second]);
    await expectAccessible(ada);

    // From here on by keyboard: each new pack takes the focus.
    await cardsIn(ada, 'Pack').first().focus();
    await page.keyboard.press('ArrowRight');
    for (let pick = 1; pick < 45; pick++) {
      await page.waitForFunction(isFacing, `Pack ${Math.floor(pick / 15) + 1}, pick ${(pick % 15) + 1} passing`);
      await page.keyboard.press('Enter');
      await page.keyboard.press('Enter');
    }

    await expectText(region(ada, 'Sideboard'), /Sideboard 4\d cards/);
    expect(await namesIn(ada, 'Sideboard')).toContain(pack[1]);
    await ada.press('Suggest a deck');
    await expectText(region(ada, 'Deck'), 'Deck 40 cards');
    await ada.press(cardsIn(ada, 'Deck').first());
    await ada.button('Add 1 more card').waitFor();
    await ada.press('More: Forest');
    await expectAccessible(ada);
    const deck = await namesIn(ada, 'Deck');
    await ada.press('Ready for round 1');

    await heading(ada, 'You play Briar').waitFor();
    expect(await namesIn(ada, 'Your deck')).toEqual(deck);
    await ada.press(ada.link('Go to the match'));
    expect(await ada.play({ untilTurn: 3 })).toBeNull();
    const hand = await ada.labelsIn(ada.hand);
    expect(hand.length).toBeGreaterThan(0);
    expect(hand.filter((label) => !deck.some((name) => label.includes(name)))).toEqual([]);

    for (const button of ['Menu', 'Concede', 'Concede']) await ada.press(button);
    await ada.dialog('Defeat').waitFor();
    await ada.press(ada.link('Back to the event'));
    await heading(ada, 'You lost to Briar').waitFor();
  });

  it('seats a friend on a phone by link, and shows both their match and the final standings', async () => {
    const { url } = await testServer();
    const ada = await visit(`${url}/limited`);
    await ada.type('Your name', '<b>Ada</b>');
    await ada.page.getByRole('combobox', { name: 'Seats' }).selectOption('2');
    await ada.page.getByRole('combobox', { name: 'Set' }).selectOption('Foundations');
    await ada.press('Sealed with friends');
    const ben = await visit(await ada.field('Link to take a seat').inputValue(), { input: 'touch' });
    await heading(ben, "Join <b>Ada</b>'s Foundations sealed").waitFor();
    await ben.type('Your name', 'Ben');
    await ben.press('Take a seat');
    await ada.button('Start').waitFor();
    await ada.press('Close the event');
    await ada.button('Yes, close it for everyone').waitFor();
    await ada.press('Start');

    const [first] = await cardsIn(ben, 'Sideboard')
      .first()
      .waitFor()
      .then(() => namesIn(ben, 'Sideboard'));
    await ben.press(cardsIn(ben, 'Sideboard').first());
    await cardsIn(ben, 'Sideboard').last().scrollIntoViewIfNeeded();
    await ben.press('Suggest a deck');
    await expectText(region(ben, 'Deck'), 'Deck 40 cards');
    expect((await region(ben, 'Deck').boundingBox()).y).toBeGreaterThanOrEqual(0);
    await ben.press('Undo suggestion');
    await expect.poll(() => namesIn(ben, 'Deck')).toEqual([first]);
    for (const player of [ben, ada]) await player.press('Suggest a deck');
    await ben.press('Ready for round 1');
    await expectText(ada.front, 'everyone else is ready');
    await expect.poll(() => ada.page.title()).toMatch(/^Waiting for you/);
    await ada.press('Ready for round 1');
    await heading(ben, 'You play <b>Ada</b>').waitFor();
    await expect.poll(() => ben.page.title()).toMatch(/^Your match/);
    await ben.press(ben.link('Go to the match'));

    await ada.press('Players');
    await ada.press('Drop out');
    await ada.press('Yes, drop out');
    await heading(ada, 'Ben wins').waitFor();
    await ben.press(ben.link('Back to the event'));
    await heading(ben, 'You win the event').waitFor();
    await expectText(ben.page.getByRole('row').nth(1), '1 Ben you 3 1–0–0');
    await expectAccessible(ben);

    await ada.press('Keep this deck');
    await ada.press(ada.link('your decks'));
    await expectText(ada.front, /Legal in Limited/);
  });
});

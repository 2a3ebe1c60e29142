import { expect, test } from 'vitest';
import { inChromium, visit } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import { setTable } from '../support/set-table.ts';
import { testServer } from '../support/test-server.ts';

const GORECLAW = 'Goreclaw, Terror of Qal Sisma';
const BEAR = `Commander\n1 ${GORECLAW}\n\nDeck\n99 Forest`;
const SIDEBOARDED = '10 Mountain\n\nSideboard\n4 Lava Axe';

inChromium('formats', () => {
  test('a four-seat Commander game is set up, played to its end and replayed', async () => {
    const ada = await visit((await testServer()).url, { expected: /status of 400/ });
    await ada.press(ada.link('Commander'));
    await ada.introduce('Ada', '40 Forest');
    await ada.press('Start the game');
    await expectText(ada.page.getByRole('alert'), /this one has 40.*no commander/);
    await ada.introduce('Ada', BEAR);
    await ada.press('Start the game');

    await ada.play({ untilTurn: 1 });
    expect(await ada.life('Ada')).toBe(40);
    await expectCount(ada.page.getByRole('list', { name: 'Command zone' }), 3);
    expect(await ada.labelOf(GORECLAW, ada.hand)).toContain('commander, in the command zone');
    // Once Ada is out, the rest of the bots' game is a single wait.
    ada.page.setDefaultTimeout(100_000);
    expect(await ada.play()).toMatch(/^(Victory|Defeat)$/);
    await expectCount(ada.dialog().getByRole('listitem').filter({ hasText: ' won' }), 1);
    await ada.press('See the table');
    expect(await ada.read(ada.card('Ada'))).toContain(`Commander: ${GORECLAW}. Its tax is`);
    for (const button of ['Close', 'See the result']) await ada.press(button);

    await ada.press(ada.link('Watch the replay'));
    await expectCount(ada.page.getByRole('list', { name: 'Command zone' }), 4);
    await expectText(ada.page.getByLabel('Players and turn'), 'Ada');
  });

  test('a commander shows its tax and its damage, is cast in one click, and is sent home by choice', async () => {
    const leader = { card: GORECLAW, commander: { casts: 1 } };
    const rival = { card: 'Isareth the Awakener', commander: { damage: [17] } };
    const table = await setTable([
      { battlefield: ['6 Forest', '3 Swamp'], hand: ['Murder'], command: [leader] },
      { battlefield: [rival] },
    ]);
    const ada = await table.sit(0);
    await ada.asked();
    expect(await ada.labelOf(GORECLAW)).toContain('costs 2 more');
    expect(await ada.labelOf('Ada')).toContain("17 of 21 commander damage from Ben's Isareth");
    await expectAccessible(ada);

    await ada.pick(GORECLAW);
    await expect
      .poll(() => ada.labelsIn(ada.side('Ada')))
      .toContainEqual(expect.stringMatching(/^Goreclaw.*commander/));
    await ada.pick('Murder', ada.card(GORECLAW, ada.side('Ada')));
    await expectText(ada.dialog(), `Put ${GORECLAW} into the command zone?`);
    await ada.press('To the command zone');
    await expect.poll(() => ada.labelOf(GORECLAW, ada.hand)).toContain('costs 4 more');
    await ada.asked();
    expect(await ada.read(ada.card(GORECLAW, ada.hand))).toMatch(/Why not now\?.*mana/i);
  });

  test("on a phone, a commander that waits leaves an opponent's lands in sight, however full their side is", async () => {
    const creatures = ['Llanowar Elves', 'Bristling Boar', 'Centaur Courser', 'Giant Spider', 'Colossal Dreadmaw'];
    const rival = (count: number, lands = ['2 Forest', 'Plains', 'Island']) => ({
      battlefield: [...lands, ...creatures.slice(0, count)],
      command: [{ card: GORECLAW, commander: {} }],
    });
    const ada = await (
      await setTable([{}, rival(0, ['Submerged Boneyard', 'Plains', 'Island', 'Forest']), rival(2), rival(5)])
    ).sit(0, { input: 'touch' });
    await ada.asked();
    const isInSight = async (player: string, list: string) => {
      const side = await ada.side(player).boundingBox();
      const tile = await ada.side(player).getByRole('list', { name: list }).getByRole('listitem').first().boundingBox();
      return tile.x >= side.x && tile.x + tile.width <= side.x + side.width;
    };
    for (const player of ['Ben', 'Cy', 'Di']) await expect.poll(() => isInSight(player, 'Lands')).toBe(true);
    expect(await isInSight('Ben', 'Command zone')).toBe(true);
  });

  test('a best of three goes through sideboarding and a reload into game two', async () => {
    const ada = await visit((await testServer()).url);
    const concede = async (what: string) => {
      await ada.press('See the table');
      for (const button of ['Menu', `Concede the ${what}`, 'Concede']) await ada.press(button);
    };
    await ada.press(ada.link('Best of three'));
    await ada.introduce('Ada', SIDEBOARDED);
    await ada.press('Create the table');
    await expectText(ada.front, /casual · best of three/i);
    await ada.press('Seat a bot');
    await concede('game');
    await expectText(ada.dialog('Defeat'), 'Briar leads 1–0.');
    await expectCount(ada.link(/replay/i), 0);

    await ada.press('On to game 2');
    const inDeck = ada.page.getByRole('region', { name: /^Deck/ });
    const aside = ada.page.getByRole('region', { name: /^Sideboard/ });
    for (let count = 0; count < 4; count++) await ada.press(inDeck.getByRole('button', { name: /Mountain/ }).first());
    await expectText(ada.front, 'The deck needs at least 10 cards, and has 6.');
    expect(await ada.button('Ready').getAttribute('aria-disabled')).toBe('true');
    for (let count = 0; count < 4; count++) await ada.press(aside.getByRole('button', { name: /Lava Axe/ }).first());
    await ada.press(ada.field('I draw first'));
    await ada.page.reload();
    await expectText(inDeck, /10 cards.*other spells 4/);
    await expectAccessible(ada);
    await ada.press('Ready');

    await expectText(ada.dialog('Take a mulligan?'), /Briar plays first.*Lava Axe/);
    await concede('match');
    await expectText(ada.dialog('Match lost'), 'Briar wins the match 2–0.');
    await expectCount(ada.link(/^Replay game/), 2);
  });
});

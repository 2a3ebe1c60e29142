// Each dialog is also held against axe here, while it is open anyway.
import { expect, test } from 'vitest';
import { inChromium, visit } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import { adaWith, setTable } from '../support/set-table.ts';
import { testServer } from '../support/test-server.ts';

inChromium('casting', () => {
  test('can be cancelled while it asks for a target, and one press on a target completes it', async () => {
    const ada = await adaWith({ battlefield: ['Mountain'], hand: ['Shock'] }, { battlefield: ['Walking Corpse'] });
    await ada.pick('Shock');
    await expectText(ada.prompt, 'Choose a target for Shock');
    expect(await ada.labelOf('Mountain')).not.toMatch('can be chosen');
    await expectAccessible(ada);
    await ada.press('Cancel');
    await expectCount(ada.card('Shock', ada.hand), 1);
    expect(await ada.labelOf('Mountain')).not.toMatch('tapped');

    await ada.pick('Shock', 'Walking Corpse');
    await expectCount(ada.button('Ben: graveyard, 1'), 1);
    expect(await ada.labelOf('Mountain')).toMatch('tapped');
  });

  test('asks for two groups of targets in turn, and can go back to the first', async () => {
    const ada = await adaWith(
      { battlefield: ['2 Forest', 'Centaur Courser', 'Onakke Ogre'], hand: ['Rabid Bite'] },
      { battlefield: ['Colossal Dreadmaw', 'Walking Corpse'] },
    );
    await ada.pick('Rabid Bite', 'Centaur Courser');
    await expectText(ada.prompt, '(2 of 2)');
    await ada.press('Back');
    await ada.pick('Onakke Ogre', 'Colossal Dreadmaw');
    await expect.poll(() => ada.labelOf('Colossal Dreadmaw')).toMatch('4 damage');
  });

  test('shows the cards of a graveyard when the target is among them', async () => {
    const ada = await adaWith({ battlefield: ['3 Forest'], hand: ['Recollect'], graveyard: ['Shock', 'Divination'] });
    await ada.pick('Recollect');
    await ada.dialog('Choose a target for Recollect').waitFor();
    await expectAccessible(ada);
    await ada.press('See the table');
    await ada.press('Back to the question');
    await ada.pick('Divination');
    await expectCount(ada.card('Divination', ada.hand), 1);
  });

  test('offers the modes in words', async () => {
    const ada = await adaWith(
      { battlefield: ['5 Plains'], hand: ['Cleansing Nova'] },
      { battlefield: ['Walking Corpse', 'Manalith'] },
    );
    await ada.pick('Cleansing Nova');
    await ada.dialog('Choose a mode').waitFor();
    await expectAccessible(ada);
    await ada.press(/Destroy all artifacts/);
    await expect.poll(() => ada.labelsIn(ada.side('Ben'))).toEqual(['Walking Corpse, 2/2']);
  });

  test('offers X up to what can be paid', async () => {
    const ada = await adaWith({ battlefield: ['5 Mountain'], hand: ['Banefire'] });
    await ada.pick('Banefire');
    await expectText(ada.dialog('Choose X'), 'From 0 to 4');
    await expectAccessible(ada);
    await ada.press('Less: X');
    await ada.press('X is 3');
    await ada.pick('Ben');
    await expect.poll(() => ada.life('Ben')).toBe(17);
  });
});

inChromium('combat', () => {
  test('attackers are declared a pile at once, one by one, or all together', async () => {
    const ada = await adaWith({ battlefield: ['3 Walking Corpse', 'Centaur Courser', 'Onakke Ogre'] });
    await ada.press('Pass to attackers');
    await ada.press('All 3: Walking Corpse');
    await expectCount(ada.button('Attack with 3'), 1);
    await ada.pick('Centaur Courser');
    await expectCount(ada.button('Attack with 4'), 1);
    await expectAccessible(ada);
    await ada.press('Attack with all');
    await ada.press('Attack with 5');
    await expect.poll(() => ada.life('Ben')).toBe(7);
  });

  test('each attacker goes for the player or planeswalker that was aimed at', async () => {
    const table = await setTable([
      { battlefield: ['Walking Corpse', 'Centaur Courser', 'Onakke Ogre'] },
      {},
      { battlefield: ['Vivien Reid'] },
    ]);
    const ada = await table.sit(0);
    await ada.press('Pass to attackers');
    await ada.pick('Ben', 'Walking Corpse', 'Cy', 'Centaur Courser', 'Vivien Reid', 'Onakke Ogre');
    await expectAccessible(ada);
    await ada.press('Attack with 3');
    await expect.poll(() => ada.life('Ben')).toBe(18);
    expect(await ada.life('Cy')).toBe(17);
    expect(await ada.labelOf('Vivien Reid')).toMatch('loyalty 1');
  });

  test('one blocker against menace is refused with the reason, and the attacker divides its damage between two', async () => {
    const table = await setTable([
      { battlefield: ['Boggart Brute', 'Onakke Ogre'] },
      { battlefield: ['Walking Corpse', 'Centaur Courser'] },
    ]);
    const [ada, ben] = [await table.sit(0), await table.sit(1)];
    await ada.press('Pass to attackers');
    await ada.press('Attack with all');
    await ada.press('Attack with 2');

    await ben.pick('Walking Corpse', 'Boggart Brute');
    await ben.press('Block with 1');
    await expectText(ben.page.getByRole('alert'), 'cannot be blocked by fewer than 2 creatures');
    await expectAccessible(ben);
    await ben.pick('Centaur Courser', 'Boggart Brute');
    await ben.press('Block with 2');

    await ada.dialog('Assign 3 combat damage from Boggart Brute').waitFor();
    await expectAccessible(ada);
    await ada.type('Walking Corpse', '0');
    await ada.type('Centaur Courser', '2');
    await expectText(ada.dialog(), '1 left to assign');
    expect(await ada.button('Assign').isDisabled()).toBe(true);
    await ada.press('More: Centaur Courser');
    await ada.press('Assign');
    await expect.poll(() => ada.labelsIn(ada.side('Ben'))).toEqual(['Walking Corpse, 2/2']);
    expect(await ada.life('Ben')).toBe(16);
  });
});

inChromium('a question', () => {
  test('about the order of triggers is answered by moving them, and the first resolves first', async () => {
    const ada = await adaWith({ battlefield: ["Ajani's Welcome", '3 Island'], hand: ['Aviation Pioneer'] });
    await ada.pick('Aviation Pioneer');
    const items = ada.dialog('Order your triggered abilities').getByRole('listitem');
    await expectCount(items, 2);
    await expectAccessible(ada);
    const wasLifeFirst = /Welcome/.test(await items.first().innerText());
    await ada.press(items.last().getByRole('button', { name: /^Move up/ }));
    await ada.press('Use this order');
    await expect.poll(() => ada.life('Ada')).toBe(22);
    const log = await ada.log.innerText();
    expect(log.search(/gain 1 life/) < log.search(/Thopter/)).toBe(!wasLifeFirst);
  });

  test('about a search shows what can be found, with no more copies than can be taken', async () => {
    const ada = await adaWith({
      battlefield: ['4 Forest'],
      hand: ['Scapeshift'],
      library: ['Shock', '3 Island', 'Swamp', 'Divination'],
    });
    await ada.pick('Scapeshift', 'Forest');
    await ada.press('Choose 1');
    await ada.dialog(/search your library/i).waitFor();
    expect(await ada.labelsIn(ada.dialog())).toEqual(
      [/^Island.*3 in the library/, /^Swamp/].map((name) => expect.stringMatching(name)),
    );
    await expectAccessible(ada);
    await ada.pick('Swamp');
    await ada.press('Take 1');
    await expectCount(ada.card('Swamp', ada.side('Ada')), 1);
  });

  test('about scrying says where each card goes, and the library remembers', async () => {
    const ada = await adaWith({
      battlefield: ['2 Island'],
      hand: ['Omenspeaker'],
      library: ['Shock', 'Divination', '5 Island'],
    });
    await ada.pick('Omenspeaker', 'Shock');
    expect(await ada.labelOf('Shock')).toMatch('Goes to the bottom');
    await expectAccessible(ada);
    await ada.press('Put 1 on the bottom');
    await expectCount(ada.dialog(), 0);
    await ada.press('Ada: library, 7');
    await expectText(ada.dialog(), /Divination.*On top.*Shock.*On the bottom.*5 cards are hidden/);
  });

  test('about a name has a search, and one about a colour has five buttons', async () => {
    const ada = await adaWith({ battlefield: ['3 Mountain'], hand: ['Alpine Moon', 'Diamond Mare'] });
    await ada.pick('Alpine Moon');
    await ada.dialog('Name a card').waitFor();
    await expectAccessible(ada);
    await ada.page.keyboard.type('reliq');
    await expectText(ada.dialog().getByRole('listitem'), /^Reliquary Tower$/);
    await ada.press('Reliquary Tower');
    await expect.poll(() => ada.labelOf('Alpine Moon', ada.side('Ada'))).toMatch('chosen: Reliquary Tower');

    await ada.pick('Diamond Mare');
    await expectCount(ada.dialog('Choose a color').getByRole('listitem'), 5);
    await ada.press(/green/i);
    await expect.poll(() => ada.labelOf('Diamond Mare', ada.side('Ada'))).toMatch('chosen: green');
  });

  test('with "always answer this way" is not asked again, until the answer is forgotten', async () => {
    const ada = await adaWith({ battlefield: ['Mentor of the Meek', '6 Plains'], hand: ['3 Rustwing Falcon'] });
    await ada.pick('Rustwing Falcon');
    await ada.press(ada.field('Always answer this way'));
    await ada.press('Yes');
    await expectCount(ada.button('Ada: library, 19'), 1);
    await ada.pick('Rustwing Falcon');
    await expectCount(ada.button('Ada: library, 18'), 1);

    await ada.press('Stops');
    await expectText(ada.dialog(), /Remembered answers.*Mentor of the Meek/i);
    await expectAccessible(ada);
    await ada.press('Ask me again');
    await ada.press('Close');
    await ada.pick('Rustwing Falcon');
    await ada.press('No');
    await expectText(ada.prompt, 'Your first main phase');
    expect(await ada.button('Ada: library, 18').count()).toBe(1);
  });

  test('about a mulligan deals seven again, and the chosen card goes to the bottom', async () => {
    const ada = await visit((await testServer()).url);
    await ada.press('Play a bot');
    await ada.dialog('Take a mulligan?').waitFor();
    await expectAccessible(ada);
    await ada.press('Mulligan');
    const chosen = ada.dialog('Put a card on the bottom').locator('[data-mark]').first();
    const [name] = (await chosen.getAttribute('aria-label')).split(',');
    await ada.pick(chosen);
    await ada.press('Put 1 on the bottom');
    await ada.dialog('Take another mulligan?').waitFor();
    expect(await ada.labelsIn(ada.hand)).toHaveLength(6);
    await ada.press('Keep');
    await expectCount(ada.dialog(), 0);
    await ada.press(/^Player: library/);
    await expectText(ada.dialog(), new RegExp(`${name}.*On the bottom`));
  });
});

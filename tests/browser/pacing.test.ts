import { expect, test } from 'vitest';
import { inChromium } from '../support/browser.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import { adaWith, setTable } from '../support/set-table.ts';

const WITH_SHOCKS = { battlefield: ['2 Mountain'], hand: ['2 Shock'] };

/** The box follows the server, so it changes only when the setting is stored. */
async function toggle(player, setting) {
  const box = player.front.getByRole('checkbox', { name: setting });
  const was = await box.isChecked();
  await player.press(box);
  await expect.poll(() => box.isChecked()).toBe(!was);
}

inChromium('priority', () => {
  test('stops where I ask, apart for my turn and theirs, and the button says where that is', async () => {
    const table = await setTable([WITH_SHOCKS, {}]);
    const [ada, ben] = [await table.sit(0), await table.sit(1)];
    await ada.press('Stops');
    await toggle(ada, 'My turn: Second main phase');
    await toggle(ada, 'My turn: End step');
    await toggle(ada, 'Their turn: Draw');
    await ada.press('Close');
    await ada.press('Pass to end step');
    await expectText(ada.prompt, 'Your end step');
    await ada.press('End turn');
    await expectText(ada.prompt, "Ben's draw step");
    await expectText(ben.prompt, 'Waiting for Ada');
  });

  test('under full control is never passed for me, even with nothing to do', async () => {
    const ada = await adaWith({});
    await ada.press('Stops');
    await toggle(ada, 'Full control');
    await ada.press('Close');
    await ada.pick('Plains');
    await ada.press('Pass to combat');
    await expectText(ada.prompt, 'Your beginning of combat');
  });

  test('can be held, to stack two spells that read as sentences with arrows to their targets', async () => {
    const ada = await adaWith(WITH_SHOCKS, { battlefield: ['Walking Corpse'] });
    await ada.press('Hold priority');
    await ada.pick('Shock', 'Ben', 'Shock', 'Walking Corpse');
    await expectText(ada.stack, /You cast Shock, targeting .*Walking Corpse.*You cast Shock, targeting Ben/);
    await expectCount(ada.page.locator('.arrow.target'), 2);
    await expectAccessible(ada);
    await ada.press('Resolve all');
    await expect.poll(() => ada.life('Ben')).toBe(18);
    expect(await ada.labelsIn(ada.side('Ben'))).toEqual([]);
  });

  test('that is skipped comes back when an opponent casts, and the log marks what I missed', async () => {
    const table = await setTable([WITH_SHOCKS, { battlefield: ['Swamp'], hand: ['Walking Corpse'] }]);
    const [ada, ben] = [await table.sit(0), await table.sit(1)];
    await ada.press('Stops');
    await toggle(ada, 'Their turn: Upkeep');
    await toggle(ada, 'Their turn: Draw');
    await ada.press('Close');
    await ada.press('End turn');
    await expectText(ada.prompt, "Ben's upkeep");
    await ada.press('Skip to my turn');
    await expectCount(ada.button('Stop skipping'), 1);

    await ben.pick('Plains', 'Walking Corpse');
    await expectText(ada.prompt, 'Respond to Walking Corpse?');
    expect(await ada.button('Stop skipping').count()).toBe(0);
    await expectText(ada.log.locator('[data-new]'), /Ben draws.*Ben plays Plains.*Ben casts Walking Corpse/);
    await ada.press('Resolve Walking Corpse');
    await expectCount(ada.card('Walking Corpse', ada.side('Ben')), 1);
    await expectText(ada.log.locator('[data-new]'), /^(?!.*plays Plains)/);
  });
});

inChromium('a player', () => {
  test('repeats an ability as many times as they ask', async () => {
    const ada = await adaWith({ battlefield: ['Shivan Dragon', '6 Mountain'] });
    await ada.pick('Shivan Dragon');
    await ada.dialog('Shivan Dragon').waitFor();
    await expectAccessible(ada);
    await ada.press(/gets \+1\/\+0/);
    await expect.poll(() => ada.labelOf('Shivan Dragon')).toMatch('6/5');
    await ada.press('Repeat…');
    await ada.type('Times', '4');
    await expectAccessible(ada);
    await ada.press('Repeat 4 times');
    await expect.poll(() => ada.labelOf('Shivan Dragon')).toMatch('10/5');
    expect(await ada.labelsIn(ada.side('Ada'))).toContainEqual(expect.stringMatching(/^5 of,? Mountain.*tapped/));
  });

  test('takes a play back only when the other player agrees', async () => {
    const table = await setTable([WITH_SHOCKS, {}]);
    const [ada, ben] = [await table.sit(0), await table.sit(1)];
    await ada.pick('Shock', 'Ben');
    await expect.poll(() => ben.life('Ben')).toBe(18);
    await ada.press('Undo');
    await expectText(ben.prompt, 'Ada asks to undo: casting Shock');
    await ben.press('Refuse');
    await expectText(ada.prompt, 'Your first main phase');
    expect(await ada.life('Ben')).toBe(18);

    await ada.press('Undo');
    await ben.press('Allow the undo');
    await expect.poll(() => ada.life('Ben')).toBe(20);
    expect(await ada.card('Shock', ada.hand).count()).toBe(2);
  });

  test('sees both clocks, is offered no undo where the table has none, and can concede', async () => {
    const table = await setTable([WITH_SHOCKS, {}], {
      options: { clockMinutes: 25, undo: false },
      server: { now: () => 0 },
    });
    const [ada, ben] = [await table.sit(0), await table.sit(1)];
    await expectText(ada.page.getByRole('timer'), /^25:00 2\d:\d\d$/);
    await ada.pick('Plains');
    await expectCount(ada.card('Plains', ada.side('Ada')), 1);
    expect(await ada.button('Undo').count()).toBe(0);

    await ada.press('Menu');
    await ada.press('Concede');
    await ada.dialog('Concede this game?').waitFor();
    await expectAccessible(ada);
    await ada.press('Concede');
    await expectCount(ada.dialog('Defeat'), 1);
    await expectCount(ben.dialog('Victory'), 1);
    await expectAccessible(ben);
  });
});

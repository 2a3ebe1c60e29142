import { expect, test } from 'vitest';
import { inChromium, type Visit, visit } from '../support/browser.ts';
import {
  EBB_AND_FLARE,
  ECHO_SPARK,
  HIDDEN_HYDRA,
  RALLIED_WURM,
  ROAMING_GIANT,
  SURGE_BOLT,
  WAR_WAGON,
} from '../support/mechanic-cards.ts';
import { expectAccessible, expectCount, expectText } from '../support/page-checks.ts';
import { type Holdings, staged, times } from '../support/staged-table.ts';
import { testServer } from '../support/test-server.ts';

/** With a land to play, Ada is asked again in her main phase. Ben is a bot with nothing but lands. */
async function adaWith({ hand = [], ...own }: Holdings, how?: Visit) {
  const server = await testServer();
  const { table, tokens } = await server.openTable({
    game: staged([{ ...own, hand: [...hand, 'Plains'] }, {}], { log: true }),
    seats: [{ name: 'Ada' }, { name: 'Ben', bot: 'heuristic' }],
    options: { access: 'invitation', clockMinutes: null, undo: false },
  });
  const ada = await visit(`${server.url}/t/${table}#seat=${tokens[0]}`, how);
  await ada.asked();
  return ada;
}

inChromium('ways to play a card', () => {
  test('kicker, flashback and an Adventure are each named with their cost', async () => {
    const ada = await adaWith({
      battlefield: times(10, 'Mountain'),
      hand: [SURGE_BOLT, ROAMING_GIANT],
      graveyard: [ECHO_SPARK],
    });
    await ada.pick('Surge Bolt');
    await expectText(ada.dialog('Choose how to cast Surge Bolt'), 'As an additional cost');
    await expectAccessible(ada);
    await ada.press(/^Kicked: 2 red/);
    await ada.pick('Ben');
    await expect.poll(() => ada.life('Ben')).toBe(16);

    await ada.pick(ada.card(/^Echo Spark.*in graveyard/, ada.hand));
    await ada.press(/^Cast Echo Spark with flashback: 1 red/);
    await ada.pick('Ben');
    await expect.poll(() => ada.life('Ben')).toBe(14);
    await expectCount(ada.button('Ada: exile, 1'), 1);

    await ada.pick('Roaming Giant');
    await ada.press(/^Hurl Boulder \(Adventure\)/);
    await ada.pick('Ben', ada.card(/^Roaming Giant.*in exile/, ada.hand));
    await expectCount(ada.card('Roaming Giant', ada.side('Ada')), 1);
    expect(await ada.life('Ben')).toBe(12);
  });

  test('on a phone, a morph is turned up, creatures convoke, and a crew counts its power', async () => {
    const ada = await adaWith(
      {
        battlefield: [...times(7, 'Forest'), WAR_WAGON, ...times(4, 'Walking Corpse')],
        hand: [HIDDEN_HYDRA, RALLIED_WURM],
      },
      { input: 'touch' },
    );
    await ada.pick('Rallied Wurm');
    await expectCount(ada.button('Pay with mana'), 1);
    await ada.pick(/^4 of, Walking Corpse/, /^3 of, Walking Corpse/);
    await ada.press('Pay with 2');
    await expectCount(ada.card('Rallied Wurm', ada.side('Ada')), 1);

    await ada.pick('Hidden Hydra');
    await ada.press(/^Cast Hidden Hydra face down/);
    await ada.pick(/^Face-down, 2\/2.*it is Hidden Hydra/);
    await ada.press(/^Turn face up/);
    await expectCount(ada.card(/^Hidden Hydra, 6\/6/, ada.side('Ada')), 1);

    await ada.pick('War Wagon');
    await ada.press('Crew 3');
    await ada.pick('Walking Corpse');
    await expectCount(ada.button('Power 2 of 3'), 1);
    await ada.pick('Rallied Wurm');
    await ada.press('Tap 2, power 7');
    await expectCount(ada.card(/^War Wagon, 6\/6/), 1);
  });

  test('the automatic player of whole games answers how to cast, which mode, and what helps to pay', async () => {
    const ada = await adaWith({
      battlefield: [...times(7, 'Mountain'), 'Island'],
      hand: [SURGE_BOLT, EBB_AND_FLARE],
      graveyard: [ECHO_SPARK],
    });
    await ada.play({ untilTurn: 4 });
    for (const name of ['Surge Bolt', 'Ebb', 'Echo Spark']) await expectText(ada.log, `You cast ${name}`);

    const helped = await adaWith({ battlefield: ['Forest', ...times(3, 'Walking Corpse')], hand: [RALLIED_WURM] });
    await helped.play({ untilTurn: 4 });
    await expectText(helped.log, 'You cast Rallied Wurm');

    const modal = await adaWith({ battlefield: times(5, 'Plains'), hand: ['Cleansing Nova'] });
    await modal.play({ untilTurn: 4 });
    await expectText(modal.log, 'You cast Cleansing Nova');
  });

  test('the automatic player takes back a spell whose payment is refused, and plays on', async () => {
    const ada = await adaWith({
      battlefield: [...times(4, 'Walking Corpse'), 'Centaur Courser'],
      hand: [RALLIED_WURM],
    });
    await ada.play({ untilTurn: 4 });
    expect(await ada.log.innerText()).not.toContain('Rallied Wurm');
    expect(await ada.life('Ben')).toBe(9);
  });
});

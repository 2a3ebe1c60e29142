import { describe, expect, test } from 'vitest';
import type { Client } from '../support/protocol-client.ts';
import { lives, logOf, objectNamed, offerFor, stage, staged, times, use } from '../support/staged-table.ts';
import { testServer } from '../support/test-server.ts';

const PASS = { kind: 'pass' } as const;
const SHOCKER = { battlefield: ['Mountain', 'Mountain'], hand: ['Shock', 'Shock'] };
const FOREVER_MS = 3_600_000;

async function askedAt(client: Client): Promise<string> {
  const { kind } = await client.decision();
  const { active, step } = client.game.view;
  return `${kind} in ${active === client.state.you?.seat ? 'my' : 'their'} ${step}`;
}

describe('priority', () => {
  test('stops at the default stops, and the button says where it leads', async () => {
    const { ada, ben } = await stage(await testServer(), staged([SHOCKER, {}]));
    void ben.play(({ suggested }) => suggested).catch(() => {});
    const stops = [];
    for (let count = 0; count < 4; count++) {
      const decision = await ada.decision();
      stops.push(`${await askedAt(ada)}: ${decision.kind === 'priority' && decision.passLabel}`);
      await ada.answer(PASS);
    }
    expect(stops).toEqual([
      'priority in my main1: Pass to second main',
      'priority in my main2: End turn',
      "priority in their end: End Ben's turn",
      'priority in my main1: Pass to second main',
    ]);
  });

  test("passes on one's own spell, and stops for an opponent who can respond", async () => {
    const { ada, ben } = await stage(await testServer({ botDelayMs: FOREVER_MS }), staged([SHOCKER, SHOCKER]));
    await use(ada, 'Shock', { target: 1 });
    expect(ada.game.decision).toBeNull();
    expect(await ben.decision()).toMatchObject({ passLabel: 'Resolve Shock' });
    await ben.answer(PASS);
    expect(lives(ben)).toEqual([20, 18]);
  });

  test('is kept with hold, for that one time', async () => {
    const { ada } = await stage(await testServer(), staged([SHOCKER, {}]), { bot: true });
    await use(ada, 'Shock', { target: 1, hold: true });
    expect(ada.game.view.stack).toHaveLength(1);
    await use(ada, 'Shock', { target: 1 });
    expect(lives(ada)).toEqual([20, 16]);
  });

  test('is kept after tapping a land by hand, and after cancelling a cast', async () => {
    const { ada } = await stage(await testServer(), staged([SHOCKER, {}], { step: 'upkeep' }));
    await use(ada, 'Shock');
    await ada.answer({ kind: 'cancel' });
    await use(ada, 'Mountain');
    expect(await askedAt(ada)).toBe('priority in my upkeep');
    expect(ada.game.view.players[0]?.pool).toEqual(['R']);
  });

  test('is never passed under full control', async () => {
    const { ada } = await stage(await testServer(), staged([{}, {}]));
    await ada.must({ type: 'pacing', pacing: { stops: { mine: [], theirs: [] }, fullControl: true } });
    await ada.answer(PASS);
    expect(await askedAt(ada)).toBe('priority in my begin_combat');
  });
});

describe('a pause', () => {
  test("keeps an opponent's spell on show, without delaying its caster", async () => {
    const { ada, ben } = await stage(await testServer({ botDelayMs: FOREVER_MS }), staged([SHOCKER, {}]));
    await use(ada, 'Shock', { target: 1 });
    await ben.must({ type: 'chat', text: 'Ouch' });
    expect(ben.game).toMatchObject({ decision: null, view: { stack: [expect.any(Number)] } });
  });

  test("does not hold up one's own spell against a bot", async () => {
    const { ada } = await stage(await testServer({ botDelayMs: FOREVER_MS }), staged([SHOCKER, {}]), { bot: true });
    await use(ada, 'Shock', { target: 1 });
    expect(lives(ada)).toEqual([20, 18]);
  });
});

describe('a skip', () => {
  test('to the end of the turn declares no attackers, and ends with the turn', async () => {
    const game = staged([{ ...SHOCKER, battlefield: ['Mountain', 'Centaur Courser'] }, {}]);
    const { ada, ben } = await stage(await testServer(), game);
    const { seq } = ada.game;
    await ada.must({ type: 'skip', seq, until: 'turn' });
    expect(await askedAt(ben)).toBe('priority in my main1');
    expect(ada.state.you).toMatchObject({ skipping: null, lastActedSeq: seq });
    expect(lives(ada)).toEqual([20, 20]);
  });

  test('to my turn passes every stop', async () => {
    const { ada } = await stage(await testServer(), staged([SHOCKER, {}]), { bot: true });
    const { seq, view } = ada.game;
    await ada.must({ type: 'skip', seq, until: 'my_turn' });
    expect(await askedAt(ada)).toBe('priority in my main1');
    expect(ada.game.view.turn).toBe(view.turn + 2);
  });

  test('halts when an opponent casts, and cannot begin without having seen it', async () => {
    const { ada, ben } = await stage(await testServer(), staged([SHOCKER, SHOCKER]));
    const { seq } = ben.game;
    await ben.must({ type: 'skip', seq, until: 'my_turn' });
    await use(ada, 'Shock', { target: 1 });
    await ben.decision();
    expect(ben.state.you?.skipping).toBeNull();
    expect(await ben.request({ type: 'skip', seq, until: 'my_turn' })).toMatchObject({ code: 'stale' });
  });
});

describe('a remembered answer', () => {
  const ELVES = { battlefield: [...times(8, 'Forest'), 'Mentor of the Meek'], hand: times(4, 'Llanowar Elves') };

  test('is given again until it is forgotten', async () => {
    const { ada } = await stage(await testServer(), staged([ELVES, {}]), { bot: true });
    await use(ada, 'Llanowar Elves');
    expect(await ada.decision()).toMatchObject({ kind: 'confirm', rememberable: true });
    await ada.answer({ kind: 'confirm', yes: true }, { remember: true });
    await use(ada, 'Llanowar Elves');
    expect(logOf(ada).filter((line) => line === 'You draw Plains.')).toHaveLength(2);
    expect(ada.state.you?.remembered).toEqual([expect.stringMatching(/^Mentor of the Meek.*\? Yes$/)]);
    await ada.must({ type: 'forget' });
    await use(ada, 'Llanowar Elves');
    expect((await ada.decision()).kind).toBe('confirm');
  });

  test('orders triggers, and identical ones need no order', async () => {
    const welcomes = times(2, "Ajani's Welcome");
    const server = await testServer();
    const alike = await stage(server, staged([{ ...ELVES, battlefield: ['Forest', ...welcomes] }, {}]), { bot: true });
    await use(alike.ada, 'Llanowar Elves');
    expect(lives(alike.ada)).toEqual([22, 20]);

    const { ada } = await stage(server, staged([{ ...ELVES, battlefield: [...ELVES.battlefield, ...welcomes] }, {}]), {
      bot: true,
    });
    await use(ada, 'Llanowar Elves');
    await ada.answer({ kind: 'order', order: [2, 0, 1] }, { remember: true });
    await ada.answer({ kind: 'confirm', yes: false });
    await use(ada, 'Llanowar Elves');
    expect((await ada.decision()).kind).toBe('confirm');
    expect(lives(ada)).toEqual([22, 20]);
    expect(ada.state.you?.remembered).toEqual(["Resolve Mentor of the Meek, then Ajani's Welcome"]);
  });
});

describe('repeating', () => {
  const DRAGON = { battlefield: ['Shivan Dragon', ...times(6, 'Mountain')] };

  test('activates so many times, and stops when it cannot', async () => {
    const { ada } = await stage(await testServer(), staged([DRAGON, {}]), { bot: true });
    await use(ada, 'Shivan Dragon');
    expect(ada.game.repeatable).toEqual(['Shivan Dragon: {R}: This creature gets +1/+0 until end of turn.']);
    await ada.must({ type: 'repeat', seq: ada.game.seq, actions: 1, times: 2 });
    await ada.decision();
    expect(objectNamed(ada, 'Shivan Dragon').power).toBe(8);
    expect(await ada.request({ type: 'repeat', seq: ada.game.seq, actions: 2, times: 1 })).toMatchObject({
      code: 'illegal',
    });
    await ada.must({ type: 'repeat', seq: ada.game.seq, actions: 1, times: 1000 });
    expect((await ada.decision()).kind).toBe('attack');
    expect(objectNamed(ada, 'Shivan Dragon').power).toBe(11);
  });

  test('follows a loop whose cards change zones, with the same choices', async () => {
    const battlefield = ['Ravenous Harpy', 'Reassembling Skeleton', ...times(13, 'Swamp')];
    const { ada } = await stage(await testServer(), staged([{ battlefield }, {}]), { bot: true });
    await use(ada, 'Ravenous Harpy');
    await use(ada, 'Reassembling Skeleton');
    await ada.must({ type: 'repeat', seq: ada.game.seq, actions: 2, times: 3 });
    await ada.decision();
    expect(objectNamed(ada, 'Ravenous Harpy').counters).toEqual([{ counter: '+1/+1', count: 4 }]);
  });

  test('aims at the same target, and stops when an opponent responds', async () => {
    const burner = { battlefield: times(5, 'Mountain'), hand: times(5, 'Shock') };
    const { ada, ben } = await stage(
      await testServer(),
      staged([burner, { battlefield: ['Mountain'], hand: ['Shock'] }]),
    );
    await use(ada, 'Shock', { target: 1 });
    await ben.answer(PASS);
    await ada.decision();
    await ada.must({ type: 'repeat', seq: ada.game.seq, actions: 1, times: 4 });
    await ben.answer(PASS);
    await use(ben, 'Shock', { target: 0 });
    await ada.answer(PASS);
    await offerFor(ada, 'Shock');
    expect(lives(ada)).toEqual([18, 14]);
  });
});

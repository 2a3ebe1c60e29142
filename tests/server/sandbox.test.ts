import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledCatalog } from '../../src/catalog/lookup.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { validateCard } from '../../src/language/validate.ts';
import { replaySchema } from '../../src/protocol/wire/http.ts';
import { SANDBOX_LIMITS } from '../../src/protocol/wire/version.ts';
import { openScenarioText, runScenarioText } from '../../src/scenario/index.ts';
import { CREATURES, LAND } from '../../src/server/sandbox/scenery.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { Client } from '../support/protocol-client.ts';
import { adding, change, sandbox, tryChange } from '../support/sandbox.ts';
import { lives, logOf, objectNamed, offerFor, stage, staged, use } from '../support/staged-table.ts';
import { getJson, post, testServer, watch } from '../support/test-server.ts';

const HEALER: CardDefinition = {
  version: 1,
  name: 'Dawn Healer',
  cost: '{2}{W}',
  types: ['creature'],
  subtypes: ['Cleric'],
  power: 2,
  toughness: 3,
  abilities: [
    {
      kind: 'triggered',
      when: { event: 'move', to: 'battlefield', subject: 'this' },
      effects: [{ do: 'gain_life', amount: { per: { type: 'creature' } } }],
    },
  ],
};
const FALSE_SHOCK: CardDefinition = { ...HEALER, name: 'Shock' };

function everyNamed({ game }: Client, name: string) {
  return Object.values(game.view.objects).filter((each) => each.name === name && each.kind === 'card');
}

describe('a sandbox opens', () => {
  test('on valid scenery that is in no catalog', () => {
    for (const card of [LAND, ...CREATURES]) {
      expect(validateCard(card).violations).toEqual([]);
      expect(bundledCatalog().find(card.name)).toBeUndefined();
    }
  });

  test('with the card in hand, and stays in the main phase once there is nothing left to cast', async () => {
    const { client } = await sandbox((await testServer()).url, HEALER);
    expect(client.state.table).toMatchObject({ sandbox: { card: 'Dawn Healer' }, seats: [{}, { kind: 'bot' }] });
    for (const name of ['Dawn Healer', 'Practice Bear']) await use(client, name);
    await client.decision();
    const { hand } = client.game.view.players[0];
    await client.answer({ kind: 'play', card: hand[0] });
    expect(await client.decision()).toMatchObject({ kind: 'priority' });
    expect(client.game.view).toMatchObject({ active: 0, step: 'main1', players: [{ hand: [], life: 27 }, {}] });
  });

  test.each(['{0}', '{W}{U}{B}{R}{G}{C}{C}', '{G/U}{G/U}{2/B}{R/P}', '{99}{G}', '{X}{X}{R}'])(
    'with the mana for %s',
    async (cost) => {
      const { client } = await sandbox((await testServer()).url, { ...HEALER, cost });
      await use(client, 'Dawn Healer');
      await client.play(
        (decision) => (decision.kind === 'number' ? { kind: 'number', value: 3 } : decision.suggested),
        ({ decision }) => decision.kind === 'priority',
      );
      expect(objectNamed(client, 'Dawn Healer').zone).toBe('battlefield');
    },
  );

  test('with the mana for a kicker and then an ability', async () => {
    const abilities = [
      { kind: 'kicker', cost: { mana: '{5}{B}' } },
      { kind: 'activated', cost: { mana: '{7}{C}' }, effects: [{ do: 'gain_life', amount: 5 }] },
    ] as const;
    const { client } = await sandbox((await testServer()).url, { ...HEALER, abilities });
    await use(client, 'Dawn Healer');
    const { options } = await client.decision();
    await client.answer({ kind: 'option', values: [options.find(({ label }) => /\{B\}/.test(label)).value] });
    await use(client, 'Dawn Healer');
    await client.decision();
    expect([objectNamed(client, 'Dawn Healer').marks, lives(client)]).toEqual([['kicked'], [25, 20]]);
  });

  test('for a land, and for a card with no cost, which can be put onto the battlefield', async () => {
    const { url } = await testServer();
    const land = await sandbox(url, { version: 1, name: 'Bare Rock', types: ['land'] });
    expect(await offerFor(land.client, 'Bare Rock')).toMatchObject({ kind: 'play' });
    const { client } = await sandbox(url, { ...HEALER, cost: undefined });
    await change(client, adding('own', 'battlefield'));
    expect(everyNamed(client, 'Dawn Healer').map(({ zone }) => zone)).toEqual(['hand', 'battlefield']);
  });

  const nested = (depth: number): unknown => (depth === 0 ? [] : [nested(depth - 1)]);
  test.each([
    ['an unknown verb', { ...HEALER, abilities: [{ kind: 'spell', effects: [{ do: 'explode' }] }] }, 400, /explode/],
    ['deep nesting', { ...HEALER, abilities: nested(200) }, 400, /LimitExceeded/],
    ['text in place of a definition', 'Shock', 400, /well-formed/],
    ['too many bytes', { ...HEALER, name: 'x'.repeat(300_000) }, 413, /large/],
  ])('for no card with %s', async (_, card, status, message) => {
    const server = await testServer();
    const response = await post(`${server.url}/api/sandboxes`, { name: 'Ada', card });
    expect([response.status, await response.text()]).toEqual([status, expect.stringMatching(message)]);
    expect(server.tablesInMemory()).toBe(0);
  });
});

describe('the designer', () => {
  test('adds cards to any zone of either seat and sets life, and the log tells each', async () => {
    const { client } = await sandbox((await testServer()).url, HEALER);
    await change(client, adding({ name: 'shock' }, 'hand'));
    await change(client, adding({ name: 'Shock' }, 'graveyard', 1, 2));
    await change(client, adding('own', 'exile', 1));
    await change(client, adding('land', 'battlefield', 0, 3));
    await change(client, adding({ name: 'Divination' }, 'hand'));
    await change(client, adding({ name: 'Murder' }, 'library'));
    await change(client, { kind: 'life', seat: 1, life: 3 });
    expect(client.log.filter(({ kind }) => kind === 'table').map(({ text }) => text)).toEqual([
      'You add Shock to your hand.',
      "You add Shock ×2 to Briar's graveyard.",
      "You add Dawn Healer to Briar's cards in exile.",
      'You add Practice Land ×3 to your side of the battlefield.',
      'You add Divination to your hand.',
      'You add Murder to the top of your library.',
      "You set Briar's life total to 3.",
    ]);
    expect(everyNamed(client, 'Shock').map(({ zone, owner }) => `${zone} ${owner}`)).toEqual([
      'hand 0',
      'graveyard 1',
      'graveyard 1',
    ]);
    await use(client, 'Divination');
    await client.decision();
    expect([objectNamed(client, 'Murder').zone, lives(client)]).toEqual(['hand', [20, 3]]);
  });

  test('takes a change back, and starts again during the game or after it', async () => {
    const { client } = await sandbox((await testServer()).url, HEALER);
    const { view } = client.game;
    await change(client, adding('own', 'battlefield'));
    expect(client.game.view.stack).toHaveLength(1);
    await client.must({ type: 'undo', seq: client.game.seq });
    expect([client.game.view, logOf(client).at(-1)]).toEqual([view, 'You take back adding Dawn Healer.']);
    for (const life of [5, 0]) {
      await change(client, { kind: 'life', seat: 1, life });
      expect(client.state.table.status).toBe(life > 0 ? 'playing' : 'finished');
      await client.must({ type: 'restart', game: client.state.table.game });
      expect([client.game.view, client.log]).toEqual([view, []]);
    }
  });

  test('is refused what cannot be done, and what is over the limits', async () => {
    const { client } = await sandbox((await testServer()).url, HEALER);
    const refusal = async (wanted) => (await tryChange(client, wanted)).message;
    expect(await refusal(adding({ name: 'Shokc' }, 'hand'))).toMatch(/no card "Shokc".*Shock/);
    expect(await refusal(adding({ name: 'Shock' }, 'battlefield'))).toMatch('cannot be on the battlefield');
    expect(await refusal(adding('own', 'hand', 5))).toMatch('not in the game');
    expect(await refusal(adding('own', 'hand', 0, SANDBOX_LIMITS.copies + 1))).toMatch('count');
    expect(await refusal({ kind: 'life', seat: 0, life: SANDBOX_LIMITS.life + 1 })).toMatch('life');
    for (let made = 0; made < SANDBOX_LIMITS.changes; made += SANDBOX_LIMITS.copies)
      await change(client, adding('land', 'library', 0, SANDBOX_LIMITS.copies));
    expect(await refusal({ kind: 'life', seat: 0, life: 1 })).toMatch('Start again');
    await client.must({ type: 'restart', game: 1 });
    await change(client, adding({ name: 'Shock' }, 'hand'));
    await use(client, 'Shock');
    expect(await refusal(adding('own', 'hand'))).toBe('Answer the question first.');
  });

  test('alone may intervene: not a spectator, nor a player at another table', async () => {
    const server = await testServer();
    const watcher = await watch(server.url, await sandbox(server.url, HEALER));
    const { ada } = await stage(server, staged([{}, {}]), { bot: true });
    for (const client of [watcher, ada]) {
      expect(await tryChange(client, { kind: 'life', seat: 1, life: 0 })).toMatchObject({ code: 'forbidden' });
      expect(await client.request({ type: 'restart', game: 1 })).toMatchObject({ code: 'forbidden' });
    }
  });
});

describe("a card with a real card's name", () => {
  test('is itself through a restart and in the replay, and the real one stays real at every table', async () => {
    const db = join(scratchFolder({}), 'sandbox.db');
    const first = await testServer({ db });
    const { table, token, client: before } = await sandbox(first.url, FALSE_SHOCK);
    await change(before, adding({ name: 'Shock' }, 'graveyard'));
    await first.close();

    const server = await testServer({ db });
    const client = await Client.enter(server.url, table, token);
    expect([client.game, client.log]).toEqual([before.game, before.log]);
    await change(client, adding('own', 'exile'));
    const faces = (objects) => objects.map(({ typeLine, isCustom }) => [typeLine, isCustom]);
    const expected = [
      ['Creature — Cleric', true],
      ['Instant', undefined],
      ['Creature — Cleric', true],
    ];
    expect(faces(everyNamed(client, 'Shock'))).toEqual(expected);
    const { ada } = await stage(server, staged([{ hand: ['Shock'] }, {}]));
    expect(faces(everyNamed(ada, 'Shock'))).toEqual([['Instant', undefined]]);

    await client.must({ type: 'concede', game: 1 });
    const { frames } = replaySchema.parse(await getJson(`${server.url}/api/replays/${client.state.table.replay}`));
    const shocks = new Map(frames.flatMap(({ changed }) => changed).map((each) => [each.id, each]));
    expect(faces([...shocks.values()].filter(({ name }) => name === 'Shock')).slice(0, 3)).toEqual(expected);
    expect(frames.flatMap(({ log }) => log).map(({ text }) => text)).toContain("Ada adds Shock to Ada's graveyard.");
  });
});

describe('a saved position', () => {
  async function saved(card: CardDefinition, ...changes) {
    const { url } = await testServer();
    const sitter = await sandbox(url, card);
    for (const each of changes) await change(sitter.client, each);
    const fileFor = async (key) => (await post(`${url}/api/tables/${sitter.table}/report`, { key })).text();
    return { file: await fileFor(sitter.token), watched: await fileFor(sitter.client.state.you.watchKey) };
  }

  test('carries the card and hides nothing from the designer, so steps can be added and run', async () => {
    const { file, watched } = await saved(HEALER, { kind: 'life', seat: 0, life: 7 });
    const steps = 'steps:\n  - { by: A, cast: Dawn Healer }\n  - resolve: all\n  - expect: { A: { life: 14 } }\n';
    for (const text of [file, file + steps])
      expect(runScenarioText(text, 'saved.yaml', bundledCatalog())).toMatchObject({ passed: 1, failures: [] });
    expect(file).not.toContain('unknown');
    expect(watched).not.toContain('Dawn Healer');
  });

  test.each([
    ['Shock', [], { Shock: 'creature' }],
    ['Shock', [adding({ name: 'Shock' }, 'hand')], { 'Shock (custom)': 'creature', Shock: 'instant' }],
    ['Practice Land', [], { 'Practice Land (custom)': 'creature', 'Practice Land': 'land' }],
    ['"a": [b] #c', [adding('own', 'battlefield')], { '"a": [b] #c': 'creature' }],
  ])('opens with a card named %s', async (name, changes, types) => {
    const { file } = await saved({ ...HEALER, name }, ...changes);
    const { objects, players } = openScenarioText(file, 'saved.yaml', bundledCatalog()).game.view(0);
    expect(Object.fromEntries(players[0].hand.map((id) => [objects[id].name, objects[id].types[0]]))).toMatchObject(
      types,
    );
  });
});

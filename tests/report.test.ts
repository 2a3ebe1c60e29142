import { describe, expect, test } from 'vitest';
import type { GameState } from '../src/protocol/wire/messages.ts';
import type { WireView } from '../src/protocol/wire/view.ts';
import { openScenarioText } from '../src/scenario/index.ts';
import type { RunningServer } from '../src/server/index.ts';
import { scratchFile } from './scratch-folder.ts';
import { manafold, started } from './support/command.ts';
import { Client, eager } from './support/protocol-client.ts';
import { duel, host, join, newTable, PERSON, post, type Sitter, testServer } from './support/test-server.ts';
import { catalog } from './support/wanderer.ts';

const ADAS = { list: '20 Mountain\n10 Onakke Ogre\n6 Shock\n4 Viashino Pyromancer' };
// Ben can never cast the blue cards, so they stay hidden.
const BENS = { list: '18 Forest\n8 Centaur Courser\n6 Greenwood Sentinel\n8 Omniscience' };

interface Opened {
  readonly name: string;
  readonly url: string;
  readonly table: string;
  readonly seat: string;
  readonly link: string;
  readonly links: Readonly<Record<string, string | null>>;
}

function argumentsFor(text: string, flags: readonly string[]): string[] {
  return ['scenario', 'open', scratchFile('report.yaml', text), '--no-browser', '--port', '0', ...flags];
}

function open(text: string, ...flags: string[]): Promise<Opened> {
  return started(argumentsFor(text, flags));
}

function refusalOf(text: string, ...flags: string[]): string {
  const { status, stderr } = manafold(argumentsFor(text, flags));
  expect(status).toBe(2);
  return stderr;
}

function follow(link: string | null): Promise<Client> {
  const { origin, pathname, hash } = new URL(link ?? '');
  return Client.enter(origin, pathname.replace('/t/', ''), hash.replace('#seat=', ''));
}

function askForReport({ url }: RunningServer, table: string, body: unknown): Promise<Response> {
  return post(`${url}/api/tables/${table}/report`, body);
}

async function reportBy(server: RunningServer, { table, token }: Sitter, note = ''): Promise<string> {
  const response = await askForReport(server, table, { key: token, note });
  expect(response.status).toBe(200);
  return response.text();
}

/** Each id is replaced by the object that it stands for. */
function upToIds({ objects, battlefield, stack, exile, command, players, ...rest }: WireView): unknown {
  const present = [
    battlefield,
    stack,
    exile,
    command,
    ...players.flatMap(({ hand, graveyard }) => [hand, graveyard]),
  ].flat();
  const place = (id: number | null) => (id === null || id < 8 ? id : `${objects[id].name} #${present.indexOf(id)}`);
  const described = present.map((id) => {
    const { attachedTo, attacking, blocking, stack: entry, ...object } = objects[id];
    const stacked = entry && { ...entry, source: place(entry.source), targets: entry.targets.map(place) };
    return { ...object, id: place(id), links: [attachedTo, attacking, ...blocking].map(place), stacked };
  });
  return {
    ...rest,
    described,
    players: players.map((player) => ({
      ...player,
      hand: player.hand.map(place),
      graveyard: player.graveyard.map(place),
      library: player.library.map(({ id, depth }) => [place(id), depth]),
    })),
  };
}

/** Two people with full control play until the moment comes at a decision of Ada's. */
async function playUntil(server: RunningServer, hasCome: (game: GameState) => boolean): Promise<[Sitter, Sitter]> {
  const ada = await host(server.url, newTable([PERSON], {}, ADAS));
  const ben = await join(server.url, ada, 'Ben', BENS);
  await ada.client.until(({ game }) => game);
  for (const { client } of [ada, ben])
    await client.must({ type: 'pacing', pacing: { stops: { mine: [], theirs: [] }, fullControl: true } });
  // Ben is left waiting for his next decision, until the server closes.
  ben.client.play().catch(() => {});
  await ada.client.play(eager, hasCome);
  expect(ada.client.game.view.result).toBeNull();
  return [ada, ben];
}

const MOMENTS: Record<string, (game: GameState) => boolean> = {
  'with a targeted spell on the stack': ({ view, decision }) =>
    decision?.kind === 'priority' && view.turn > 4 && view.stack.some((id) => view.objects[id].stack?.targets.length),
  'with blockers declared': ({ view, decision }) =>
    decision?.kind === 'priority' && view.battlefield.some((id) => view.objects[id].blocking.length > 0),
  'with blockers still to declare': ({ decision }) => decision?.kind === 'block',
};

describe('a report', () => {
  test.each(Object.keys(MOMENTS))('made %s reopens to the same view, and holds no hidden card', async (moment) => {
    const server = await testServer();
    const [ada, ben] = await playUntil(server, MOMENTS[moment]);
    const text = await reportBy(server, ada, 'It went: "wrong"\n---\nsteps: []');
    for (const secret of ['Omniscience', 'seed', ada.token, ada.table, 'question was pending'])
      expect(text).not.toContain(secret);
    expect(openScenarioText(text, 'report.yaml', catalog).why).toBe('It went: "wrong"\n---\nsteps: []');

    const opened = await open(text);
    const again = await follow(opened.link);
    const { view, decision } = ada.client.game;
    const renamed = JSON.stringify(again.game.view).replaceAll('Player B', 'Ben');
    expect(upToIds(JSON.parse(renamed))).toEqual(upToIds(view));
    expect([opened.seat, again.game.decision?.kind]).toEqual(['A', decision?.kind]);
    expect((await follow(opened.links.B)).state.you?.pacing.fullControl).toBe(true);
    expect(await reportBy(server, ben)).toContain('view: B');
  });

  test('made while a question is pending is of the position before it, and says so', async () => {
    const server = await testServer();
    const [ada] = await playUntil(server, ({ view, decision }) => view.turn > 0 && decision?.kind === 'select');
    const text = await reportBy(server, ada);
    expect(text).toMatch(/^# A question was pending/m);
    expect(openScenarioText(text, 'report.yaml', catalog).game.decision?.kind).toBe('priority');
  });

  test("shows a spectator neither player's hand, and shows every card once the game is over", async () => {
    const server = await testServer();
    const [ada] = await playUntil(server, ({ view }) => view.turn > 0);
    const watched = async () => (await askForReport(server, ada.table, { key: ada.client.state.you?.watchKey })).text();
    expect((await watched()).match(/hand: \[\d unknown\]/g)).toHaveLength(2);
    await ada.client.must({ type: 'concede', game: 1 });
    expect(await watched()).toMatch(/^# The game is over.*Omniscience/ms);
    expect(await watched()).not.toContain('unknown');
  });

  test('is refused to a guest and a stranger, during mulligans, and with too long a note', async () => {
    const server = await testServer();
    const [{ table, token, client }] = await duel(server.url);
    const statusOf = async (body: unknown, id = table) => (await askForReport(server, id, body)).status;
    expect(await statusOf({ key: client.state.you?.inviteKey })).toBe(403);
    expect(await statusOf({ key: 'another' })).toBe(403);
    expect(await statusOf({})).toBe(403);
    expect(await statusOf({ key: token }, 'nowhere')).toBe(404);
    expect(await statusOf({ key: token, note: 'a'.repeat(2001) })).toBe(400);
    const early = await askForReport(server, table, { key: token });
    expect([early.status, await early.json()]).toEqual([409, { error: expect.stringContaining('mulligans') }]);
  });

  test('cannot be asked for without limit', async () => {
    const server = await testServer({ limits: { postsPerMinute: 2 } });
    const statuses = [];
    for (let count = 0; count < 3; count++) statuses.push((await askForReport(server, 'nowhere', {})).status);
    expect(statuses).toEqual([404, 404, 429]);
  });
});

describe('scenario open', () => {
  const TWO = `name: First one
players: { A: {}, B: {} }
---
name: Second one
cards: [{ name: Test Bear, cost: "{G}", types: [creature], power: 2, toughness: 2 }]
turn: { active: B }
players: { A: { life: 7 }, B: { battlefield: [Test Bear] } }
steps: [{ by: A, concede: true }]
`;

  test('seats the person as the active player, with the cards of the file and none of its steps played', async () => {
    const opened = await open(TWO, '--pick', 'second');
    const { view } = (await follow(opened.link)).game;
    expect([opened.seat, view.result, view.players[0].life]).toEqual(['B', null, 7]);
    expect(view.objects[view.battlefield[0]].name).toBe('Test Bear');
  });

  test('gives the other seats to bots when asked to', async () => {
    const opened = await open(TWO, '--pick', '2', '--seat', 'a', '--bots');
    expect(opened.links).toEqual({ A: opened.link, B: null });
    expect((await (await follow(opened.link)).decision()).kind).toBe('priority');
  });

  test('lists the scenarios of a file that holds several, and tells a mistake by its line', () => {
    expect(refusalOf(TWO)).toMatch(/holds 2 scenarios.*--pick 1: First one.*report.yaml:4: --pick 2: Second one/s);
    expect(refusalOf(TWO, '--pick', '1', '--seat', 'C')).toContain('The seats are: A, B.');
    expect(refusalOf('name: Bad\nplayers: { A: {}, B: {} }\nstack: [Shock]\n')).toMatch(
      /^error: .*report.yaml:3: It has targets/,
    );
  });
});

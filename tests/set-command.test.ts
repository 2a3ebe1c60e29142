// `manafold set import`, and the folder that it writes with every command that takes cards.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { importSetFile } from '../src/sets/import-file.ts';
import { scratchFile, scratchFolder } from './scratch-folder.ts';
import { Client } from './support/protocol-client.ts';
import { BOT, host, newTable } from './support/test-server.ts';

beforeAll(() => void execFileSync(process.execPath, [packagePath('scripts/prepare.mjs')]), 120_000);

const MAIN = packagePath('dist/cli/main.js');
const SHEET = packagePath('examples/tidewrack.csv');
const LIST = '24 Mountain\n18 Broadside\n18 Powder Monkey';
const SCENARIO = `name: Broadside deals 4
players:
  A: { battlefield: [3 Mountain], hand: [Broadside] }
  B: {}
steps:
  - { by: A, cast: Broadside, targets: [B] }
  - resolve: all
  - expect: { B: { life: 16 } }
`;

const environment = () => ({ ...process.env, MANAFOLD_HOME: scratchFolder({}) });

function manafold(...args: string[]) {
  const { status, stdout } = spawnSync(process.execPath, [MAIN, ...args, '--json'], {
    encoding: 'utf8',
    env: environment(),
    input: '',
  });
  return { status, ...JSON.parse(stdout) };
}

/** For a command that goes on after its report. */
async function started(...args: string[]) {
  const child = spawn(process.execPath, [MAIN, ...args, '--port', '0', '--json'], { env: environment() });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  let printed = '';
  for await (const chunk of child.stdout) {
    printed += chunk;
    if (printed.endsWith('\n}\n')) break;
  }
  return JSON.parse(printed);
}

test('set import reports on each card, writes those that it accepts, and exits 1 if one is refused', () => {
  const [xml, out] = [packagePath('tests/fixtures/sets/cockatrice-4.xml'), join(scratchFolder({}), 'new/set.json')];
  const report = manafold('set', 'import', xml, '--out', out);
  expect(report).toMatchObject({ status: 1, code: 'EMB', accepted: 3, refused: 1, skipped: 2, written: out });
  expect(report.cards[3]).toMatchObject({ place: 'line 39', reason: expect.stringContaining('sings a song') });
  expect(importSetFile(out).set).toEqual(importSetFile(xml).set);
});

test('set import keeps every file in its folder, and exits 2 for what is no set', () => {
  const folder = scratchFolder({ 'in.csv': 'Name,Type\n../Up,Artifact\nShock,Artifact', 'out/old.json': '{}' });
  expect(manafold('set', 'import', join(folder, 'in.csv'), '--out', join(folder, 'out'))).toMatchObject({
    status: 0,
    shadowed: ['Shock'],
    notes: expect.arrayContaining([expect.stringContaining('1 file from before')]),
  });
  expect(readdirSync(join(folder, 'out'))).toEqual(['old.json', 'shock.json', 'up.json']);
  expect(manafold('set', 'import', scratchFile('deck.txt', LIST))).toMatchObject({ status: 2 });
});

test('the folder that it writes gives its cards to every command', async () => {
  const dir = join(scratchFolder({}), 'cards');
  expect(manafold('set', 'import', SHEET, '--out', dir)).toMatchObject({ status: 0, accepted: 11 });
  const [deck, scenario] = [scratchFile('deck.txt', LIST), scratchFile('broadside.yaml', SCENARIO)];
  const printed = { name: 'Bilge Rat', mana_cost: '{1}{B}', type_line: 'Creature — Rat', oracle_text: 'Deathtouch' };
  const audited = scratchFile(
    'cards.json',
    JSON.stringify([{ ...printed, colors: ['B'], power: '1', toughness: '1' }]),
  );
  const withCards = (...args: string[]) => manafold(...args, '--cards', dir);
  expect(manafold('deck', 'check', deck)).toMatchObject({ status: 1 });

  expect(withCards('deck', 'check', deck)).toMatchObject({ status: 0, problems: [] });
  expect(withCards('deck', 'convert', deck, '--to', 'arena')).toMatchObject({ status: 0, unknown: [] });
  expect(withCards('cards', 'show', 'broadside')).toMatchObject({ status: 0, name: 'Broadside' });
  expect(withCards('cards', 'audit', audited)).toMatchObject({ status: 0, ok: true });
  expect(withCards('scenario', 'run', scenario)).toMatchObject({ status: 0, passed: 1 });
  expect(withCards('play', deck)).toMatchObject({ status: 0, outcome: null });
  expect(withCards('sim', deck, deck, '--games', '2', '--threads', '2')).toMatchObject({
    status: 0,
    games: 2,
    errors: 0,
  });
  const tested = withCards(
    'lab',
    deck,
    '--against',
    'skyward',
    '--swap',
    'Broadside=Keelhaul',
    '--games',
    '2',
    '--threads',
    '2',
  );
  expect([tested.status, JSON.stringify(tested)]).toEqual([0, expect.stringContaining('Keelhaul')]);

  const namesAt = ({ game }: Client) => Object.values(game.view.objects).map(({ name }) => name);
  const { url } = await started('serve', '--cards', dir);
  expect(namesAt((await host(url, newTable([BOT], {}, { list: '20 Broadside' }))).client)).toContain('Broadside');
  const opened = await started('scenario', 'open', scenario, '--no-browser', '--cards', dir);
  expect(namesAt(await Client.enter(opened.url, opened.table, opened.link.split('#seat=')[1]))).toContain('Broadside');
}, 180_000);

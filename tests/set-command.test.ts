// `manafold set import`, and the folder that it writes with every command that takes cards.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { importSetFile } from '../src/sets/import-file.ts';
import { scratchFile, scratchFolder } from './scratch-folder.ts';
import { json, started } from './support/command.ts';
import { Client } from './support/protocol-client.ts';
import { BOT, host, newTable } from './support/test-server.ts';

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

const manafold = (...args: string[]) => json(args);
const serving = (...args: string[]) => started([...args, '--port', '0']);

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
  const { url } = await serving('serve', '--cards', dir);
  expect(namesAt((await host(url, newTable([BOT], {}, { list: '20 Broadside' }))).client)).toContain('Broadside');
  const opened = await serving('scenario', 'open', scenario, '--no-browser', '--cards', dir);
  expect(namesAt(await Client.enter(opened.url, opened.table, opened.link.split('#seat=')[1]))).toContain('Broadside');
}, 180_000);

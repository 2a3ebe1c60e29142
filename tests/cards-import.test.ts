import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { STORE_FILE } from '../src/catalog/store/format.ts';
import { scratchFile, scratchFolder } from './scratch-folder.ts';
import { HERON, JUGGLER, jsonLines } from './support/printed-cards.ts';
import { scryfallStandIn } from './support/scryfall-stand-in.ts';

const SLOW = { timeout: 60_000 };

/** The address of Scryfall is always set, so that no test can reach the real one. */
function start(home: string, args: string[], scryfall = 'nowhere') {
  const env = { ...process.env, MANAFOLD_HOME: home, MANAFOLD_SCRYFALL_URL: scryfall };
  return spawn(process.execPath, [packagePath('dist/cli/main.js'), ...args, '--json'], { env });
}

async function manafold(...call: Parameters<typeof start>) {
  const child = start(...call);
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  return { status, ...JSON.parse(stdout) };
}

test('a deck that lacks cards plays once they are downloaded', SLOW, async () => {
  const home = join(scratchFolder({}), 'new');
  const deck = scratchFile('deck.txt', `20 Island\n20 ${HERON.name}`);
  const sim = ['sim', deck, deck, '--games', '2', '--check'];
  expect(await manafold(home, sim)).toMatchObject({ status: 2, error: expect.stringContaining(HERON.name) });
  const scryfall = await scryfallStandIn(
    (url) => ({ jsonl_download_uri: `${url}/cards` }),
    (_, response) => response.end(gzipSync(jsonLines([HERON, JUGGLER]))),
  );
  expect(await manafold(home, ['cards', 'import', '--download', '--report'], scryfall)).toMatchObject({
    status: 0,
    total: 2,
    accepted: 1,
    refused: 1,
    refusals: [{ name: JUGGLER.name, reason: expect.stringContaining('Juggle three eels') }],
    blockers: [{ blocker: '"juggle N eels"', unlocks: 1 }],
  });
  expect(await manafold(home, sim)).toMatchObject({ status: 0, games: 2, errors: 0 });
});

test('--out gives the same folder on any number of threads, and leaves the data folder alone', SLOW, async () => {
  const [home, one, two] = [scratchFolder({}), scratchFolder({}), scratchFolder({})];
  const flock = Array.from({ length: 210 }, (_, index) => ({ ...HERON, name: `Wader ${index}`, oracle_text: '' }));
  const file = scratchFile('cards.jsonl', jsonLines(flock));
  await manafold(home, ['cards', 'import', file, '--out', one, '--threads', '1']);
  await manafold(home, ['cards', 'import', file, '--out', two, '--threads', '2']);
  expect(readFileSync(join(two, STORE_FILE), 'utf8')).toBe(readFileSync(join(one, STORE_FILE), 'utf8'));
  expect(await manafold(home, ['cards', 'show', 'wader 209', '--cards', two])).toMatchObject({ name: 'Wader 209' });
  expect(readdirSync(home)).toEqual([]);
});

test('an import that is killed leaves the one before it whole', SLOW, async () => {
  const home = scratchFolder({});
  await manafold(home, ['cards', 'import', scratchFile('cards.json', JSON.stringify([HERON]))]);
  const before = readFileSync(join(home, STORE_FILE), 'utf8');
  const scryfall = await scryfallStandIn(
    (url) => ({ download_uri: `${url}/cards` }),
    (_, response) => response.write(jsonLines([JUGGLER]), () => child.kill('SIGKILL')),
  );
  const child = start(home, ['cards', 'import', '--download'], scryfall);
  await once(child, 'exit');
  expect([readdirSync(home), readFileSync(join(home, STORE_FILE), 'utf8')]).toEqual([[STORE_FILE], before]);
});

test('with nothing to import, it says what to give', async () => {
  const result = await manafold(scratchFolder({}), ['cards', 'import']);
  expect(result).toMatchObject({ status: 2, error: expect.stringContaining('Name a card file') });
});

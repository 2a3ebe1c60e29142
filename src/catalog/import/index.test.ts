import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../../../tests/scratch-folder.ts';
import { HERON, JUGGLER } from '../../../tests/support/printed-cards.ts';
import { validateFiles } from '../card-files.ts';
import { loadCatalog } from '../catalog.ts';
import { fileStream } from '../printed/stream.ts';
import { checksumOf, STORE_FILE } from '../store/format.ts';
import { importCards } from './index.ts';

const NEWT = { ...HERON, name: 'Bog Newt', oracle_text: 'Reach' };

function add(folder: string, entries: unknown, hasCardFiles = false) {
  return importCards([fileStream(scratchFile('cards.json', JSON.stringify(entries)))], { folder, hasCardFiles });
}

async function imported(entries: unknown = [HERON, JUGGLER], hasCardFiles = false): Promise<string> {
  const folder = scratchFolder({});
  await add(folder, entries, hasCardFiles);
  return folder;
}

const stored = (folder: string): string => readFileSync(join(folder, STORE_FILE), 'utf8');

/** As another version of the program would have written it. */
function rewrite(folder: string, header: object, change = (body: string) => body): void {
  const [first = '', ...rest] = stored(folder).split('\n');
  const body = change(rest.join('\n'));
  const line = JSON.stringify({ ...JSON.parse(first), checksum: checksumOf(body), ...header });
  writeFileSync(join(folder, STORE_FILE), `${line}\n${body}`);
}

describe('after an import', () => {
  test('an accepted card is in the catalog, with its facts', async () => {
    const catalog = loadCatalog({ home: await imported() });
    expect(catalog.get('fen heron')).toMatchObject({ name: HERON.name, power: 1 });
    expect(catalog.all()).toContain(catalog.get(HERON.name));
    expect(catalog.suggest('Fen Herron')).toBe(HERON.name);
    expect(catalog.storedText(HERON.name)).toBe(HERON.oracle_text);
    expect(catalog.printingsOf(HERON.name)).toEqual([
      { set: 'bog', setName: 'Bogland', number: '12', rarity: 'common' },
    ]);
    const lists = ['modern', 'standard', 'pauper', 'constructor'];
    expect(lists.map((list) => catalog.legalityOf(HERON.name, list))).toEqual([
      'legal',
      'not_legal',
      undefined,
      undefined,
    ]);
    expect(catalog.refusalOf(HERON.name)).toBeUndefined();
  });

  test('a refused card is not, but its reason and facts are known', async () => {
    const catalog = loadCatalog({ home: await imported() });
    expect(() => catalog.get('mire juggler')).toThrow(/real card.*Reading stopped at "Juggle three eels."/);
    expect(catalog.legalityOf(JUGGLER.name, 'modern')).toBe('banned');
    expect(catalog.printedAs('mire juggler')).toEqual({
      name: JUGGLER.name,
      typeLine: HERON.type_line,
      cost: '{1}{U}',
    });
    expect(catalog.sets().find(({ set }) => set === 'bog')).toMatchObject({
      name: 'Bogland',
      cards: [{ name: JUGGLER.name }, { name: HERON.name }],
    });
  });

  test('a bundled definition wins, and gains the legalities', async () => {
    const bundled = loadCatalog().get('Forest');
    const catalog = loadCatalog({ home: await imported([{ ...HERON, name: 'Forest' }]) });
    expect(catalog.get('Forest')).toBe(bundled);
    expect([catalog.storedText('Forest'), catalog.legalityOf('Forest', 'modern')]).toEqual([undefined, 'legal']);
  });

  test('of two names that differ only in punctuation, the second is refused', async () => {
    const { refused } = await add(scratchFolder({}), [NEWT, { ...NEWT, name: 'Bog-Newt!' }]);
    expect(refused).toEqual([{ name: 'Bog-Newt!', reason: 'Its name cannot be told from "Bog Newt".' }]);
  });
});

test('without an import, an unknown card is told how to get one', () => {
  expect(() => loadCatalog().get(HERON.name)).toThrow('manafold cards import --download');
});

describe('a second import', () => {
  test('adds to the first, and counts only its own cards', async () => {
    const home = await imported();
    expect(await add(home, [NEWT])).toMatchObject({ total: 1, accepted: 1, refused: [], stored: 2 });
    expect([HERON, NEWT].map(({ name }) => loadCatalog({ home }).find(name)?.name)).toEqual([HERON.name, NEWT.name]);
  });

  test.each([
    ['2021-01-01', 'Reach', 'banned'],
    ['1/31/2019', 'Reach', 'banned'],
    [undefined, 'Reach', 'banned'],
    ['2019-01-01', HERON.oracle_text, 'legal'],
  ])('dated %s leaves the newer wording and lists', async (released_at, text, legality) => {
    const home = await imported();
    await add(home, [{ ...HERON, set: 'fen', released_at, oracle_text: 'Reach', legalities: { modern: 'banned' } }]);
    const catalog = loadCatalog({ home });
    expect([catalog.storedText(HERON.name), catalog.legalityOf(HERON.name, 'modern')]).toEqual([text, legality]);
    expect([...catalog.setCodesOf(HERON.name)].sort()).toEqual(['bog', 'fen']);
  });

  test('that fails leaves the first whole', async () => {
    const home = await imported();
    const before = stored(home);
    await expect(add(home, [NEWT, 7])).rejects.toThrow('Entry 2');
    expect([stored(home), readdirSync(home)]).toEqual([before, [STORE_FILE]]);
  });

  test('at the same time is refused rather than lost', async () => {
    const home = scratchFolder({});
    const results = await Promise.allSettled([add(home, [HERON]), add(home, [NEWT])]);
    expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { message: expect.stringContaining('Another import') } },
    ]);
  });

  test('is kept out by a living writer, and clears up after a killed one', async () => {
    const home = scratchFolder({ '.import-lock': String(process.ppid), '.import-draft': '{"vers' });
    await expect(add(home, [HERON])).rejects.toThrow('Another import');
    writeFileSync(join(home, '.import-lock'), String(2 ** 30));
    await add(home, [HERON]);
    expect(readdirSync(home)).toEqual([STORE_FILE]);
  });
});

describe('a stored import', () => {
  test('of a newer version is refused and left untouched', async () => {
    const home = await imported();
    rewrite(home, { version: 2 });
    const before = stored(home);
    expect(() => loadCatalog({ home })).toThrow('stored by a newer Manafold');
    await expect(add(home, [NEWT])).rejects.toThrow('stored by a newer Manafold');
    expect(stored(home)).toBe(before);
  });

  test.each([0, 20, -20])('that is cut at %i is called damaged', async (end) => {
    const home = await imported();
    const cut = stored(home).slice(0, end);
    writeFileSync(join(home, STORE_FILE), cut);
    expect(() => loadCatalog({ home })).toThrow(/imported-cards\.jsonl: .*damaged/);
    await expect(add(home, [NEWT])).rejects.toThrow('damaged');
    expect(stored(home)).toBe(cut);
  });

  test('in another language plays only the cards that are still valid, until the next import', async () => {
    const home = await imported([HERON, NEWT]);
    rewrite(home, { language: 'older' }, (body) => body.replace('"reach"', '"stretch"'));
    const catalog = loadCatalog({ home });
    expect(catalog.all().filter(({ name }) => name === HERON.name || name === NEWT.name)).toHaveLength(1);
    expect(catalog.storedText(HERON.name)).toBeUndefined();
    expect(() => catalog.get(NEWT.name)).toThrow('import again');
    await add(home, [JUGGLER]);
    expect(loadCatalog({ home }).get(NEWT.name).abilities).toEqual(['reach']);
  });
});

describe('a folder of card files', () => {
  test('is valid, and gives its cards and facts to a catalog', async () => {
    const dir = await imported([HERON, JUGGLER, { ...NEWT, name: '../..' }], true);
    expect(readdirSync(dir).sort()).toEqual([
      expect.stringMatching(/^[\da-f]{40}\.json$/),
      'fen-heron.json',
      STORE_FILE,
    ]);
    expect(validateFiles([dir])).toEqual([]);
    const catalog = loadCatalog({ dirs: [dir] });
    expect([catalog.storedText(HERON.name), catalog.find('../..')?.name]).toEqual([HERON.oracle_text, '../..']);
    expect(catalog.refusalOf(JUGGLER.name)).toContain('Juggle');
  });

  test('follows an edit, which is validated and outlives the next import', async () => {
    const dir = await imported([HERON], true);
    const file = join(dir, 'fen-heron.json');
    const edit = (power: string) =>
      writeFileSync(file, readFileSync(file, 'utf8').replace(/"power": \d/, `"power": ${power}`));
    edit('5');
    expect((await add(dir, [HERON], true)).keptFiles).toEqual([file]);
    expect(loadCatalog({ dirs: [dir] }).get(HERON.name).power).toBe(5);
    edit('"big"');
    expect(() => loadCatalog({ dirs: [dir] }).get(HERON.name)).toThrow(/fen-heron\.json:\d+.*\$\.power/);
    rmSync(file);
    expect(loadCatalog({ dirs: [dir] }).find(HERON.name)).toBeUndefined();
  });

  test('loses the file of a card that is now refused', async () => {
    const dir = await imported([HERON], true);
    await add(dir, [{ ...JUGGLER, name: HERON.name }], true);
    expect(existsSync(join(dir, 'fen-heron.json'))).toBe(false);
    expect(validateFiles([dir])).toEqual([]);
  });
});

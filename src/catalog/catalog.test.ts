import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../tests/scratch-folder.ts';
import type { CardDefinition } from '../language/card.ts';
import { BUNDLED_CARDS_DIR } from './bundled.ts';
import { readCardFiles } from './card-files.ts';
import { catalogOf, loadCatalog } from './catalog.ts';
import { slugOf } from './names.ts';
import { bundledSets, printingsOf, RARITIES } from './printings.ts';

function relic(name: string): CardDefinition {
  return { version: 1, name, types: ['artifact'] };
}

describe('the bundled cards', () => {
  const { files, cards, violations } = readCardFiles([BUNDLED_CARDS_DIR]);

  test('have no violation', () => {
    expect(violations).toEqual([]);
  });

  test('are each in the file that their name gives', () => {
    expect(files.map((file) => basename(file))).toEqual(cards.map((card) => `${slugOf(card.name)}.json`));
  });

  test('are all in the catalog, each as one object', () => {
    const catalog = loadCatalog();
    expect(catalog.all()).toHaveLength(cards.length);
    for (const card of catalog.all()) expect(catalog.get(card.name)).toBe(card);
  });

  test('have the printings of the bundled sets', () => {
    const catalog = loadCatalog();
    expect(bundledSets()).not.toEqual([]);
    for (const { version, set, name: setName, cards: printed } of bundledSets()) {
      expect(version).toBe(1);
      for (const { name, number, rarity } of printed) {
        expect(RARITIES).toContain(rarity);
        expect(catalog.printingsOf(name)).toContainEqual({ set, setName, number, rarity });
      }
    }
    expect(printingsOf('No Such Card')).toEqual([]);
  });
});

describe('a name', () => {
  const saga = relic("Jötun's Æther-Saga");
  const twoFaced = { ...relic('Dawn, the Early'), back: relic('Dusk') };
  const catalog = catalogOf([saga, twoFaced]);

  test('has a slug without accents, apostrophes or punctuation', () => {
    expect([saga.name, twoFaced.name, '+2 Club!'].map(slugOf)).toEqual([
      'jotuns-aether-saga',
      'dawn-the-early',
      '2-club',
    ]);
  });

  test('is found in any case and with any apostrophe', () => {
    expect(catalog.find(' JOTUN’S aether saga ')).toBe(saga);
  });

  test('is found with its back face, and not with another', () => {
    expect(catalog.find('Dawn, the Early // Dusk')).toBe(twoFaced);
    expect(catalog.find('Dawn, the Early // Noon')).toBeUndefined();
  });

  test('that is misspelt or cut short gets a suggestion', () => {
    expect(() => catalog.get('Dwan the Erly')).toThrow('Unknown card "Dwan the Erly". Did you mean "Dawn, the Early"?');
    expect(catalog.suggest('jotun')).toBe(saga.name);
    expect(catalog.suggest('Something Else')).toBeUndefined();
  });

  test('that objects inherit, or that is a path, finds nothing', () => {
    for (const name of ['__proto__', 'constructor', '../card.schema', ''])
      expect(loadCatalog().find(name)).toBeUndefined();
  });
});

describe('an extra folder', () => {
  test('adds its cards from any depth, and overrides bundled ones', () => {
    const [bundled = relic('None')] = loadCatalog().all();
    const dir = scratchFolder({
      'a/b/new.json': JSON.stringify(relic('Newcomer')),
      'old.json': JSON.stringify(relic(bundled.name)),
    });
    const catalog = loadCatalog({ dirs: [dir] });
    expect(catalog.get('newcomer')).toEqual(relic('Newcomer'));
    expect(catalog.get(bundled.name)).toEqual(relic(bundled.name));
    expect(loadCatalog().get(bundled.name)).toBe(bundled);
  });

  test('with broken cards is refused, with each file, place and cause', () => {
    const dir = scratchFolder({ 'a.json': '{', 'b.json': JSON.stringify({ ...relic('B'), cots: '{1}' }) });
    expect(() => loadCatalog({ dirs: [dir] })).toThrow(
      /a\.json:1:2: InvalidJson.*\n.*b\.json:1:\d+: UnknownField at \$\.cots.*"cost"/,
    );
  });

  test('may not define a name that another one does', () => {
    const dirs = [1, 2].map(() => scratchFolder({ 'a.json': JSON.stringify(relic('Twin')) }));
    expect(() => loadCatalog({ dirs })).toThrow('DuplicateCard');
  });
});

// One step of the card language serves all that holds definitions. Here it leads from a version 0 that never was.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/catalog.ts';
import { catalogOf } from '../../src/catalog/lookup.ts';
import { STORE_FILE } from '../../src/catalog/store/format.ts';
import { writeStore } from '../../src/catalog/store/write.ts';
import { CARD_FORMAT_VERSION } from '../../src/language/card.ts';
import { CARD_STEPS } from '../../src/language/card-steps.ts';
import { validateCard } from '../../src/language/validate.ts';
import { withOwnCards } from '../../src/scenario/definitions.ts';
import { packPins, unpackPins } from '../../src/server/cards/pins.ts';
import { parseStock, STOCK } from '../../src/server/limited/stock.ts';
import { EDITION, parseEdition } from '../../src/server/sets/contents.ts';
import { importSetFile } from '../../src/sets/import-file.ts';
import { makeSetFile } from '../../src/sets/set.ts';
import { scratchFile, scratchFolder } from '../scratch-folder.ts';
import { beast, setOf } from '../support/custom-sets.ts';

const { power, toughness, ...REST } = beast('Old Boar');
const OLD = { ...REST, version: 0, size: [power, toughness] };
const NONE = catalogOf([]);

function addStep(): void {
  CARD_STEPS.set(0, ({ size: [power, toughness], ...card }) => ({ ...card, power, toughness }));
  onTestFinished(() => void CARD_STEPS.delete(0));
}

function imported(definition) {
  const home = scratchFolder({});
  const printed = { name: OLD.name, layout: 'normal', faces: [] };
  writeStore(home, [{ printed, printings: [], setCodes: [], legalities: {}, verdict: { definition, text: '' } }]);
  const file = join(home, STORE_FILE);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"language":"', '"language":"another '));
  return loadCatalog({ home }).get(OLD.name);
}

const HOLDERS = {
  'card file': (card) => loadCatalog({ dirs: [scratchFolder({ 'boar.json': JSON.stringify(card) })] }).get(OLD.name),
  'set file': (card) => importSetFile(scratchFile('set.json', makeSetFile(setOf(card)))).set.cards[0].definition,
  scenario: (card) => withOwnCards(NONE, [card]).get(OLD.name),
  import: imported,
  edition: (card) => parseEdition(EDITION.make({ set: setOf(card), proofs: [] })).set.cards[0].definition,
  table: (card) => unpackPins(packPins(new Map([[OLD.name, card]])), NONE).get(OLD.name),
  event: (definition) => {
    const stock = { set: 'old', name: 'Old', sheets: [], slots: [], cards: [{ definition, printing: null }] };
    return parseStock(STOCK.make(stock), NONE).catalog.get(OLD.name);
  },
};

test('a step leads from each earlier version of the card language', () => {
  expect([...CARD_STEPS.keys(), CARD_FORMAT_VERSION]).toEqual(
    Array.from({ length: CARD_FORMAT_VERSION }, (_, index) => index + 1),
  );
});

describe('a card of an earlier version', () => {
  test.each(Object.keys(HOLDERS))("is read in today's from: %s", (holder) => {
    addStep();
    expect(HOLDERS[holder](OLD)).toEqual({ ...beast(OLD.name), version: CARD_FORMAT_VERSION });
  });

  test('is refused if a step fails on it, or what comes of it is invalid', () => {
    addStep();
    const violationsOf = (size) => validateCard({ ...OLD, size }).violations.map(({ path }) => path);
    expect([violationsOf(null), violationsOf([2, true])]).toEqual([['$.version'], ['$.toughness']]);
  });
});

test.each(['edition', 'table', 'event'])('a card of a later version is refused in a stored %s', (holder) => {
  expect(() => HOLDERS[holder]({ ...OLD, version: CARD_FORMAT_VERSION + 1 })).toThrow('stored by a newer Manafold');
});

// One line in the list of widenings serves all that holds words of the language. Here a later release has added one.
import { expect, test } from 'vitest';
import { openStore } from '../../src/catalog/store/store.ts';
import { writeStore } from '../../src/catalog/store/write.ts';
import { Game } from '../../src/engine/index.ts';
import { WIDENINGS } from '../../src/language/widenings.ts';
import { cardsIn, packPins } from '../../src/server/cards/pins.ts';
import { LAB_WORK } from '../../src/server/lab/work.ts';
import { STOCK } from '../../src/server/limited/stock.ts';
import { EDITION } from '../../src/server/sets/contents.ts';
import { CHAT_LINE } from '../../src/server/table/chat.ts';
import { packMove, unpackMove } from '../../src/server/table/stored-move.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { beast, setOf } from '../support/custom-sets.ts';

const BOAR = beast('Old Boar');
const DECK = Array(10).fill(BOAR);

function inLaterRelease<T>(act: () => T): T {
  WIDENINGS.push('a new word');
  try {
    return act();
  } finally {
    WIDENINGS.pop();
  }
}

function stored(format, data) {
  return [() => format.make(data), (text) => format.parse(text)];
}

function imported(): string {
  const home = scratchFolder({});
  writeStore(home, []);
  return home;
}

const BLANK_PAGE = { seq: 1, cause: null, records: [], gap: null, outcome: null };

const HOLDERS = {
  'saved game': [() => Game.start({ decks: [DECK, DECK], seed: 1 }).save(), (saved) => Game.restore(saved).view(0)],
  move: [() => Buffer.from(packMove({ isHurried: false, saves: [], page: BLANK_PAGE })), unpackMove],
  'pinned cards': [() => packPins(new Map([[BOAR.name, BOAR]])), cardsIn],
  import: [imported, (home) => openStore(home).all()],
  stock: stored(STOCK, { set: 'old', name: 'Old', sheets: [], slots: [], cards: [] }),
  edition: stored(EDITION, { set: setOf(BOAR), proofs: [] }),
  'lab plan': stored(LAB_WORK, { plan: {}, batchSize: 1, gameMs: 1 }),
};

test.each(Object.keys(HOLDERS))('after a widening, older data opens and older releases refuse newer: %s', (holder) => {
  const [write, read] = HOLDERS[holder];
  const [old, newer] = [write(), inLaterRelease(write)];
  expect(inLaterRelease(() => [read(old), read(newer)])).toEqual([read(old), read(old)]);
  expect(() => read(newer)).toThrow('stored by a newer Manafold');
});

test('what holds no word of the language is written as before', () => {
  const [write] = stored(CHAT_LINE, { text: 'Hello' });
  expect(inLaterRelease(write)).toBe(write());
});

test('a revision that is no count is damage', () => {
  expect(() => EDITION.parse('{"version":1,"revision":"2","set":{},"proofs":[]}')).toThrow('is damaged');
});

import { expect, test } from 'vitest';
import { PRIVATE_TABLE } from '../../protocol/wire/table-defaults.ts';
import type { SeatedDeck } from '../cards/decks.ts';
import { newRecord, newSeat } from './record.ts';
import { makeRecord, parseRecord } from './stored-record.ts';

const DECK: SeatedDeck = {
  name: 'Odd "names"',
  colors: ['red'],
  cards: [
    { name: '1996 World Champion', count: 12 },
    { name: 'Fire // Ice', count: 4 },
  ],
  sideboard: [{ name: 'Lim-Dûl 2 Go', count: 1 }],
  commander: [],
};

function recordWithDecks() {
  const record = newRecord('t', 3, PRIVATE_TABLE);
  record.seats[0] = newSeat({ kind: 'bot', bot: 'random' }, 'One', DECK);
  record.seats[1] = { ...newSeat({ kind: 'bot', bot: 'random' }, 'Two', DECK), nextDeck: { ...DECK, sideboard: [] } };
  return record;
}

test('a record is read as it was made, and holds each of its decks once', () => {
  const text = makeRecord(recordWithDecks());
  const { inviteKey, watchKey } = JSON.parse(text);
  expect(parseRecord(text)).toEqual({ ...recordWithDecks(), inviteKey, watchKey });
  expect(JSON.parse(text).decks).toHaveLength(2);
});

test('one whose decks are not decks is damaged', () => {
  const text = JSON.stringify({ ...JSON.parse(makeRecord(recordWithDecks())), decks: [{}] });
  expect(() => parseRecord(text)).toThrow('This table is damaged');
});

// What a caller without types gets wrong is named, and shows nobody's cards.
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/index.ts';
import { defaultAnswer, entryFor, Game } from '../../src/engine/index.ts';
import { simulate } from '../../src/sim/index.ts';
import { blank } from '../support/positions.ts';

const CARDS = Array(10).fill(blank('Pebble'));
const SETUP = { decks: [CARDS, CARDS], seed: 1 };

test.each([undefined, null, 32, -1, 0.5, '0', 'Referee'])('%j is no viewer', (viewer) => {
  const game = Game.start({ ...SETUP, log: true });
  game.answer(defaultAnswer(game.decision));
  const [record] = game.takeLog();
  expect(() => game.view(viewer)).toThrow('A viewer is a seat from 0 to 1');
  expect(() => entryFor(record, viewer)).toThrow('A viewer is a seat');
});

test('a seat that the game lacks has no view and no actions', () => {
  expect(() => Game.start(SETUP).view(2)).toThrow('from 0 to 1');
  expect(() => Game.start(SETUP).whyNot(2, { kind: 'pass' })).toThrow('There is no seat 2');
});

test.each([
  [{ decks: [{ cards: CARDS }, { cards: CARDS }] }, '"decks" takes a list of card definitions for each seat'],
  [{ decks: [['Pebble'], ['Pebble']] }, '"decks" takes'],
  [{ commanders: CARDS.slice(0, 2) }, '"commanders" takes'],
  [{ sideboards: CARDS }, '"sideboards" takes'],
  [{ seed: undefined }, 'Give a "seed"'],
  [{ life: '20' }, '"life" takes a whole number'],
])('a game and a run refuse a wrong setup before they start: %#', async (wrong, message) => {
  expect(() => Game.start({ ...SETUP, ...wrong })).toThrow(message);
  await expect(simulate({ ...SETUP, bots: ['random', 'random'], games: 1, ...wrong })).rejects.toThrow(message);
});

test('an unknown bot is refused with the names of those that there are', () => {
  expect(() => createBot('hard', 1)).toThrow('Unknown bot "hard". The bots are: random, novice, heuristic, search.');
});

import { describe, expect, it } from 'vitest';
import { brute, catalog, lifeOf, playTurn } from '../../tests/support/bot-turn.ts';
import { bundledDecks, loadDeck } from '../decks/deck.ts';
import { playGame } from '../sim/index.ts';
import { type BotName, createBot } from './index.ts';

describe('the novice bot', () => {
  it('mostly beats the random bot, and mostly loses to the heuristic one', () => {
    const decks = bundledDecks()
      .filter(({ format }) => format === 'constructed')
      .map(({ id }) => loadDeck(id, catalog).cards);
    const shareAgainst = (rival: BotName): number => {
      const endings = [0, 1].flatMap((index) =>
        decks.map((deck) => playGame({ decks: [deck, deck], bots: ['novice', rival], seed: 1 }, index).ending),
      );
      expect(endings.filter(({ kind }) => kind !== 'win')).toEqual([]);
      return endings.filter((each) => each.kind === 'win' && each.winner === 0).length / endings.length;
    };
    expect(shareAgainst('random')).toBeGreaterThan(0.7);
    expect(shareAgainst('heuristic')).toBeLessThan(0.45);
  });

  it.each(['a', 'b', 'c', 'd', 'e', 'f'])('never overlooks a block that saves it (seed %s)', (seed) => {
    const sides = [{ life: 3, board: ['Walking Corpse'] }, { board: ['Centaur Courser'] }];
    expect(lifeOf(playTurn(sides, 1, brute, createBot('novice', seed)), 0)).toBe(3);
  });
});

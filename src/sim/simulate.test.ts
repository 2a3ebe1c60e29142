import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../catalog/catalog.ts';
import { loadDeck } from '../decks/deck.ts';
import { InputError } from '../input/input-error.ts';
import type { CardDefinition } from '../language/card.ts';
import { type Match, playGame, seatGame, simulate } from './index.ts';
import { addTallies, emptyTally, tallyOf } from './tally.ts';

const catalog = loadCatalog();
const deck = (id: string): CardDefinition[] => loadDeck(id, catalog).cards;
const match: Match = { decks: [deck('stampede'), deck('skyward')], bots: ['random', 'random'], seed: 1 };

describe('a simulation', () => {
  it('accounts for every game and reports its progress', async () => {
    const progress: number[] = [];
    const result = await simulate({ ...match, games: 4, check: true, onProgress: (played) => progress.push(played) });
    expect(result).toMatchObject({ games: 4, errors: 0, exhausted: 0, failures: [] });
    expect(result.wins.reduce((sum, wins) => sum + wins) + result.draws).toBe(4);
    expect(result.spells).toBeGreaterThan(0);
    expect(progress).toEqual([1, 2, 3, 4]);
  });

  it('gives the result of its games played one by one, in any order', async () => {
    const { cpuSeconds: _, ...result } = await simulate({ ...match, games: 4 });
    const tallies = [3, 0, 2, 1].map((index) => tallyOf(playGame(match, index), index, 2));
    expect(tallies.reduce(addTallies, emptyTally(2))).toEqual(result);
  });

  it('has another digest for another seed', async () => {
    const [first, second] = await Promise.all([1, 2].map((seed) => simulate({ ...match, seed, games: 2 })));
    expect(first?.digest).not.toBe(second?.digest);
  });

  it('rotates the first player', () => {
    const three: Match = { ...match, decks: [...match.decks, deck('spellfire')], bots: ['random', 'random', 'random'] };
    expect([0, 1, 2, 3].map((index) => seatGame(three, index).game.view('spectator').active)).toEqual([0, 1, 2, 0]);
  });

  it.each([
    ['the cap on answers', { mostAnswers: 10 }],
    ['a limit of the engine', { limits: { turns: 2 } }],
  ])('counts a game stopped by %s as exhausted and as an error', async (_, stop) => {
    const result = await simulate({ ...match, ...stop, games: 7 });
    expect(result).toMatchObject({ games: 7, wins: [0, 0], draws: 0, errors: 7, exhausted: 7 });
    expect(result.failures.map(({ game }) => game)).toEqual([0, 1, 2, 3, 4]);
  });

  it('records a game that throws and goes on', async () => {
    const faulty: CardDefinition = {
      version: 1,
      name: 'Faulty',
      get types(): never {
        throw new Error('Unreadable');
      },
    };
    const result = await simulate({ ...match, decks: [[faulty], [faulty]], games: 2 });
    expect(result).toMatchObject({ games: 2, errors: 2, exhausted: 0 });
    expect(result.failures[1]).toEqual({ game: 1, message: expect.stringContaining('Unreadable') });
  });

  it.each([
    ['one deck', { decks: [deck('stampede')] }],
    ['too few bots', { bots: [] }],
    ['half a game', { games: 0.5 }],
    ['no threads', { threads: 0 }],
  ])('refuses %s', async (_, mistake) => {
    await expect(simulate({ ...match, games: 1, ...mistake })).rejects.toThrow(InputError);
  });
});

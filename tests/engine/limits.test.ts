import { describe, expect, it } from 'vitest';
import { defaultAnswer, Game, SAVE_VERSION } from '../../src/engine/index.ts';
import type { Effect } from '../../src/language/ability.ts';
import { InputError } from '../../src/language/input-error.ts';
import { afterCasting, blankDecks, enchantment, instant, place } from '../support/positions.ts';
import { give } from '../support/wanderer.ts';

function playOut(game: Game) {
  while (game.decision !== null) give(game, defaultAnswer(game.decision));
  return game.outcome;
}

describe('seats', () => {
  it.each([2, 3, 4, 5, 6, 7, 8])('%i play to the end', (seats) => {
    const game = Game.start({ decks: blankDecks(seats, 9), seed: 1, first: 0 });
    // Libraries run out in turn order, except that the first of two skips a draw.
    expect(playOut(game)).toEqual({ kind: 'win', winner: seats === 2 ? 0 : seats - 1 });
    expect(game.brokenInvariants()).toEqual([]);
  });

  it.each([0, 1, 9])('%i are refused', (seats) => {
    const start = () => Game.start({ decks: blankDecks(seats), seed: 1 });
    expect(start).toThrow(InputError);
    expect(start).toThrow(`2 to 8 seats, not ${seats}`);
  });

  it('must include the starting player', () => {
    expect(() => Game.start({ decks: blankDecks(2), seed: 1, first: 2 })).toThrow('There is no seat 2');
  });
});

describe('a game that outgrows a limit ends as exhausted, and not as a draw', () => {
  const gain: Effect = { do: 'gain_life', amount: 1 };
  const create: Effect = { do: 'create', token: { types: ['creature'], subtypes: ['Ooze'], power: 1, toughness: 1 } };

  it('by life that rises without end', () => {
    const loop = enchantment({ kind: 'triggered', when: { event: 'gain_life' }, effects: [gain] });
    const game = afterCasting(instant(gain), place(0, 'battlefield', loop), { limits: { steps: 500 } });
    expect(game.outcome).toEqual({ kind: 'exhausted', limit: 'steps' });
    expect(game.decision).toBeNull();
    expect(game.answer({ kind: 'pass' })).toEqual({ ok: false, reason: 'The game is over.' });
  });

  it('by tokens that make tokens', () => {
    const loop = enchantment({ kind: 'triggered', when: { event: 'create' }, effects: [create] });
    const game = afterCasting(instant(create), place(0, 'battlefield', loop), { limits: { objects: 200 } });
    expect(game.outcome).toEqual({ kind: 'exhausted', limit: 'objects' });
  });

  it('by one effect too large for the default limits, before it makes anything', () => {
    const game = afterCasting(instant({ ...create, amount: 100_000 }), []);
    expect(game.outcome).toEqual({ kind: 'exhausted', limit: 'objects' });
    expect(game.view('spectator').battlefield).toEqual([]);
  });

  it('by turns', () => {
    const game = Game.start({ decks: blankDecks(2), seed: 1, limits: { turns: 5 } });
    expect(playOut(game)).toEqual({ kind: 'exhausted', limit: 'turns' });
    expect(game.turn).toBe(5);
  });
});

describe('a saved game', () => {
  const saved = Game.start({ decks: blankDecks(2), seed: 1 }).save();

  it('of this version is restored from JSON', () => {
    expect(Game.restore(JSON.parse(JSON.stringify(saved))).save()).toEqual(saved);
  });

  it.each([SAVE_VERSION - 1, SAVE_VERSION + 1])('of version %i is refused, with both versions named', (version) => {
    const restore = () => Game.restore({ ...saved, version });
    expect(restore).toThrow(InputError);
    expect(restore).toThrow(`format version ${version}; this release reads version ${SAVE_VERSION}`);
  });

  it('with no state in it is refused', () => {
    expect(() => Game.restore({ ...saved, nodes: [] })).toThrow('damaged');
  });
});

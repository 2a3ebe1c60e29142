import { describe, expect, it } from 'vitest';
import { defaultAnswer, Game, SAVED_GAME } from '../../src/engine/index.ts';
import { InputError } from '../../src/input/input-error.ts';
import type { Effect } from '../../src/language/ability.ts';
import type { Amount } from '../../src/language/axes.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { afterCasting, blankDecks, enchantment, instant, place } from '../support/positions.ts';
import { give } from '../support/wanderer.ts';

const BEAR: CardDefinition = { version: 1, name: 'Test Bear', types: ['creature'], power: 2, toughness: 2 };
const CREATURES: Amount = { per: { type: 'creature' } };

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

  it('by tokens that double, when the board is full', () => {
    const double = instant({
      do: 'repeat',
      effects: [{ ...create, amount: CREATURES }],
      while: { amount: CREATURES, is: { min: 1 } },
    });
    const game = afterCasting(double, place(0, 'battlefield', BEAR), { limits: { board: 100 } });
    expect(game.outcome).toEqual({ kind: 'exhausted', limit: 'board' });
    expect(game.view('spectator').battlefield).toHaveLength(64);
  });

  it('by more triggers at once than the board holds, before anyone must order them', () => {
    const greeter = enchantment({ kind: 'triggered', when: { event: 'move', to: 'battlefield' }, effects: [gain] });
    const greeters = place(0, 'battlefield', ...Array(20).fill(greeter));
    const game = afterCasting(instant({ ...create, amount: 20 }), greeters, { limits: { board: 100 } });
    expect(game.outcome).toEqual({ kind: 'exhausted', limit: 'board' });
  });

  describe('by counts within counts', () => {
    const nested = (depth: number): Amount =>
      depth === 0 ? 1 : { per: { type: 'creature', power: { min: nested(depth - 1) } } };
    const bears = place(0, 'battlefield', ...Array(20).fill(BEAR));
    const limits = { effort: 100_000 };

    it('in an effect, though a few are allowed', () => {
      const outcomeAt = (depth: number) =>
        afterCasting(instant({ ...gain, amount: nested(depth) }), bears, { limits }).outcome;
      expect(outcomeAt(2)).toBeNull();
      expect(outcomeAt(12)).toEqual({ kind: 'exhausted', limit: 'effort' });
    });

    it('in a static ability, after which the game can still be shown, saved and restored', () => {
      const change = { toughness: nested(12) };
      const anthem = enchantment({ kind: 'static', subject: { class: { type: 'creature' } }, change });
      const game = afterCasting(anthem, bears, { limits });
      expect(game.outcome).toEqual({ kind: 'exhausted', limit: 'effort' });
      const view = Game.restore(JSON.parse(JSON.stringify(game.save()))).view(0);
      expect(view).toEqual(game.view(0));
      expect(view.battlefield.map((id) => view.objects[id].toughness)).toEqual([...Array(20).fill(2), null]);
    });

    it('but not by a question about a card that is not yet on offer', () => {
      const aimed = instant({ do: 'destroy', subject: { target: { type: 'creature', power: { min: nested(12) } } } });
      const objects = [...bears, ...place(1, 'hand', aimed)];
      const game = Game.fromPosition({ seed: 1, players: [{}, {}], objects, active: 0, step: 'main1', limits });
      expect(game.whyNot(1, { kind: 'cast', card: game.view(1).players[1].hand[0] })).toMatch('limit on effort');
      expect(game.outcome).toBeNull();
    });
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

  it('of a newer version is refused, with both versions named', () => {
    const version = SAVED_GAME.version + 1;
    const restore = () => Game.restore({ ...saved, version });
    expect(restore).toThrow(InputError);
    expect(restore).toThrow(`format version ${version}, and this release reads ${SAVED_GAME.version}`);
  });

  it('with no state in it is refused', () => {
    expect(() => Game.restore({ ...saved, nodes: [] })).toThrow('damaged');
    const objects = { ...saved.objects, changes: saved.objects.changes.slice(0, -1) };
    expect(() => Game.restore({ ...saved, objects })).toThrow('damaged');
  });
});

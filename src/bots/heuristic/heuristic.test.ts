import { describe, expect, it } from 'vitest';
import { bot, brute, catalog, lifeOf, namesIn, playTurn, times, WON } from '../../../tests/support/bot-turn.ts';
import { bundledDecks, loadDeck } from '../../decks/deck.ts';
import { Game } from '../../engine/index.ts';
import type { CardDefinition } from '../../language/card.ts';
import { playGame, simulate } from '../../sim/index.ts';
import { answerWith } from '../index.ts';

describe('the heuristic bot, with cards', () => {
  it.each([
    [0, 'takes', true],
    [3, 'does not take', false],
    [7, 'takes', true],
  ])('holding %i lands %s a mulligan', (lands, _, yes) => {
    const deck = [...times(lands, 'Forest'), ...times(7 - lands, 'Centaur Courser')].map(catalog.get);
    const game = Game.start({ decks: [deck, deck], seed: 1, first: 0 });
    expect(answerWith(game, bot)).toEqual({ kind: 'confirm', yes });
  });

  it('plays the land that lets it cast its spell', () => {
    const game = playTurn([{ board: ['Plains'], hand: ['Plains', 'Swamp', 'Walking Corpse'] }, {}]);
    expect(namesIn(game, 'hand', 0)).toEqual(['Plains']);
  });

  it('spends four mana on two creatures of two rather than one of three', () => {
    const hand = ['Centaur Courser', 'Greenwood Sentinel', 'Greenwood Sentinel'];
    expect(namesIn(playTurn([{ board: times(4, 'Forest'), hand }, {}]), 'hand', 0)).toEqual(['Centaur Courser']);
  });

  it('destroys the best opposing creature', () => {
    const game = playTurn([
      { board: [...times(3, 'Swamp'), 'Colossal Dreadmaw'], hand: ['Murder'] },
      { board: ['Walking Corpse', 'Shivan Dragon'] },
    ]);
    expect(namesIn(game, 'graveyard', 1)).toEqual(['Shivan Dragon']);
  });

  it('keeps burn that would kill nothing', () => {
    const game = playTurn([{ board: ['Mountain'], hand: ['Shock'] }, { board: ['Centaur Courser'] }]);
    expect(namesIn(game, 'hand', 0)).toEqual(['Shock']);
  });

  it('burns a player out rather than kill a creature', () => {
    const game = playTurn([
      { board: ['Mountain'], hand: ['Shock'] },
      { life: 2, board: ['Walking Corpse'] },
    ]);
    expect(game.outcome).toEqual(WON);
  });

  it('puts a helpful Aura on its own creature and a harmful one on the opponent’s', () => {
    const { objects } = playTurn([
      { board: [...times(5, 'Plains'), 'Walking Corpse'], hand: ["Knight's Pledge", 'Luminous Bonds'] },
      { board: ['Centaur Courser'] },
    ]).view(0);
    const hosts = Object.values(objects).flatMap(({ name, attachedTo }) =>
      attachedTo === null ? [] : [[name, objects[attachedTo]?.name]],
    );
    expect(Object.fromEntries(hosts)).toEqual({
      "Knight's Pledge": 'Walking Corpse',
      'Luminous Bonds': 'Centaur Courser',
    });
  });

  it('keeps a trick that would win no fight', () => {
    const game = playTurn([{ board: [...times(2, 'Forest'), 'Centaur Courser'], hand: ['Titanic Growth'] }, {}]);
    expect(namesIn(game, 'hand', 0)).toEqual(['Titanic Growth']);
  });

  it('uses a trick for the last points of damage', () => {
    const mine = { board: [...times(2, 'Forest'), 'Centaur Courser'], hand: ['Titanic Growth'] };
    expect(playTurn([mine, { life: 7 }]).outcome).toEqual(WON);
  });

  it.each([
    ['Shivan Dragon', ['Shivan Dragon']],
    ['Goblin Motivator', []],
  ])('weighs a counterspell against %s', (spell, countered) => {
    const mine = { board: times(3, 'Island'), hand: ['Cancel'] };
    const game = playTurn([mine, { board: times(6, 'Mountain'), hand: [spell] }], 1, brute);
    expect(namesIn(game, 'graveyard', 1)).toEqual(countered);
  });

  it('uses a planeswalker on the opponent', () => {
    expect(lifeOf(playTurn([{ board: ['Liliana, the Necromancer'] }, {}]), 1)).toBe(18);
  });

  it('equips once, and leaves a free ability alone', () => {
    const gadget: CardDefinition = {
      version: 1,
      name: 'Gadget',
      types: ['artifact'],
      subtypes: ['Equipment'],
      abilities: [
        { kind: 'static', subject: 'attached', change: { power: 2 } },
        { kind: 'equip', cost: { mana: '{0}' } },
        { kind: 'activated', cost: { mana: '{0}' }, effects: [{ do: 'scry', amount: 1 }] },
      ],
    };
    expect(lifeOf(playTurn([{ board: [gadget, 'Walking Corpse', 'Centaur Courser'] }, {}]), 1)).toBe(13);
  });
});

describe('the heuristic bot, in combat', () => {
  it('attacks in the air and not into a larger blocker', () => {
    const game = playTurn([{ board: ['Snapping Drake', 'Walking Corpse'] }, { board: ['Centaur Courser'] }]);
    expect(lifeOf(game, 1)).toBe(17);
  });

  it('attacks with everything when enough must get through', () => {
    const game = playTurn([{ board: times(3, 'Walking Corpse') }, { life: 4, board: ['Colossal Dreadmaw'] }], 0, bot);
    expect(game.outcome).toEqual(WON);
  });

  it('stays home when attacking would let the opponent win', () => {
    const game = playTurn([{ life: 3, board: ['Snapping Drake'] }, { board: ['Centaur Courser'] }]);
    expect(lifeOf(game, 1)).toBe(20);
  });

  it('finishes the opponent whom it can among several', () => {
    const { players } = playTurn([{ board: ['Centaur Courser'] }, {}, { life: 3 }, {}]).view(0);
    expect(players.map(({ lost }) => lost)).toEqual([false, false, true, false]);
  });

  it('blocks to kill an attacker for nothing', () => {
    const game = playTurn([{ board: ['Centaur Courser'] }, { board: ['Walking Corpse'] }], 1, brute);
    expect(namesIn(game, 'graveyard', 1)).toEqual(['Walking Corpse']);
  });

  it.each([
    [20, []],
    [3, ['Walking Corpse']],
  ])('at %i life gives up a creature only to survive', (life, dead) => {
    const game = playTurn([{ life, board: ['Walking Corpse'] }, { board: ['Centaur Courser'] }], 1, brute);
    expect(namesIn(game, 'graveyard', 0)).toEqual(dead);
  });

  it('saves its one blocker with reach for the flyer', () => {
    const mine = { life: 3, board: ['Giant Spider', 'Walking Corpse'] };
    expect(lifeOf(playTurn([mine, { board: ['Centaur Courser', 'Snapping Drake'] }], 1, brute), 0)).toBe(3);
  });
});

describe('the heuristic bot, in whole games', () => {
  const decks = bundledDecks()
    .filter(({ format }) => format === 'constructed')
    .map(({ id }) => loadDeck(id, catalog).cards);

  it('wins nine mirror games in ten against the random bot', async () => {
    let wins = 0;
    for (const deck of decks) {
      const result = await simulate({ decks: [deck, deck], bots: ['heuristic', 'random'], games: 6, seed: 1 });
      expect(result.failures).toEqual([]);
      wins += result.wins[0] ?? 0;
    }
    expect(wins).toBeGreaterThanOrEqual(0.9 * 6 * decks.length);
  });

  it.each([2, 5])('finishes a game against itself in %i seats', (seats) => {
    const some = decks.slice(0, seats);
    const { ending } = playGame({ decks: some, bots: some.map(() => 'heuristic'), seed: 1 });
    expect(ending.kind).toBe('win');
  });
});

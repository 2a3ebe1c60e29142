import { describe, expect, it } from 'vitest';
import { defaultAnswer, Game } from '../../src/engine/index.ts';
import { blankDecks, enchantment, known } from '../support/positions.ts';
import { give } from '../support/wanderer.ts';

const start = (seats: number, first = 0) => Game.start({ decks: blankDecks(seats), seed: 7, first });
const handSizes = (game: Game) => game.view('spectator').players.map(({ handSize }) => handSize);

function declare(game: Game, seat: number, yes: boolean) {
  expect(game.decision).toMatchObject({ kind: 'confirm', reason: 'mulligan', seat });
  give(game, { kind: 'confirm', yes });
}

function bottom(game: Game, seat: number, count: number) {
  expect(game.decision).toMatchObject({
    kind: 'select',
    reason: 'mulligan',
    seat,
    groups: [{ min: count, max: count }],
  });
  give(game, defaultAnswer(game.decision));
}

function playUntil(game: Game, turn: number) {
  while (game.turn < turn || game.view('spectator').step !== 'main1') give(game, defaultAnswer(game.decision));
}

describe('the London mulligan (CR 103.5)', () => {
  it('deals seven cards to each seat, and asks in turn order from the starting player', () => {
    const game = start(4, 2);
    expect(handSizes(game)).toEqual([7, 7, 7, 7]);
    for (const seat of [2, 3, 0, 1]) declare(game, seat, false);
    expect(game.view('spectator')).toMatchObject({ turn: 1, active: 2, step: 'upkeep' });
  });

  it('deals no new hand until everyone has declared', () => {
    const game = start(2);
    const first = known(game, 0, 0, 'hand');
    declare(game, 0, true);
    expect(known(game, 0, 0, 'hand')).toEqual(first);
    declare(game, 1, true);
    expect(known(game, 0, 0, 'hand')).not.toEqual(first);
    expect(handSizes(game)).toEqual([7, 7]);
  });

  it('takes the cards for the bottom before the next declaration, and asks no more of a player who kept', () => {
    const game = start(2);
    declare(game, 0, false);
    declare(game, 1, true);
    bottom(game, 1, 1);
    declare(game, 1, true);
    bottom(game, 1, 2);
    declare(game, 1, false);
    expect(game.view('spectator').players).toMatchObject([
      { handSize: 7, librarySize: 23, mulligans: 0 },
      { handSize: 5, librarySize: 25, mulligans: 2 },
    ]);
  });

  it('puts the chosen cards on the bottom in the order given, where only their owner knows them', () => {
    const game = start(2);
    declare(game, 0, true);
    declare(game, 1, false);
    bottom(game, 0, 1);
    declare(game, 0, true);
    const { hand } = game.view(0).players[0];
    const names = known(game, 0, 0, 'hand');
    for (const picks of [[hand[0]], [hand[0], hand[0]], hand.slice(0, 3)])
      expect(game.answer({ kind: 'select', picks: [picks] }).ok).toBe(false);
    give(game, { kind: 'select', picks: [[hand[5], hand[2]]] });
    expect(known(game, 'referee', 0, 'library').slice(-2)).toEqual([names[5], names[2]]);
    expect(known(game, 0, 0, 'library')).toEqual([names[5], names[2]]);
    expect(known(game, 1, 0, 'library')).toEqual([]);
  });

  it('makes the first one free in a multiplayer game (CR 103.5c)', () => {
    const game = start(3);
    declare(game, 0, true);
    declare(game, 1, false);
    declare(game, 2, false);
    expect(handSizes(game)).toEqual([7, 7, 7]);
    declare(game, 0, true);
    bottom(game, 0, 1);
    declare(game, 0, false);
    expect(handSizes(game)).toEqual([6, 7, 7]);
  });

  it.each([
    [2, 7],
    [3, 8],
  ])('with %i seats, stops at an empty hand after %i', (seats, mulligans) => {
    const game = start(seats);
    while (game.turn === 0) {
      const { decision } = game;
      give(game, decision.kind === 'confirm' ? { kind: 'confirm', yes: decision.seat === 0 } : defaultAnswer(decision));
    }
    expect(game.view('spectator').players[0]).toMatchObject({ handSize: 0, librarySize: 30, mulligans });
  });

  it('goes on without a player who concedes during it', () => {
    const game = start(3);
    declare(game, 0, true);
    game.concede(0);
    declare(game, 1, false);
    declare(game, 2, false);
    expect(game.view('spectator')).toMatchObject({ turn: 1, active: 1 });
  });
});

describe('the first draw (CR 103.8)', () => {
  it('is skipped by the starting player of two', () => {
    const game = start(2, 1);
    playUntil(game, 1);
    expect(handSizes(game)).toEqual([7, 7]);
    playUntil(game, 2);
    expect(handSizes(game)).toEqual([8, 7]);
  });

  it('is taken by the starting player of three', () => {
    const game = start(3, 1);
    playUntil(game, 1);
    expect(handSizes(game)).toEqual([7, 8, 7]);
  });
});

describe('a card that may begin the game on the battlefield (CR 103.6)', () => {
  const early = enchantment({
    kind: 'static',
    zone: 'hand',
    subject: 'this',
    change: { rules: [{ rule: 'may_begin_on_battlefield' }] },
  });

  /** Each deck is one opening hand, with two such cards. Seat 1 starts. */
  function afterKeeping() {
    const game = Game.start({ decks: blankDecks(2, 5).map((deck) => [early, early, ...deck]), seed: 7, first: 1 });
    for (const seat of [1, 0]) declare(game, seat, false);
    return game;
  }

  function begin(game: Game, seat: number, count: number) {
    const { decision } = game;
    expect(decision).toMatchObject({ kind: 'select', reason: 'opening', seat, groups: [{ min: 0, max: 2 }] });
    if (decision?.kind !== 'select') throw new Error('No cards are on offer.');
    const [{ options }] = decision.groups;
    expect(options.map((id) => game.view(seat).objects[id].name)).toEqual([early.name, early.name]);
    give(game, { kind: 'select', picks: [options.slice(0, count)] });
  }

  const controllers = (game: Game) =>
    Object.values(game.view('spectator').objects)
      .filter(({ zone }) => zone === 'battlefield')
      .map(({ controller }) => controller);

  it('is offered once all have kept, to the starting player first, and is there as the first turn begins', () => {
    const game = afterKeeping();
    begin(game, 1, 2);
    begin(game, 0, 1);
    expect(game.view('spectator')).toMatchObject({ turn: 1, active: 1, step: 'upkeep' });
    expect(controllers(game).toSorted()).toEqual([0, 1, 1]);
    expect(handSizes(game)).toEqual([6, 5]);
  });

  it('may stay in the hand', () => {
    const game = afterKeeping();
    for (const seat of [1, 0]) begin(game, seat, 0);
    expect(controllers(game)).toEqual([]);
    expect(handSizes(game)).toEqual([7, 7]);
  });
});

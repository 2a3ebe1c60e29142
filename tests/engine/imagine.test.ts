import { expect, test } from 'vitest';
import { type Game, Journal } from '../../src/engine/index.ts';
import { withHiddenCardsReplaced } from '../support/hidden-cards.ts';
import { quota, scaled } from '../support/scale.ts';
import { dice, give, legalAnswer, randomGame, wander } from '../support/wanderer.ts';

function atDecisions(games: number, every: number, look: (game: Game, seat: number, count: number) => void) {
  let count = 0;
  for (let seed = 0; seed < scaled(games); seed++) {
    const { game, roll } = randomGame(seed);
    wander(game, roll, (answers) => {
      const isPlain = ['priority', 'attack', 'block'].includes(game.decision.kind);
      if (answers % (isPlain ? every * 10 : every) === 0) look(game, game.decision.seat, count++);
    });
  }
  expect(count).toBeGreaterThan(quota(50));
}

/** Every record, departed ones too, and everything else that could hold a secret. */
function secrets(game: Game) {
  const { objects, players, random } = new Journal().read(game.save());
  return {
    names: objects.map(({ piece, base, departure }) => [piece.card?.name, base.name, departure?.copiable.name].join()),
    libraries: players.map(({ library }) => library),
    random,
  };
}

test('an imagined game looks the same to its seat, breaks no invariant, and can be played on', () => {
  atDecisions(5, 3, (game, seat, count) => {
    const before = game.view('referee');
    const imagined = game.imagine(seat, count);
    const { decision, ...rest } = imagined.view(seat);
    expect({ ...game.view(seat), decision: null }).toEqual({ ...rest, decision: null });
    if (decision.kind !== 'option' && decision.reason !== 'search') expect(decision).toEqual(game.decision);
    expect(imagined.brokenInvariants()).toEqual([]);
    const roll = dice(count);
    for (let step = 0; step < 80 && imagined.decision !== null; step++) give(imagined, legalAnswer(imagined, roll));
    expect(imagined.brokenInvariants()).toEqual([]);
    expect(game.view('referee')).toEqual(before);
  });
});

test('nothing in an imagined game depends on what its seat cannot see', () => {
  atDecisions(4, 4, (game, seat, count) => {
    const other = withHiddenCardsReplaced(game, seat, dice(count));
    expect(secrets(other)).not.toEqual(secrets(game));
    expect(secrets(other.imagine(seat, count))).toEqual(secrets(game.imagine(seat, count)));
  });
});

test('a seat that is not being asked can imagine too', () => {
  atDecisions(4, 4, (game, asked, count) => {
    const imagined = game.imagine(asked === 0 ? 1 : 0, count);
    expect(imagined.brokenInvariants()).toEqual([]);
  });
});

test("each seed gives another order to the seat's own cards, and keeps them all", () => {
  const { game } = randomGame(1);
  const library = (each: Game) => {
    const { players, objects } = each.view('referee');
    return players[0].library.map(({ id }) => objects[id].card);
  };
  const [first, second] = [1, 2].map((seed) => library(game.imagine(0, seed)));
  expect(first).not.toEqual(second);
  expect(first.toSorted()).toEqual(library(game).toSorted());
  expect(() => game.imagine(7, 1)).toThrow('There is no seat 7');
});

import { describe, expect, test } from 'vitest';
import { answerWith, type Bot, createBot } from '../../src/bots/index.ts';
import { bestCandidate } from '../../src/bots/search/contest.ts';
import { bundledDecks, loadDeck } from '../../src/decks/deck.ts';
import { loadFormat } from '../../src/decks/formats.ts';
import { setupOf } from '../../src/decks/setup.ts';
import { Game } from '../../src/engine/index.ts';
import solve, { puzzleOf } from '../../src/server/bots/worker.ts';
import { bot, catalog, lifeOf, playTurn, times } from '../support/bot-turn.ts';
import { withHiddenCardsReplaced } from '../support/hidden-cards.ts';
import { dice } from '../support/wanderer.ts';

function decksFor(format: string, seats: number) {
  const ids = bundledDecks().filter((deck) => deck.format === format);
  return Array.from({ length: seats }, (_, seat) => loadDeck(ids[seat % ids.length].id, catalog));
}

/** Stops at each real choice of a game between heuristic bots. */
function* choices(seed: number, turns: number): Generator<Game> {
  const game = Game.start({ decks: decksFor('constructed', 2).map(({ cards }) => cards), seed });
  for (; game.decision !== null && game.turn <= turns; answerWith(game, bot))
    if (game.turn > 4 && (game.decision.kind !== 'priority' || game.decision.actions.length > 1)) yield game;
}

describe('the search bot', () => {
  test('answers the same whatever the hidden cards and the order of the libraries are', () => {
    const answerIn = (game: Game) => answerWith(game.fork(), createBot('search', 's', { simulations: 12 }));
    let departures = 0;
    let count = 0;
    for (const seed of [1, 2]) {
      for (const game of choices(seed, 14)) {
        const real = answerIn(game);
        const departs = JSON.stringify(real) !== JSON.stringify(answerWith(game.fork(), bot));
        if (departs) departures++;
        if (departs || count++ % 10 === 0)
          expect(answerIn(withHiddenCardsReplaced(game, game.decision.seat, dice(seed)))).toEqual(real);
      }
    }
    // Had it only repeated the heuristic's answers, that would prove nothing of the search.
    expect(departures).toBeGreaterThan(2);
  });

  test("is sent none of the real game's secrets by the server, and answers there as it would beside the game", () => {
    const [game] = choices(1, 9);
    const { decision } = game;
    const other = withHiddenCardsReplaced(game, decision.seat, dice(1));
    const [real, twin] = [game, other].map((each) => puzzleOf(each, decision, 'search', 's'));
    const revealed = ({ imagined }) => Game.restore(imagined).view('referee');
    expect(revealed(twin)).toEqual(revealed(real));
    expect(revealed(real)).not.toEqual(game.view('referee'));
    expect(solve(structuredClone(real))).toEqual(answerWith(game.fork(), createBot('search', 's')));
    expect(puzzleOf(game, decision, 'heuristic', 's')).not.toHaveProperty('imagined');
  });

  test('plays a Commander game of four seats', () => {
    const game = Game.start({ ...setupOf(decksFor('commander', 4), loadFormat('commander')), seed: 1 });
    const search = createBot('search', 's', { simulations: 8 });
    while (game.decision !== null && game.turn < 22) answerWith(game, game.decision.seat === 0 ? search : bot);
    expect(game.brokenInvariants()).toEqual([]);
    const { battlefield, objects } = game.view(0);
    expect(battlefield.filter((id) => objects[id].owner === 0 && objects[id].power !== null)).not.toEqual([]);
  });

  test('imagines nothing on a huge board, and still sees that its attack is lethal', () => {
    const search = createBot('search', 's');
    const blind: Bot = { answer: (decision, view) => search.answer(decision, view, () => expect.unreachable()) };
    const sides = [{ board: times(130, 'Walking Corpse') }, { board: times(100, 'Centaur Courser') }];
    expect(lifeOf(playTurn(sides, 0, bot, blind), 1)).toBeLessThanOrEqual(0);
  });
});

describe('a contest of candidates', () => {
  /** Luck differs far more between worlds than the candidates do. */
  function contest(edges: Record<string, number | null>, simulations: number, hasTime = () => true) {
    let spent = 0;
    const scorer = (world: number) => (name: string) => {
      spent++;
      const luck = 0.2 + 0.1 * (world % 5) + 0.05 * ((world + name.length) % 2);
      return edges[name] === null ? null : luck + edges[name];
    };
    const [usual, ...others] = Object.keys(edges);
    return { winner: bestCandidate([usual, ...others], scorer, simulations, hasTime), spent };
  }

  test('finds the best, passes over an illegal one, and stops once it is sure', () => {
    const { winner, spent } = contest({ usual: 0, poor: -0.1, illegal: null, best: 0.1 }, 100);
    expect(winner).toBe('best');
    expect(spent).toBeLessThan(30);
  });

  test('keeps the usual answer against an equal, within its budget', () => {
    const { winner, spent } = contest({ usual: 0, even: 0 }, 21);
    expect(winner).toBe('usual');
    expect(spent).toBeLessThanOrEqual(21);
  });

  test('keeps the usual answer when there is no time', () => {
    expect(contest({ usual: 0, best: 0.1 }, 100, () => false)).toEqual({ winner: 'usual', spent: 0 });
  });
});

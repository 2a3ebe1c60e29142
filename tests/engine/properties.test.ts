import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/index.ts';
import { type Answer, entryFor, Game, Journal } from '../../src/engine/index.ts';
import { withHiddenCardsPermuted } from '../support/hidden-cards.ts';
import { IS_FULL_SIZE, quota, scaled } from '../support/scale.ts';
import { cardPool, type Dice, dice, give, legalAnswer, randomDeck, randomGame, wander } from '../support/wanderer.ts';
import { withoutIds } from '../support/without-ids.ts';

function forSeeds(games: number, property: (seed: number) => void) {
  fc.assert(fc.property(fc.noShrink(fc.nat()), property), { seed: 2019, numRuns: scaled(games) });
}

function snapshot(game: Game) {
  return JSON.stringify(game.save());
}

/** Every decision that is not a plain priority, and one in `every` of those. */
function isWorthALook(game: Game, answers: number, every: number) {
  return !['priority', 'attack', 'block'].includes(game.decision.kind) || answers % every === 0;
}

describe('in seeded games between random decks', () => {
  test('no invariant breaks, so cached and uncached characteristics agree after every answer', () => {
    forSeeds(40, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, () => {
        const broken = game.brokenInvariants();
        if (broken.length > 0) throw new Error(broken.join('\n'));
      });
      expect(game.outcome.kind).not.toBe('exhausted');
    });
  });

  test('no invariant breaks with commanders either, and a saved game keeps their tallies', () => {
    const legends = [...cardPool()].filter(
      ({ supertypes, types }) => supertypes?.includes('legendary') && types.includes('creature'),
    );
    let recasts = 0;
    forSeeds(8, (seed) => {
      const roll = dice(seed);
      const decks = [0, 1, 2].map(() => randomDeck(roll));
      // Any deck can pay for these.
      const commanders = decks.map(() => [{ ...roll.pick(legends), cost: '{1}' }]);
      const game = Game.start({ decks, commanders, life: 40, seed, cardPool });
      wander(game, roll, () => expect(game.brokenInvariants()).toEqual([]));
      const { players } = game.view('spectator');
      expect(Game.restore(game.save()).view('spectator').players).toEqual(players);
      recasts += players.filter(({ commanders: [{ casts }] }) => casts > 1).length;
    });
    expect(recasts).toBeGreaterThan(quota(3));
  });

  test('a view says null for no object or seat, and never -1', () => {
    const IDS = /"(source|object|entity|id|serial|seat|attachedTo|attacking|defender|controller|owner)":-/;
    let byTheRules = 0;
    forSeeds(10, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, (answers) => {
        if (!isWorthALook(game, answers, 200)) return;
        expect(IDS.exec(JSON.stringify(game.view('referee')))?.[0]).toBeUndefined();
        if (game.decision.source === null) byTheRules++;
      });
    });
    expect(byTheRules).toBeGreaterThan(quota(10));
  });

  test('every offered action can be completed', () => {
    let completed = 0;
    forSeeds(20, (seed) => {
      const { game, roll } = randomGame(seed, { log: true });
      wander(game, roll, (answers) => {
        if (game.decision.kind !== 'priority') return;
        for (const action of [...game.decision.actions.slice(1), ...(answers % 20 === 0 ? game.manaActions() : [])]) {
          const fork = game.fork({ log: true });
          give(fork, action);
          while (fork.decision !== null && fork.decision.kind !== 'priority') {
            const answer = legalAnswer(fork, roll);
            if (answer.kind !== 'cancel') give(fork, answer);
          }
          const isDone = fork.takeLog().some(({ entry }) => entry.kind === action.kind);
          if (!isDone) throw new Error(`${JSON.stringify(action)} was offered, and did not happen`);
          completed++;
        }
      });
    });
    expect(completed).toBeGreaterThan(quota(1000));
  });

  test('an illegal answer changes nothing, and says why', () => {
    let refusals = 0;
    forSeeds(5, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, (answers) => {
        if (!isWorthALook(game, answers, 40)) return;
        const before = snapshot(game);
        const fork = game.fork();
        for (const answer of wildAnswers(game, roll)) {
          if (game.fork().answer(answer).ok) continue;
          const verdict = fork.answer(answer);
          expect(verdict.ok === false && verdict.reason.length > 0).toBe(true);
          refusals++;
        }
        expect(snapshot(fork) === before).toBe(true);
      });
    });
    expect(refusals).toBeGreaterThan(quota(1000));
  });

  test('a cancelled cast or activation changes nothing', () => {
    let cancelled = 0;
    forSeeds(10, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, (answers) => {
        if (game.decision.kind !== 'priority' || answers % 3 !== 0) return;
        const fork = game.fork();
        give(fork, roll.pick(game.decision.actions));
        if (!fork.answer({ kind: 'cancel' }).ok) return;
        expect(fork.view('referee')).toEqual(game.view('referee'));
        cancelled++;
      });
    });
    expect(cancelled).toBeGreaterThan(quota(20));
  });

  test('a fork never disturbs its parent', () => {
    forSeeds(10, (seed) => {
      const { game, roll } = randomGame(seed);
      const { game: twin, roll: twinRoll } = randomGame(seed);
      const forkRoll = dice(seed + 1);
      wander(game, roll, (answers) => {
        if (!isWorthALook(game, answers, 25)) return;
        const fork = game.fork();
        for (let step = 0; step < 60 && fork.decision !== null; step++) give(fork, legalAnswer(fork, forkRoll));
        expect(game.brokenInvariants()).toEqual([]);
      });
      wander(twin, twinRoll);
      expect(snapshot(game) === snapshot(twin)).toBe(true);
    });
  });

  test('a game that is saved and restored at any decision continues identically', () => {
    forSeeds(6, (seed) => {
      const { game, roll } = randomGame(seed, { log: true });
      let restored = game.fork({ log: true });
      game.takeLog();
      for (let answers = 0; game.decision !== null; answers++) {
        if (isWorthALook(game, answers, 30)) {
          restored = Game.restore(JSON.parse(snapshot(restored)), { cardPool, log: true });
          expect(JSON.stringify(restored.view('referee')) === JSON.stringify(game.view('referee'))).toBe(true);
        }
        const answer = legalAnswer(game, roll);
        give(game, answer);
        give(restored, answer);
        expect(JSON.stringify(restored.takeLog())).toBe(JSON.stringify(game.takeLog()));
      }
      expect(restored.outcome).toEqual(game.outcome);
    });
  });

  test('a journal gives back every state that was written to it, and can be carried on', () => {
    forSeeds(3, (seed) => {
      const { game, roll } = randomGame(seed);
      const digest = (some: Game) => JSON.stringify(some.view('referee'));
      const journal = new Journal();
      const written = [];
      wander(game, roll, (answers) => {
        if (isWorthALook(game, answers, 30))
          written.push({ entry: JSON.stringify(game.save(journal)), view: digest(game) });
      });
      const reader = new Journal();
      const games = written.map(({ entry }) => Game.restore(JSON.parse(entry), { cardPool }, reader));
      expect(games.map(digest).every((view, index) => view === written[index].view)).toBe(true);
      const lengths = written.map(({ entry }) => entry.length).sort((a, b) => a - b);
      expect(lengths[lengths.length >> 1]).toBeLessThan(snapshot(games.at(-1)).length / 3);

      const earlier = games[Math.floor(games.length / 2)];
      give(earlier, legalAnswer(earlier, roll));
      const next = earlier.save(reader);
      const again = new Journal();
      for (const { entry } of written) Game.restore(JSON.parse(entry), {}, again);
      expect(digest(Game.restore(next, {}, again))).toBe(digest(earlier));
    });
  });

  test('an entry leads to the same state as a whole save does, in what no view shows too', () => {
    const { game, roll } = randomGame(11);
    const [writer, reader] = [new Journal(), new Journal()];
    let seen = 0;
    for (let answers = 0; answers < 500 && game.decision !== null; answers++) {
      const state = reader.read(JSON.parse(JSON.stringify(game.save(writer))));
      expect(state.decision).toEqual(game.decision);
      if (answers % 25 === 0 || (seen < 5 && state.past.filter((each) => each.seen !== null).length > 1)) {
        expect(isDeepStrictEqual(state, new Journal().read(game.save()))).toBe(true);
        if (state.past.some((each) => each.seen !== null)) seen++;
      }
      give(game, legalAnswer(game, roll));
    }
    expect(seen).toBeGreaterThanOrEqual(5);
  });

  test('two journals that write in turn keep up with each other, and now and then start afresh', () => {
    const { game, roll } = randomGame(7);
    const journals = [new Journal(), new Journal()];
    const starts: number[] = [];
    let copy = game.fork();
    while (starts.lastIndexOf(0) <= 0 && starts.length < 20_000) {
      if (copy.decision === null) copy = game.fork();
      give(copy, legalAnswer(copy, roll));
      const [writer, reader] = starts.length % 2 === 0 ? journals : journals.toReversed();
      const entry = copy.save(writer);
      const read = Game.restore(JSON.parse(JSON.stringify(entry)), { cardPool }, reader);
      if (starts.push(entry.entry) % 20 === 0) expect(read.view('referee')).toEqual(copy.view('referee'));
      copy = read;
    }
    expect(starts.filter((number) => number === 0).length).toBeGreaterThan(1);
  });

  test('a journal follows a game back to an earlier state, and refuses an entry out of turn', () => {
    const { game, roll } = randomGame(7);
    const earlier = game.fork();
    for (let answers = 0; answers < 300; answers++) give(game, legalAnswer(game, roll));
    const [writer, reader] = [new Journal(), new Journal()];
    const [first, second, back] = [earlier, game, earlier].map((each) => each.save(writer));
    expect(back.objects.length).toBeLessThan(second.objects.length);
    Game.restore(first, {}, reader);
    expect(() => Game.restore(back, {}, reader)).toThrow('does not follow');
    Game.restore(second, {}, reader);
    expect(snapshot(Game.restore(back, {}, reader))).toBe(snapshot(earlier));
  });

  test('a game that is looked at after every answer shows what it would if it had never been', () => {
    let reused = 0;
    forSeeds(4, (seed) => {
      const { game, roll } = randomGame(seed);
      const journal = new Journal();
      const [reader, viewers] = [new Journal(), [0, 1, 'spectator', 0, 1, 0, 'referee'] as const];
      let before = game.view(0);
      wander(game, roll, (answers) => {
        // Another viewer's look at the same moment must leave nothing of theirs behind.
        if (answers % 2 === 0) game.view(viewers[(answers + 5) % viewers.length]);
        const seen = game.view(viewers[answers % viewers.length]);
        reused += Object.values(seen.objects).filter((object) => object === before.objects[object.id]).length;
        before = seen;
        if (!isWorthALook(game, answers, 9)) return;
        const fresh = Game.restore(game.save(journal), { cardPool }, reader).view(seen.viewer);
        expect(JSON.stringify(fresh) === JSON.stringify(seen)).toBe(true);
      });
    });
    expect(reused).toBeGreaterThan(1000);
  });

  test('a position described for a seat reopens to the view that the seat had', () => {
    const met = new Set<string>();
    forSeeds(5, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, (answers) => {
        const viewer = game.decision.seat;
        const position = answers % 11 === 0 ? game.positionFor(viewer) : null;
        if (position === null) return;
        const view = game.view(viewer);
        const reopened = Game.fromPosition({ ...JSON.parse(JSON.stringify(position)), seed: 1, cardPool });
        expect(withoutIds(reopened.view(viewer))).toEqual(withoutIds(view));
        expect(reopened.brokenInvariants()).toEqual([]);
        met.add(game.decision.kind).add(view.stack.length > 1 ? 'stack' : view.step);
      });
    });
    const wanted = IS_FULL_SIZE ? ['attack', 'block', 'stack', 'combat_damage'] : ['priority'];
    expect([...met]).toEqual(expect.arrayContaining(wanted));
  });

  test("hidden cards and the random key affect neither a seat's view nor its bot's choice", () => {
    let swaps = 0;
    forSeeds(5, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, (answers) => {
        if (!isWorthALook(game, answers, 40)) return;
        for (const viewer of [game.decision.seat, roll.pick([0, 1, 'spectator'] as const)]) {
          const { other, swapped } = withHiddenCardsPermuted(game, viewer, roll);
          expect(JSON.stringify(other.view(viewer))).toBe(JSON.stringify(game.view(viewer)));
          swaps += swapped;
          if (viewer !== game.decision.seat) continue;
          const choiceIn = (world: Game) =>
            createBot('heuristic', 'seed').answer(world.decision, () => world.view(viewer));
          expect(choiceIn(other)).toEqual(choiceIn(game));
        }
      });
    });
    expect(swaps).toBeGreaterThan(quota(1000));
  });

  test('the log names no card that stays hidden from its reader', () => {
    let draws = 0;
    forSeeds(10, (seed) => {
      const { game, roll } = randomGame(seed, { log: true });
      wander(game, roll, () => {
        for (const record of game.takeLog().filter(({ entry }) => entry.kind === 'draw')) {
          const { player, result } = entryFor(record, 'referee');
          expect(entryFor(record, player).result).toEqual(result);
          const seen = entryFor(record, 'spectator');
          if (
            result?.kind === 'object' &&
            game.view('spectator').objects[result.id] === undefined &&
            game.view(player).objects[result.id]
          ) {
            expect([seen.subject, seen.result]).toEqual([{ kind: 'hidden' }, { kind: 'hidden' }]);
            draws++;
          }
        }
      });
    });
    expect(draws).toBeGreaterThan(quota(100));
  });
});

function wildAnswers(game: Game, roll: Dice): Answer[] {
  const id = () => roll.below(400) - 2;
  const ids = () => Array.from({ length: roll.below(4) }, id);
  const legal = JSON.stringify(legalAnswer(game, roll));
  const answers: unknown[] = [
    { kind: 'pass' },
    { kind: 'cancel' },
    { kind: 'cast', card: id() },
    { kind: 'play', card: id() },
    { kind: 'activate', source: id(), ability: roll.below(4) - 1 },
    { kind: 'select', picks: [ids()] },
    { kind: 'select', picks: [] },
    { kind: 'number', value: 0.5 },
    { kind: 'option', values: ['nothing'] },
    { kind: 'order', order: ids() },
    { kind: 'divide', shares: [ids()] },
    { kind: 'attack', attacks: [{ attacker: id(), defender: id() }] },
    { kind: 'block', blocks: [{ blocker: id(), attacker: id() }] },
    JSON.parse(legal.replace(/\d+/, (digits) => String(Number(digits) + 1))),
    JSON.parse(legal.replace(/\[([^[\]]+)\]/, '[$1,$1]')),
    { kind: 'select' },
    { kind: 'confirm', yes: 'yes' },
    null,
    'pass',
  ];
  return answers as Answer[];
}

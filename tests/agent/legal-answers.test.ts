import { expect, test } from 'vitest';
import { eachLegalAnswer, legalAnswers } from '../../src/agent/index.ts';
import { Game } from '../../src/engine/index.ts';
import { IS_FULL_SIZE, scaled } from '../support/scale.ts';
import { cardPool, catalog, dice, give, randomDeck, randomGame } from '../support/wanderer.ts';

function commanderGame(seed) {
  const roll = dice(seed);
  const legends = [...cardPool()].filter(
    ({ supertypes, types }) => supertypes?.includes('legendary') && types.includes('creature'),
  );
  const decks = [0, 1, 2, 3].map(() => randomDeck(roll));
  const commanders = decks.map(() => [{ ...roll.pick(legends), cost: '{1}' }]);
  return { roll, game: Game.start({ decks, commanders, life: 40, seed, cardPool }) };
}

test('the engine takes every listed answer, in duels, free-for-alls and Commander', () => {
  const games = [
    ...Array.from({ length: scaled(14) }, (_, seed) => randomGame(seed)),
    ...Array.from({ length: scaled(2) }, (_, index) => commanderGame(index + 1)),
  ];
  const met = new Set();
  for (const { game, roll } of games) {
    for (let step = 0; game.decision !== null; step++) {
      const extras = { mana: step % 50 === 0, cancel: step % 5 === 0 };
      const { answers, complete } = legalAnswers(game, { limit: 24, ...extras });
      if (answers.length > 1) for (const answer of answers) give(game.fork(), answer);
      if (complete && step % 10 === 0) expect([...eachLegalAnswer(game, extras)]).toEqual(answers);
      met
        .add(game.decision.kind)
        .add(game.decision.reason)
        .add(complete || 'cut');
      give(game, roll.pick(answers));
    }
    expect(legalAnswers(game)).toEqual({ answers: [], complete: true });
  }
  const kinds = [
    'priority',
    'select',
    'confirm',
    'attack',
    'block',
    ...(IS_FULL_SIZE ? ['number', 'option', 'order', 'divide'] : []),
  ];
  expect([...met]).toEqual(expect.arrayContaining([...kinds, 'commander', 'cut']));
});

/** Passes until the first player's main phase, with a hand of these cards. */
function mainPhaseWith(card) {
  const game = Game.start({ decks: [0, 1].map(() => Array(20).fill(card)), seed: 1, first: 0 });
  while (game.decision.kind !== 'priority' || game.decision.actions.length === 1)
    give(game, legalAnswers(game).answers[0]);
  return game;
}

test('mana abilities are listed when asked for', () => {
  const game = mainPhaseWith(catalog.get('Forest'));
  give(game, game.decision.actions[1]);
  expect(legalAnswers(game).answers).toEqual([{ kind: 'pass' }]);
  expect(legalAnswers(game, { mana: true }).answers.map(({ kind }) => kind)).toEqual(['pass', 'activate']);
});

test('an enumeration outlives the decision that it is of', () => {
  const game = mainPhaseWith(catalog.get('Forest'));
  const { answers } = legalAnswers(game, { mana: true });
  const later = eachLegalAnswer(game, { mana: true });
  give(game, answers[1]);
  expect([...later]).toEqual(answers);
});

test('a pick that only the engine can tell is a dead end is left out', () => {
  const creature = (name, cost, more) => ({
    version: 1,
    name,
    cost,
    types: ['creature'],
    power: 1,
    toughness: 1,
    ...more,
  });
  const game = Game.fromPosition({
    seed: 1,
    turn: 3,
    active: 0,
    step: 'main1',
    players: [{}, {}],
    objects: [
      { what: { card: creature('Host', '{G}{W}', { abilities: ['convoke'] }) }, zone: 'hand', owner: 0 },
      ...['{G}', '{G}', '{W}'].map((cost) => ({ what: { card: creature(cost, cost) }, zone: 'battlefield', owner: 0 })),
    ],
  });
  give(game, game.decision.actions[1]);
  const { objects } = game.view(0);
  const helpers = (asked) =>
    legalAnswers(asked).answers.map(({ picks: [ids] }) =>
      ids
        .map((id) => objects[id].cost)
        .sort()
        .join(''),
    );
  expect(helpers(game.decision)).toContain('{G}{G}');
  expect(helpers(game)).toEqual(['{G}{W}', '{G}{W}']);
});

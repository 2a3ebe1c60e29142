// What actions cost on boards of 100, 1,000 and 10,000 creatures under ten anthems, and what as many triggers cost.
import { defaultAnswer, Game, PASS } from '../../dist/engine/index.js';
import { validateCard } from '../../dist/language/validate.js';
import { median, whole } from './timing.mjs';

const SIZES = [100, 1000, 10_000];
const ANTHEMS = 10;
const LEAST_RUNS = 5;
const MILLISECONDS_PER_CELL = 400;

function define(name, fields) {
  const card = { version: 1, name, ...fields };
  const { violations } = validateCard(card);
  if (violations.length > 0) throw new Error(`${name}: ${JSON.stringify(violations)}`);
  return card;
}

const OWN = { class: { type: 'creature', controller: 'you' } };
const GAIN = [{ do: 'gain_life', amount: 1 }];
const creature = (name, ...abilities) =>
  define(name, {
    cost: '{W}',
    types: ['creature'],
    power: 1,
    toughness: 1,
    ...(abilities.length > 0 && { abilities }),
  });
const spell = (name, type, effect) =>
  define(name, { cost: '{W}', types: [type], abilities: [{ kind: 'spell', effects: [effect] }] });

const LAND = define('Field', { types: ['land'], subtypes: ['Plains'] });
const RECRUIT = creature('Recruit');
const GREETER = creature('Greeter', {
  kind: 'triggered',
  when: { event: 'move', subject: OWN, to: 'battlefield' },
  effects: GAIN,
});
const MARTYR = creature('Martyr', {
  kind: 'triggered',
  when: { event: 'move', subject: 'this', from: 'battlefield', to: 'graveyard' },
  effects: GAIN,
});
const ANTHEM = define('Anthem', {
  cost: '{W}',
  types: ['enchantment'],
  abilities: [{ kind: 'static', subject: OWN, change: { power: 1, toughness: 1 } }],
});
const REMOVAL = spell('Removal', 'instant', { do: 'destroy', subject: { target: { type: 'creature' } } });
const SWEEPER = spell('Sweeper', 'sorcery', { do: 'destroy', subject: { class: { type: 'creature' } } });

/** The first seat has all the creatures, the anthems, and a card of each kind in hand. */
function boardOf(size, card) {
  const placed = (count, each, zone, owner = 0) => Array(count).fill({ what: { card: each }, zone, owner });
  const objects = [
    ...placed(size, card, 'battlefield'),
    ...placed(ANTHEMS, ANTHEM, 'battlefield'),
    ...placed(2, LAND, 'battlefield'),
    ...[LAND, RECRUIT, REMOVAL, SWEEPER].flatMap((each) => placed(1, each, 'hand')),
    ...placed(5, LAND, 'library', 1),
  ];
  return Game.fromPosition({ players: [{}, { life: 1e6 }], objects, active: 0, step: 'main1', seed: 0 });
}

function answer(game, given) {
  const verdict = game.answer(given);
  if (!verdict.ok) throw new Error(verdict.reason);
}

function goOn(game, isDone) {
  while (!isDone(game.decision)) answer(game, defaultAnswer(game.decision));
}

/** With the stack empty again, the first seat is offered more than its instant. */
function cast(game, card) {
  answer(game, { kind: 'cast', card });
  goOn(game, ({ kind, actions }) => kind === 'priority' && actions.some((action) => action.kind === 'play'));
}

function attackWithAll(game) {
  goOn(game, ({ kind }) => kind === 'attack');
  answer(game, { kind: 'attack', attacks: game.decision.attackers.map(({ id }) => ({ attacker: id, defender: 1 })) });
}

function finishCombat(game) {
  answer(game, PASS);
  goOn(game, ({ kind, actions }) => kind === 'priority' && actions.some((action) => action.kind === 'play'));
}

/** `gained` and `life` are the changes in permanents and in life that show that the work was done. */
const TRIALS = [
  { label: 'Play a land', act: (game, [land]) => answer(game, { kind: 'play', card: land }), gained: () => 1 },
  { label: 'Cast a creature', act: (game, hand) => cast(game, hand[1]), gained: () => 1 },
  { label: 'Destroy one', act: (game, hand) => cast(game, hand[2]), gained: () => -1 },
  { label: 'Destroy all', act: (game, hand) => cast(game, hand[3]), gained: (size) => -size },
  { label: 'Attack with all', act: attackWithAll },
  { label: 'Their combat damage', first: attackWithAll, act: finishCombat, life: (size) => -size * (1 + ANTHEMS) },
  {
    label: 'Triggers on one event',
    card: GREETER,
    act: (game, hand) => cast(game, hand[1]),
    gained: () => 1,
    life: (size) => size,
  },
  {
    label: 'Triggers on their deaths',
    card: MARTYR,
    act: (game, hand) => cast(game, hand[3]),
    gained: (size) => -size,
    life: (size) => size,
  },
];

function check({ label, gained = () => 0, life = () => 0 }, size, before, after) {
  const lifeIn = ({ players }) => players[0].life + players[1].life;
  if (
    after.battlefield.length - before.battlefield.length !== gained(size) ||
    lifeIn(after) - lifeIn(before) !== life(size)
  )
    throw new Error(`"${label}" did not do what it is meant to measure.`);
}

/** The median, by the clock, on forks of one position. */
function millisecondsFor(trial, size) {
  const start = boardOf(size, trial.card ?? RECRUIT);
  trial.first?.(start);
  const before = start.view(0);
  const times = [];
  let game;
  for (const end = performance.now() + MILLISECONDS_PER_CELL; times.length < LEAST_RUNS || performance.now() < end; ) {
    game = start.fork();
    const began = performance.now();
    trial.act(game, before.players[0].hand);
    times.push(performance.now() - began);
  }
  check(trial, size, before, game.view(0));
  return median(times);
}

export function scaleRows() {
  const cells = (values) => values.map((value) => value.padStart(10)).join('');
  return [
    ['Creatures', cells(SIZES.map(whole))],
    ...TRIALS.map((trial) => [
      trial.label,
      cells(SIZES.map((size) => `${millisecondsFor(trial, size).toFixed(2)} ms`)),
    ]),
  ];
}

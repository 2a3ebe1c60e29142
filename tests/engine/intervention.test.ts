import { expect, test } from 'vitest';
import { Game } from '../../src/engine/index.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { blankDecks, enchantment, instant, known, resolveAll } from '../support/positions.ts';

const start = () => Game.fromPosition({ seed: 1, players: [{}, {}], objects: [], active: 0, step: 'main1' });
const BOON = instant({ do: 'gain_life', amount: 1 });

test('a card that is added to a hand is offered at once, and only its owner sees it', () => {
  const game = start();
  expect(game.intervene({ kind: 'add', seat: 0, card: BOON, zone: 'hand' })).toEqual({ ok: true });
  expect(game.decision).toMatchObject({ seat: 0, actions: [{ kind: 'pass' }, { kind: 'cast' }] });
  expect(known(game, 1, 0, 'hand')).toEqual([]);
  expect(game.brokenInvariants()).toEqual([]);
});

test('a permanent that is added enters, and triggers', () => {
  const game = start();
  const when = { event: 'move', subject: 'this', to: 'battlefield' } as const;
  const card = enchantment({ kind: 'triggered', when, effects: [{ do: 'gain_life', amount: 3 }] });
  game.intervene({ kind: 'add', seat: 1, card, zone: 'battlefield' });
  resolveAll(game);
  expect(game.view(0).players.map(({ life }) => life)).toEqual([20, 23]);
});

test('a card that cannot enter stays in the hand', () => {
  const game = start();
  const aura: CardDefinition = { ...enchantment({ kind: 'enchant', what: { type: 'creature' } }), subtypes: ['Aura'] };
  for (const card of [aura, BOON]) game.intervene({ kind: 'add', seat: 0, card, zone: 'battlefield' });
  expect(known(game, 0, 0, 'hand')).toEqual([aura.name, BOON.name]);
  expect(game.brokenInvariants()).toEqual([]);
});

test('a life total is set without being gained or lost, and 0 loses the game', () => {
  const game = start();
  game.intervene({
    kind: 'add',
    seat: 0,
    zone: 'battlefield',
    card: enchantment({ kind: 'triggered', when: { event: 'gain_life' }, effects: [{ do: 'win_game' }] }),
  });
  game.intervene({ kind: 'life', seat: 0, life: 50 });
  expect(game.view(0)).toMatchObject({ stack: [], players: [{ life: 50 }, { life: 20 }] });
  game.intervene({ kind: 'life', seat: 0, life: 0 });
  expect(game.outcome).toEqual({ kind: 'win', winner: 1 });
});

test('it is refused during another question, for a seat that is not there, and for a broken number', () => {
  const life = { kind: 'life', seat: 0, life: 5 } as const;
  expect(Game.start({ decks: blankDecks(2), seed: 1 }).intervene(life)).toMatchObject({
    ok: false,
    reason: expect.stringMatching('priority'),
  });
  expect(start().intervene({ ...life, seat: 2 })).toEqual({ ok: false, reason: 'That seat is not in the game.' });
  expect(start().intervene({ ...life, life: 0.5 })).toEqual({ ok: false, reason: 'A life total is a whole number.' });
});

import { expect, test } from 'vitest';
import type { PrintedCard, PrintedFace } from '../printed/card.ts';
import { obstaclesOf, rankBlockers } from './blockers.ts';
import { readCard } from './read-card.ts';

const FACE: PrintedFace = {
  name: 'Fen Heron',
  cost: '{1}{U}',
  typeLine: 'Legendary Creature — Time Lord Bird',
  colors: ['U'],
  power: '1',
  toughness: '2',
  text: 'Flying (It flies.)',
};

function printed(change: Partial<PrintedFace>, layout = 'normal'): PrintedCard {
  return { name: change.name ?? FACE.name, layout, faces: [{ ...FACE, ...change }] };
}

test('a card is read with its characteristics and abilities', () => {
  expect(readCard(printed({}))).toEqual({
    definition: {
      version: 1,
      name: 'Fen Heron',
      cost: '{1}{U}',
      supertypes: ['legendary'],
      types: ['creature'],
      subtypes: ['Time Lord', 'Bird'],
      power: 1,
      toughness: 2,
      abilities: ['flying'],
    },
    texts: ['Flying'],
  });
});

test('a back face has its colours from an indicator', () => {
  const faces = [FACE, { ...FACE, name: 'Fen Wraith', cost: '', colors: ['B'] }];
  expect(readCard({ name: 'Fen Heron // Fen Wraith', layout: 'transform', faces })).toMatchObject({
    definition: { name: 'Fen Heron', back: { name: 'Fen Wraith', colors: ['black'] } },
  });
});

test.each<[PrintedCard, string]>([
  [printed({ text: 'When this creature enters, you gain 2 life with gusto.' }), '"with gusto."'],
  [printed({}, 'origami'), 'layout "origami"'],
  [printed({}, 'transform'), 'with 1 face'],
  [printed({ typeLine: 'Soggy Creature — Bird' }), 'card type "soggy"'],
  [printed({ typeLine: 'Creature — Snark' }), 'UnknownSubtype'],
  [printed({ cost: '{1}{½}' }), 'mana symbol "{½}"'],
  [printed({ power: '*' }), 'Nothing defines this "*"'],
  [printed({ power: '1.5' }), 'power "1.5"'],
  [printed({ power: '+1' }), 'power "+1"'],
])('refusal %# names its cause', (card, cause) => {
  expect(readCard(card)).toMatchObject({ reason: expect.stringContaining(cause) });
});

test('a blocker unlocks the cards that it alone blocks, whatever their numbers and mana', () => {
  const cards = [
    printed({ name: 'One', text: 'Flying\nJuggle 2 {G}' }),
    printed({ name: 'Two', text: 'Juggle three {1}{U}' }),
    printed({ name: 'Both', text: 'Yodel\nJuggle 1 {R}' }),
    printed({ name: 'Folded', text: 'Yodel' }, 'origami'),
  ].map((card) => {
    const reading = readCard(card);
    return { name: card.name, obstacles: 'reason' in reading ? obstaclesOf(card, reading) : [] };
  });
  expect(rankBlockers(cards)).toMatchObject([
    {
      blocker: '"juggle N {M}"',
      unlocks: 2,
      blocks: 3,
      examples: [{ name: 'One' }, { name: 'Two' }, { name: 'Both' }],
    },
    { blocker: '"yodel"', unlocks: 0, blocks: 2 },
    { blocker: 'layout "origami"', unlocks: 0, blocks: 1 },
  ]);
});

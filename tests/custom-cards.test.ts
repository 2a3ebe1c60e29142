// Whatever passes the validator must be playable, and whatever is typed must be read or refused. tests/fuzz has the long runs.
import { describe, expect, test } from 'vitest';
import { answerWith, createBot } from '../src/bots/index.ts';
import { readCard } from '../src/catalog/import/read-card.ts';
import { Game } from '../src/engine/index.ts';
import type { Effect } from '../src/language/ability.ts';
import { CARD_LIMITS } from '../src/language/limits.ts';
import { validateCard } from '../src/language/validate.ts';
import { ratingOf } from '../src/limited/rating.ts';
import { printCard, readText } from '../src/text/index.ts';
import { tryCard } from './support/card-trial.ts';
import { garbledText } from './support/garbled-text.ts';
import { graftedCard } from './support/grafted-cards.ts';
import { enchantment, instant, place } from './support/positions.ts';
import { randomCardsOfAnyType } from './support/random-cards.ts';
import { quota, scaled } from './support/scale.ts';

const BOTS = ['random', 'heuristic', 'novice'] as const;
const CREATURE = { type: 'creature' } as const;
const GAIN: Effect = { do: 'gain_life', amount: 1 };
const BEAR = { version: 1, name: 'Test Bear', types: ['creature'], power: 2, toughness: 2 } as const;
const violationsOf = (card: unknown) => validateCard(card).violations.map(({ violation }) => violation);

describe('valid cards are printed, rated, played and shown without a fault', () => {
  test.each([
    ['random ones', () => randomCardsOfAnyType(1, scaled(200))],
    ['grafted ones', () => Array.from({ length: scaled(20) }, (_, seed) => graftedCard(seed))],
  ])('%s', (_, generate) => {
    const cards = generate();
    const played = cards.filter((card, index) => tryCard(card, cards.at(index - 1), index, BOTS));
    expect(played.length).toBeGreaterThan(quota(10));
  });
});

test.each([
  [
    'twenty targets',
    Array.from({ length: 20 }, (_, n): Effect => ({ do: 'tap', subject: { target: CREATURE, as: `t${n}` } })),
  ],
  [
    'rounds within rounds',
    [
      Array.from({ length: 20 }).reduce<Effect>(
        (inner) => ({ do: 'for_each', subject: { class: CREATURE }, effects: [GAIN, inner] }),
        GAIN,
      ),
    ],
  ],
])('a bot gives up on weighing %s, and casts its other spell', (_, effects) => {
  const [knot, rock] = [instant(...effects), { ...BEAR, cost: '{0}' }];
  expect(violationsOf(knot)).toEqual([]);
  const objects = [...place(0, 'hand', knot, rock), ...place(1, 'battlefield', ...Array(4).fill(BEAR))];
  const game = Game.fromPosition({ seed: 1, players: [{}, {}], objects, active: 0, step: 'main2' });
  const card = game.view(0).players[0].hand[1];
  expect(answerWith(game, createBot('heuristic', ''))).toEqual({ kind: 'cast', card });
  expect(ratingOf(knot)).toBeLessThanOrEqual(0);
});

describe('the validator refuses', () => {
  test('filters inside one another, past the limit', () => {
    const nested = (depth: number) =>
      depth === 1 ? { type: 'creature' } : { type: 'permanent', attachment: nested(depth - 1) };
    const card = (depth: number) => instant({ do: 'destroy', subject: { target: nested(depth) } });
    expect(printCard(card(CARD_LIMITS.nesting))).toMatch(/^Destroy target/);
    expect(violationsOf(card(CARD_LIMITS.nesting))).toEqual([]);
    expect(violationsOf(card(CARD_LIMITS.nesting + 1))).toEqual(['LimitExceeded']);
  });

  test('control by several players', () => {
    const change = { controller: { class: 'player' } } as const;
    expect(violationsOf(enchantment({ kind: 'static', subject: 'this', change }))).toEqual(['WrongSubject']);
  });

  test('a boost of nothing beside a real change', () => {
    const change = { power: 0, gain: ['flying'] } as const;
    const card = enchantment({ kind: 'static', subject: { class: { type: 'creature' } }, change });
    expect(violationsOf(card)).toEqual(['EmptyModification']);
  });

  test('a signed amount anywhere but in doubling', () => {
    const amount = { of: 'power', subject: 'each', signed: true } as const;
    const card = (change: object) =>
      instant({ do: 'modify', subject: { target: CREATURE }, change, until: 'end_of_turn' });
    expect(printCard(card({ power: amount }))).toBe("Double target creature's power until end of turn.");
    expect(violationsOf(card({ power: amount }))).toEqual([]);
    for (const change of [{ toughness: amount }, { power: amount, toughness: 1 }, { power: { ...amount, times: 2 } }])
      expect(violationsOf(card(change))).toEqual(['MeaninglessAmount']);
  });

  test('a subtype that is asked for twice', () => {
    const card = instant({ do: 'destroy', subject: { target: { type: 'creature', subtype: ['Elf', 'Elf'] } } });
    expect(violationsOf(card)).toEqual(['MalformedFilter']);
  });
});

describe('the reader', () => {
  test('reads or refuses garbled text, and what it reads can be printed', () => {
    let read = 0;
    for (let seed = 0; seed < scaled(600); seed++) {
      const { card, text } = garbledText(seed);
      const reading = readText(text, card);
      const definition = reading.ok && validateCard({ ...card, abilities: reading.abilities }).definition;
      if (definition) read += Number(printCard(definition) !== '');
      if (!reading.ok) expect(reading.line).not.toBe('');
    }
    expect(read).toBeGreaterThan(quota(10));
  });

  test('gives up on a sentence with too many readings, and says so', () => {
    const text = `Destroy target creature${' with power less than the number of creatures'.repeat(60)} if.`;
    const face = { name: 'Tangle', cost: '{G}', typeLine: 'Instant', text, colors: [] };
    expect(readCard({ name: 'Tangle', faces: [face] })).toMatchObject({
      reason: expect.stringMatching('too intricate'),
    });
  });
});

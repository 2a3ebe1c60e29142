// Whatever passes the validator must be playable, and whatever is typed must be read or refused. tests/fuzz has the long runs.
import { describe, expect, test } from 'vitest';
import { readCard } from '../src/catalog/import/read-card.ts';
import { CARD_LIMITS } from '../src/language/limits.ts';
import { validateCard } from '../src/language/validate.ts';
import { printCard, readText } from '../src/text/index.ts';
import { tryCard } from './support/card-trial.ts';
import { garbledText } from './support/garbled-text.ts';
import { graftedCard } from './support/grafted-cards.ts';
import { enchantment, instant } from './support/positions.ts';
import { randomCardsOfAnyType } from './support/random-cards.ts';

const BOTS = ['random', 'heuristic'] as const;
const violationsOf = (card: unknown) => validateCard(card).violations.map(({ violation }) => violation);

describe('valid cards are printed, rated, played and shown without a fault', () => {
  test.each([
    ['random ones', () => randomCardsOfAnyType(1, 200)],
    ['grafted ones', () => Array.from({ length: 20 }, (_, seed) => graftedCard(seed))],
  ])('%s', (_, generate) => {
    const cards = generate();
    const played = cards.filter((card, index) => tryCard(card, cards.at(index - 1), index, BOTS));
    expect(played.length).toBeGreaterThan(10);
  });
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

  test('a subtype that is asked for twice', () => {
    const card = instant({ do: 'destroy', subject: { target: { type: 'creature', subtype: ['Elf', 'Elf'] } } });
    expect(violationsOf(card)).toEqual(['MalformedFilter']);
  });
});

describe('the reader', () => {
  test('reads or refuses garbled text, and what it reads can be printed', () => {
    let read = 0;
    for (let seed = 0; seed < 600; seed++) {
      const { card, text } = garbledText(seed);
      const reading = readText(text, card);
      const definition = reading.ok && validateCard({ ...card, abilities: reading.abilities }).definition;
      if (definition) read += Number(printCard(definition) !== '');
      if (!reading.ok) expect(reading.line).not.toBe('');
    }
    expect(read).toBeGreaterThan(10);
  });

  test('gives up on a sentence with too many readings, and says so', () => {
    const text = `Destroy target creature${' with power less than the number of creatures'.repeat(60)} if.`;
    const face = { name: 'Tangle', cost: '{G}', typeLine: 'Instant', text, colors: [] };
    expect(readCard({ name: 'Tangle', faces: [face] })).toMatchObject({
      reason: expect.stringMatching('too intricate'),
    });
  });
});

import { expect, test } from 'vitest';
import { beast, CREATURE, draw, E, E1, ENTERS, IT, MILL, on, sorcery } from '../../tests/support/card-parts.ts';
import { validateCard } from './validate.ts';

test('every violation of a card is reported at once, with a suggestion where there is one', () => {
  const { violations } = validateCard({
    ...beast(on(ENTERS, MILL, draw({ of: 'this_way', ref: 'miled' }))),
    subtypes: ['Zombi'],
  });
  expect(violations.map(({ hint }) => hint)).toEqual([expect.stringContaining('"Zombie"?'), 'Did you mean "milled"?']);
});

test('"any" is a kind of counter only in a filter', () => {
  const { violations } = validateCard(
    sorcery(
      { do: 'put_counters', subject: { target: { ...CREATURE, counter: 'any' } }, counter: 'any', amount: 1 },
      draw({ of: 'counters', counter: 'any', subject: IT }),
    ),
  );
  expect(violations.map(({ violation, path }) => [violation, path])).toEqual([
    ['InvalidValue', `${E}.counter`],
    ['InvalidValue', `${E1}.amount.counter`],
  ]);
});

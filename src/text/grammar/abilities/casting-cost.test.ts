import { describe, it } from 'vitest';
import { bear, expectText } from '../../../../tests/support/text-fixtures.ts';
import type { Ability, Cost } from '../../../language/ability.ts';

const life: Cost = { actions: [{ do: 'lose_life', amount: 2 }] };

describe('additional and alternative costs', () => {
  it.each<[string, Ability]>([
    [
      'As an additional cost to cast this spell, pay 2 life or pay {3}.',
      { kind: 'additional_cost', cost: life, or: [{ mana: '{3}' }] },
    ],
    [
      'As an additional cost to cast this spell, you may pay 2 life.',
      { kind: 'additional_cost', cost: life, optional: true },
    ],
    [
      "If it's your turn, you may pay {1} and pay 2 life rather than pay this spell's mana cost.",
      { kind: 'alternative_cost', cost: { mana: '{1}', ...life }, if: { turn: 'you' } },
    ],
    ['You may cast this spell without paying its mana cost.', { kind: 'alternative_cost' }],
    [
      'You may cast this spell as though it had flash if you pay {2} more to cast it.',
      { kind: 'alternative_cost', cost: { mana: '{2}' }, with_mana_cost: true, flash: true },
    ],
    [
      'You may cast this card from your graveyard by paying 2 life in addition to paying its other costs.',
      { kind: 'alternative_cost', cost: life, with_mana_cost: true, from: 'graveyard' },
    ],
  ])('%s', (text, ability) => expectText(bear(ability), text));
});

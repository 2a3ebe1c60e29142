import { describe, expect, it } from 'vitest';
import { bear, expectText, sorcery } from '../../../../tests/support/text-fixtures.ts';
import type { Effect } from '../../../language/ability.ts';
import type { Amount, Filter } from '../../../language/axes.ts';
import { printCard, readText } from '../../index.ts';

const lands: Filter = { type: 'land', controller: 'you' };
const forms: readonly [fixed: Amount, counted: Amount, derived: Amount] = [
  2,
  { per: lands },
  { of: 'life', subject: 'you' },
];

const VERBS: readonly (readonly [string, (amount: Amount) => Effect, string, string, string])[] = [
  [
    'pump',
    (amount) => ({
      do: 'modify',
      subject: { target: { type: 'creature' } },
      change: { power: amount, toughness: amount },
      until: 'end_of_turn',
    }),
    'Target creature gets +2/+2 until end of turn.',
    'Until end of turn, target creature gets +1/+1 for each land you control.',
    'Target creature gets +X/+X until end of turn, where X is your life total.',
  ],
  [
    'damage',
    (amount) => ({ do: 'damage', subject: { target: 'any' }, amount }),
    'Test Spell deals 2 damage to any target.',
    'Test Spell deals damage to any target equal to the number of lands you control.',
    'Test Spell deals damage equal to your life total to any target.',
  ],
  [
    'gain life',
    (amount) => ({ do: 'gain_life', amount }),
    'You gain 2 life.',
    'You gain 1 life for each land you control.',
    'You gain life equal to your life total.',
  ],
  [
    'lose life',
    (amount) => ({ do: 'lose_life', who: { class: 'opponent' }, amount }),
    'Each opponent loses 2 life.',
    'Each opponent loses 1 life for each land you control.',
    'Each opponent loses life equal to your life total.',
  ],
  [
    'draw',
    (amount) => ({ do: 'draw', amount }),
    'Draw two cards.',
    'Draw a card for each land you control.',
    'Draw cards equal to your life total.',
  ],
  [
    'discard',
    (count) => ({
      do: 'discard',
      who: { target: 'player' },
      subject: { choose: { type: 'any', zone: 'hand' }, count },
    }),
    'Target player discards two cards.',
    'Target player discards a card for each land you control.',
    'Target player discards a number of cards equal to your life total.',
  ],
];

describe.each(VERBS)('%s', (_, effect, fixed, counted, derived) => {
  it('says a fixed amount', () => expectText(sorcery(effect(forms[0])), fixed));
  it('says an amount per permanent', () => expectText(sorcery(effect(forms[1])), counted));
  it('says a derived amount', () => expectText(sorcery(effect(forms[2])), derived));
});

describe('every source of an amount has words', () => {
  const creatures = { class: { type: 'creature', controller: 'you' } } as const;
  it.each<[string, Amount]>([
    ['X life', { of: 'x' }],
    ['twice X life', { of: 'x', times: 2 }],
    ['3 life for each land you control', { per: lands, times: 3 }],
    ['1 life for each differently named land you control', { per: lands, distinct: 'name' }],
    ['life equal to the amount of life you gained this turn', { of: 'life_gained', subject: 'you' }],
    [
      'life equal to the amount of life your opponents lost this turn',
      { of: 'life_lost', subject: { class: 'opponent' } },
    ],
    ["1 life for each card you've drawn this turn", { of: 'cards_drawn', subject: 'you' }],
    ['1 life for each spell target player has cast this turn', { of: 'spells_cast', subject: { target: 'player' } }],
    ['life equal to the total power of creatures you control', { of: 'power', subject: creatures }],
    [
      'life equal to the least toughness among creatures you control',
      { of: 'toughness', subject: creatures, take: 'least' },
    ],
    [
      'life equal to the mana value of target artifact',
      { of: 'mana_value', subject: { target: { type: 'artifact' } } },
    ],
    [
      '1 life for each +1/+1 counter on creatures you control',
      { of: 'counters', counter: '+1/+1', subject: creatures },
    ],
    ['life equal to half X, rounded down', { of: 'half', amount: { of: 'x' }, round: 'down' }],
    ['life equal to 2 plus the number of lands you control', { of: 'sum', amounts: [2, { per: lands }] }],
  ])('you gain %s', (words, amount) => expectText(sorcery({ do: 'gain_life', amount }), `You gain ${words}.`));

  it('the amount of the triggering event is "that much"', () =>
    expectText(
      bear({
        kind: 'triggered',
        when: { event: 'gain_life', player: 'you' },
        effects: [{ do: 'lose_life', who: { class: 'opponent' }, amount: { of: 'event' } }],
      }),
      'Whenever you gain life, each opponent loses that much life.',
    ));

  it('earlier work is counted "this way"', () =>
    expectText(
      sorcery(
        { do: 'destroy', subject: { class: { type: 'creature' } }, as: 'dead' },
        { do: 'gain_life', amount: { of: 'this_way', ref: 'dead', matches: { subtype: 'Elf', type: 'permanent' } } },
      ),
      'Destroy all creatures. You gain 1 life for each Elf destroyed this way.',
    ));

  it('a count says when it includes what a replacement diverted', () =>
    expectText(
      sorcery(
        { do: 'move', subject: { class: { type: 'creature' } }, to: 'exile', as: 'gone' },
        { do: 'gain_life', amount: { of: 'this_way', ref: 'gone', or_diverted: true } },
      ),
      'Exile all creatures. You gain life equal to the number of cards exiled this way or sent elsewhere instead.',
    ));

  it('earlier life loss is measured "this way"', () =>
    expectText(
      sorcery(
        { do: 'lose_life', who: { class: 'opponent' }, amount: 2, as: 'drained' },
        { do: 'scry', amount: 1 },
        { do: 'gain_life', amount: { of: 'this_way', ref: 'drained' } },
      ),
      'Each opponent loses 2 life. Scry 1. You gain life equal to the life lost this way.',
    ));

  it('a second letter is used when X is taken', () =>
    expectText(
      sorcery({
        do: 'modify',
        subject: creatures,
        change: { power: { of: 'x' }, toughness: { of: 'life', subject: 'you', times: -1 } },
        until: 'end_of_turn',
      }),
      'Creatures you control get +X/-Y until end of turn, where Y is your life total.',
    ));
});

it.each([
  ['Each player mills two cards', 'a graveyard'],
  ['Target player mills two cards', 'their graveyard'],
])('after "%s", cards are put into %s', (mill, graveyard) => {
  const text = `${mill}, then you draw a card for each land card put into ${graveyard} this way.`;
  const reading = readText(text, sorcery());
  expect(reading.ok && printCard({ ...sorcery(), abilities: reading.abilities })).toBe(text);
});

import { describe, expect, it } from 'vitest';
import { bear, expectText, sorcery, tapper } from '../../../../tests/support/text-fixtures.ts';
import type { Effect, ManaTerms } from '../../../language/ability.ts';
import type { Filter, Subject } from '../../../language/axes.ts';
import { readText } from '../../index.ts';

const creature: Subject = { target: { type: 'creature' } };
const spell: Subject = { target: { type: 'any', zone: 'stack' } };
const TARGET: Subject = { ref: 'target' };
const draw: Effect = { do: 'draw', amount: 1 };

describe('keyword actions and the rarer verbs', () => {
  it.each<[string, ...Effect[]]>([
    ['Adapt 2.', { do: 'adapt', amount: 2 }],
    ['Amass Orcs 1.', { do: 'amass', subtype: 'Orc', amount: 1 }],
    ['Bolster 1. Discover 3.', { do: 'bolster', amount: 1 }, { do: 'discover', amount: 3 }],
    ['Monstrosity 3.', { do: 'monstrosity', amount: 3 }],
    ['Investigate twice.', { do: 'investigate', amount: 2 }],
    ['Populate. Proliferate.', { do: 'populate' }, { do: 'proliferate' }],
    ['Regenerate target creature.', { do: 'regenerate', subject: creature }],
    ['Target creature explores.', { do: 'explore', subject: creature }],
    ['This creature connives.', { do: 'connive', subject: 'this' }],
    ['This creature becomes renowned.', { do: 'designate', subject: 'this', designation: 'renowned' }],
    ['Turn target creature face up.', { do: 'turn_up', subject: creature }],
    ['Change the target of target spell.', { do: 'retarget', subject: spell, must_change: true }],
    ['Copy target spell twice.', { do: 'copy', subject: spell, amount: 2 }],
    ['After this phase, there is an additional combat phase.', { do: 'extra_combat' }],
    ['End the turn.', { do: 'end_turn' }],
    ["Destroy target creature. It can't be regenerated.", { do: 'destroy', subject: creature, no_regeneration: true }],
    [
      'Double the number of +1/+1 counters on target creature.',
      { do: 'put_counters', subject: creature, counter: '+1/+1', amount: 'as_many' },
    ],
    ['You get {E}{E}.', { do: 'put_counters', subject: 'you', counter: 'energy', amount: 2 }],
    [
      'You may pay {E}. If you do, draw a card.',
      {
        do: 'may',
        effects: [{ do: 'remove_counters', subject: 'you', counter: 'energy', amount: 1 }],
        if_done: [draw],
      },
    ],
    [
      'Tap or untap target creature.',
      { do: 'either', options: [[{ do: 'tap', subject: creature }], [{ do: 'untap', subject: TARGET }]] },
    ],
    [
      'Sacrifice a land or discard a card.',
      {
        do: 'either',
        options: [
          [{ do: 'sacrifice', subject: { choose: { type: 'land' } } }],
          [{ do: 'discard', subject: { choose: { type: 'any', zone: 'hand' } } }],
        ],
      },
    ],
    [
      'You choose between "Draw a card." and "Scry 1."',
      { do: 'either', options: [[draw], [{ do: 'scry', amount: 1 }]] },
    ],
    [
      "Create a token that's a copy of target creature, except it's an artifact in addition to its other types.",
      { do: 'create', enters: { copy: creature, except: { types: { add: ['artifact'] } } } },
    ],
    ['Flip a coin. If you win the flip, draw a card.', { do: 'flip', effects: [draw] }],
    [
      "Create a token that's a copy of target creature, except it has haste.",
      { do: 'create', enters: { copy: creature, except: { gain: ['haste'] } } },
    ],
  ])('%s', (text, ...effects) => expectText(tapper(...effects), `{T}: ${text}`));

  it('after "unless", {X} is the X of the spell', () => {
    const price: Effect = { do: 'pay', mana: '{1}', amount: { of: 'x' } };
    expectText(
      sorcery({
        do: 'may',
        who: { controller_of: spell },
        effects: [price],
        otherwise: [{ do: 'counter', subject: TARGET }],
      }),
      'Counter target spell unless its controller pays {X}.',
    );
  });

  it('a permanent supports other creatures', () => {
    expect(readText('{T}: Support 2.', bear())).toMatchObject({
      abilities: [{ effects: [{ subject: { target: { except_this: true }, count: { up_to: 2 } } }] }],
    });
  });
});

describe('the terms of mana', () => {
  const creatures: Filter = { type: 'creature', zone: 'stack' };
  it.each<[string, ManaTerms]>([
    [
      'Spend this mana only to cast creature spells or activate abilities of creature sources.',
      { only_for: creatures, only_abilities_of: { type: 'creature' } },
    ],
    ["This mana can't be spent to cast a creature spell.", { not_for: creatures }],
    ["Until end of turn, you don't lose this mana as steps and phases end.", { until: 'end_of_turn' }],
    [
      'When that mana is spent to cast a creature spell, draw a card.',
      { spent_on: { spell: creatures, effects: [draw], triggers: true } },
    ],
  ])('%s', (text, terms) => expectText(tapper({ do: 'add_mana', mana: '{G}', ...terms }), `{T}: Add {G}. ${text}`));
});

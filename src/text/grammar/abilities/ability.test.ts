import { describe, expect, it } from 'vitest';
import { bear, expectText } from '../../../../tests/support/text-fixtures.ts';
import type { Ability, Effect } from '../../../language/ability.ts';
import type { Condition } from '../../../language/axes.ts';
import type { EventPattern } from '../../../language/event.ts';
import { readText } from '../../index.ts';

const scry: Effect = { do: 'scry', amount: 1 };
const upkeep: EventPattern = { event: 'step', step: 'upkeep', player: 'you' };

describe('every condition has words', () => {
  const yourTurn: Condition = { turn: 'you' };
  const tapped: Condition = { subject: 'this', matches: { tapped: true } };
  it.each<[string, Condition]>([
    [
      'you control two or more Elves',
      { amount: { per: { type: 'permanent', subtype: 'Elf', controller: 'you' } }, is: { min: 2 } },
    ],
    ['you have no cards in hand', { amount: { per: { type: 'any', zone: 'hand', owner: 'you' } }, is: { max: 0 } }],
    ['you have 5 or less life', { amount: { of: 'life', subject: 'you' }, is: { max: 5 } }],
    [
      "this creature's power is greater than your life total",
      { amount: { of: 'power', subject: 'this' }, is: { above: { of: 'life', subject: 'you' } } },
    ],
    ['this creature is tapped', tapped],
    ["this creature doesn't have flying", { not: { subject: 'this', matches: { keyword: 'flying' } } }],
    ["it's an opponent's turn", { turn: 'opponent' }],
    ["it's your turn and this creature is tapped", { all_of: [yourTurn, tapped] }],
    ["it's not true that either it's your turn or this creature is tapped", { not: { any_of: [yourTurn, tapped] } }],
  ])('if %s', (text, condition) =>
    expectText(
      bear({ kind: 'triggered', when: upkeep, if: condition, effects: [scry] }),
      `At the beginning of your upkeep, if ${text}, scry 1.`,
    ),
  );
});

describe('every field of an ability shows in its text', () => {
  it.each<[string, ...Ability[]]>([
    [
      'Flying, haste\nProtection from red\nWard—Pay 2 life.',
      'flying',
      'haste',
      { kind: 'protection', from: { type: 'any', color: 'red' } },
      { kind: 'ward', cost: { actions: [{ do: 'lose_life', amount: 2 }] } },
    ],
    [
      '{1}, {T}, Tap another untapped creature you control: Scry 1. Activate only as a sorcery and only once each turn.',
      {
        kind: 'activated',
        cost: {
          mana: '{1}',
          tap: true,
          actions: [
            {
              do: 'tap',
              subject: { choose: { type: 'creature', controller: 'you', tapped: false, except_this: true } },
            },
          ],
        },
        effects: [scry],
        timing: 'sorcery',
        limit: 'once_each_turn',
      },
    ],
    [
      'Discard this card: Scry 1.',
      { kind: 'activated', zone: 'hand', cost: { actions: [{ do: 'discard', subject: 'this' }] }, effects: [scry] },
    ],
    [
      'At the beginning of your upkeep, scry 1. This ability works only in your graveyard.',
      { kind: 'triggered', zone: 'graveyard', when: upkeep, effects: [scry] },
    ],
    [
      'At the beginning of your upkeep, scry 1. This ability triggers only once each turn.',
      { kind: 'triggered', when: upkeep, effects: [scry], limit: 'once_each_turn' },
    ],
    [
      "At the beginning of your upkeep, scry 1 if it's your turn.",
      { kind: 'triggered', when: upkeep, effects: [{ do: 'if', condition: { turn: 'you' }, effects: [scry] }] },
    ],
    [
      'At the beginning of your upkeep, choose one or both —\n• Scry 1.\n• Draw a card.',
      {
        kind: 'triggered',
        when: upkeep,
        modes: [[scry], [{ do: 'draw', amount: 1 }]],
        choose: { up_to: 2, at_least: 1 },
      },
    ],
  ])('%s', (text, ...abilities) => expectText(bear(...abilities), text));

  it('a legendary card goes by its short name', () =>
    expectText(
      {
        ...bear({ kind: 'triggered', when: { event: 'attack', subject: 'this' }, effects: [scry] }),
        name: 'Ursa, Test Queen',
        supertypes: ['legendary'],
      },
      'Whenever Ursa attacks, scry 1.',
    ));
});

describe('limits, modes and chapters', () => {
  const modes = [[scry], [{ do: 'draw', amount: 1 }], [{ do: 'mill', amount: 1 }]] as const;
  const bullets = '\n• Scry 1.\n• Draw a card.\n• Mill a card.';
  const activated = { kind: 'activated', cost: { tap: true } } as const;

  it.each<[string, Ability]>([
    ['{T}: Scry 1. Activate only once.', { ...activated, effects: [scry], limit: 'once' }],
    [
      '{T}: Scry 1. Activate only during your upkeep.',
      { ...activated, effects: [scry], only_if: { all_of: [{ turn: 'you' }, { step: 'upkeep' }] } },
    ],
    [`{T}: Choose one that hasn't been chosen —${bullets}`, { ...activated, modes, new_modes: true }],
    [`{T}: Choose one or more —${bullets}`, { ...activated, modes, choose: { up_to: 3, at_least: 1 } }],
  ])('%s', (text, ability) => expectText(bear(ability), text));

  it('exhaust is a limit of once (CR 702.177a)', () => {
    expect(readText('Exhaust — {T}: Scry 1.', bear())).toEqual({
      ok: true,
      abilities: [{ ...activated, effects: [scry], limit: 'once' }],
    });
  });

  it('the abilities of a level stand below its bar', () => {
    const reached: Ability = {
      kind: 'triggered',
      when: { event: 'designate', subject: 'this', designation: 'level 2' },
      effects: [scry],
    };
    const abilities: Ability[] = [
      { kind: 'level', level: 2, cost: { mana: '{2}' }, abilities: [reached] },
      { kind: 'level', level: 3, cost: { mana: '{3}' }, abilities: ['hexproof'] },
    ];
    const card: CardDefinition = {
      version: 1,
      name: 'Test Class',
      cost: '{1}',
      types: ['enchantment'],
      subtypes: ['Class'],
      abilities,
    };
    const text = '{2}: Level 2\nWhen this Class becomes level 2, scry 1.\n{3}: Level 3\nHexproof';
    expectText(card, text);
    expect(readText(text, card)).toEqual({ ok: true, abilities });
  });

  it("a Saga's chapters are numerals", () => {
    const abilities: Ability[] = [
      { kind: 'chapter', chapters: [1, 2], effects: [scry] },
      { kind: 'chapter', chapters: [3], effects: modes[1] },
    ];
    expectText(
      { version: 1, name: 'Test Saga', cost: '{1}', types: ['enchantment'], subtypes: ['Saga'], abilities },
      'I, II — Scry 1.\nIII — Draw a card.',
    );
  });
});

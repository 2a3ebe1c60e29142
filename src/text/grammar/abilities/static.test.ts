import { describe, expect, it } from 'vitest';
import { bear, expectText, tapper } from '../../../../tests/support/text-fixtures.ts';
import type { Ability, Modification, StaticAbility } from '../../../language/ability.ts';
import type { Condition, Subject } from '../../../language/axes.ts';
import type { Rule } from '../../../language/rule.ts';
import { readText } from '../../index.ts';

const island: Condition = {
  amount: { per: { type: 'permanent', subtype: 'Island', controller: 'you' } },
  is: { min: 1 },
};

function ruled(subject: Subject, rule: Rule, more: Partial<StaticAbility> = {}): Ability {
  return { kind: 'static', subject, change: { rules: [rule] }, ...more };
}

describe('rules and their conditions', () => {
  it.each<[string, Ability]>([
    [
      'During your turn, this creature has first strike.',
      { kind: 'static', subject: 'this', change: { gain: ['first strike'] }, while: { turn: 'you' } },
    ],
    [
      "This creature can't attack unless you control an Island.",
      ruled('this', { rule: 'cant_attack' }, { while: { not: island } }),
    ],
    [
      'This spell costs {2} less to cast if you control an Island.',
      ruled('this', { rule: 'cost_change', generic: -2 }, { zone: 'stack', while: island }),
    ],
    [
      'Cast this spell only during your upkeep.',
      ruled(
        'this',
        { rule: 'cant_be_cast' },
        { zone: 'stack', while: { not: { all_of: [{ turn: 'you' }, { step: 'upkeep' }] } } },
      ),
    ],
    [
      "Your opponents can't cast spells during your turn.",
      ruled(
        { class: { type: 'any', zone: 'stack', controller: 'opponent' } },
        { rule: 'cant_be_cast' },
        { while: { turn: 'you' } },
      ),
    ],
    [
      'This creature can block only creatures with flying.',
      ruled('this', { rule: 'cant_block', attackers: { type: 'creature', not: { keyword: 'flying' } } }),
    ],
    ["Creatures can't attack you.", ruled({ class: { type: 'creature' } }, { rule: 'cant_attack', defenders: 'you' })],
    [
      "Activated abilities of artifacts can't be activated unless they're mana abilities.",
      ruled({ class: { type: 'artifact' } }, { rule: 'cant_be_activated', except_mana: true }),
    ],
    ['You may choose not to untap this creature during your untap step.', ruled('this', { rule: 'may_stay_tapped' })],
    ['You may look at the top card of your library any time.', ruled('you', { rule: 'sees_top' })],
    [
      'You may cast creature spells from the top of your library.',
      ruled({ class: { type: 'creature', zone: 'library', is: { top: 1 } } }, { rule: 'may_cast' }),
    ],
    [
      'Once during each of your turns, you may cast a creature spell from your graveyard.',
      ruled(
        { class: { type: 'creature', zone: 'graveyard', owner: 'you' } },
        { rule: 'may_cast', limit: 'once_each_turn' },
        { while: { turn: 'you' } },
      ),
    ],
    ['You may cast this card from your graveyard.', ruled('this', { rule: 'may_cast' }, { zone: 'graveyard' })],
    [
      'If this card is in your opening hand, you may begin the game with it on the battlefield.',
      ruled('this', { rule: 'may_begin_on_battlefield' }, { zone: 'hand' }),
    ],
    [
      'A deck can have any number of cards named Test Bear.',
      ruled('this', { rule: 'any_number_in_deck' }, { zone: 'anywhere' }),
    ],
  ])('%s', (text, ability) => expectText(bear(ability), text));
});

describe('a paragraph of several static abilities', () => {
  const own = (change: Modification, condition?: Condition): Ability => ({
    kind: 'static',
    subject: 'this',
    change,
    ...(condition && { while: condition }),
  });

  it.each<[string, ...Ability[]]>([
    [
      "As long as you control an Island, you can't lose the game and this creature has haste.",
      ruled('you', { rule: 'cant_lose' }, { while: island }),
      own({ gain: ['haste'] }, island),
    ],
    [
      'This creature gets +1/+0 as long as you control an Island. Otherwise, it has reach.',
      own({ power: 1 }, island),
      own({ gain: ['reach'] }, { not: island }),
    ],
    ["Test Bear can't be countered.", ruled('this', { rule: 'cant_be_countered' }, { zone: 'stack' })],
  ])('%s', (text, ...abilities) => expect(readText(text, bear())).toEqual({ ok: true, abilities }));

  it.each([
    'As long as you control an Island, this creature gets +1/+0. It has reach.',
    "This creature gets +1/+0 and can't attack unless you control an Island.",
  ])('is refused where the reach of a condition is unclear: %s', (text) => {
    expect(readText(text, bear()).ok).toBe(false);
  });
});

describe('durations', () => {
  it('"for the rest of the game" sets no limit', () => {
    expect(readText("{T}: You can't lose the game for the rest of the game.", bear())).toMatchObject({
      abilities: [{ effects: [{ do: 'modify', subject: 'you', until: 'indefinitely' }] }],
    });
  });
});

describe('what becomes a creature (CR 205.1b)', () => {
  const size = { base: { power: 3, toughness: 3 } };
  it.each<[string, 'land' | 'artifact' | 'enchantment', Modification]>([
    [
      "Target land becomes a 3/3 red Elemental creature with haste until end of turn. It's still a land.",
      'land',
      {
        ...size,
        types: { add: ['creature'] },
        subtypes: { add: ['Elemental'] },
        colors: { set: ['red'] },
        gain: ['haste'],
      },
    ],
    [
      'Target artifact becomes a 3/3 Golem artifact creature until end of turn.',
      'artifact',
      { ...size, types: { add: ['artifact', 'creature'] }, subtypes: { set: ['Golem'] } },
    ],
    [
      'Target enchantment becomes a 3/3 Angel creature with flying until end of turn.',
      'enchantment',
      { ...size, types: { set: ['creature'] }, subtypes: { set: ['Angel'] }, gain: ['flying'] },
    ],
    [
      'Target artifact becomes a 3/3 blue creature in addition to its other types until end of turn.',
      'artifact',
      { ...size, types: { add: ['creature'] }, colors: { set: ['blue'] } },
    ],
  ])('%s', (text, type, change) => {
    const card = tapper({ do: 'modify', subject: { target: { type } }, change, until: 'end_of_turn' });
    expectText(card, `{T}: ${text}`);
    expect(readText(`{T}: ${text}`, card)).toEqual({ ok: true, abilities: card.abilities });
  });
});

it('a permission to cast spells is refused unless it says from where', () => {
  const text = (from: string): string => `You may cast Goblin spells ${from}without paying their mana costs.`;
  expect(readText(text('from your hand '), bear()).ok).toBe(true);
  expect(readText(text(''), bear()).ok).toBe(false);
});

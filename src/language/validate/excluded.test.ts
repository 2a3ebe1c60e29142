import { describe, expect, test } from 'vitest';
import type { Ability, Effect } from '../ability.ts';
import type { EventPattern } from '../event.ts';
import { validateCard } from '../validate.ts';

function refusals(ability: Ability): string[] {
  const { violations } = validateCard({ version: 1, name: 'Fixture', types: ['artifact'], abilities: [ability] });
  return violations.map(({ violation, path }) => `${violation} ${path}`);
}

const on = (when: EventPattern, ...effects: Effect[]): Ability => ({ kind: 'triggered', when, effects });
const tapTo = (effect: Effect): Ability => ({ kind: 'activated', cost: { tap: true }, effects: [effect] });
const put = (counter: string): Ability => tapTo({ do: 'put_counters', subject: 'this', counter, amount: 1 });

const ADD: Effect = { do: 'add_mana', mana: '{G}' };
const DRAW: Effect = { do: 'draw', amount: 1 };
const FOR_MANA: EventPattern = { event: 'activate', mana_ability: true };

describe('a trigger that adds mana', () => {
  test.each<[string, Ability]>([
    ['on a mana ability', on(FOR_MANA, ADD)],
    ['on any activation', on({ event: 'activate' }, ADD)],
    ['and does more', on({ event: 'tap', mana_ability: true }, ADD, DRAW)],
    ['on one of several events', { kind: 'triggered', when: [{ event: 'cast' }, FOR_MANA], effects: [ADD] }],
    ['in one mode', { kind: 'triggered', when: FOR_MANA, modes: [[DRAW], [ADD]] }],
    ['in a branch', on(FOR_MANA, { do: 'may', effects: [DRAW], otherwise: [ADD] })],
  ])('is refused %s', (_, ability) => {
    expect(refusals(ability)).toEqual(['ExcludedMechanic $.abilities[0]']);
  });

  test('is refused as a delayed trigger', () => {
    const delayed = tapTo({ do: 'delay', when: FOR_MANA, effects: [ADD], until: 'end_of_turn' });
    expect(refusals(delayed)).toEqual(['ExcludedMechanic $.abilities[0].effects[0]']);
  });

  test.each<[string, Ability]>([
    ['on tapping for mana', on({ event: 'tap', mana_ability: true }, ADD)],
    ['with a target', on(FOR_MANA, { ...ADD, who: { target: 'player' } })],
    ['on another kind of activation', on({ event: 'activate', mana_ability: false }, ADD)],
    ['on another event', on({ event: 'cast' }, ADD)],
  ])('is accepted %s', (_, ability) => {
    expect(refusals(ability)).toEqual([]);
  });
});

test('a trigger on a mana ability that adds no mana is accepted', () => {
  expect(refusals(on(FOR_MANA, DRAW))).toEqual([]);
});

describe('a counter', () => {
  test.each(['rad', 'hone', 'hexproof from red'])('named %s is refused', (counter) => {
    expect(refusals(put(counter))).toEqual(['ExcludedMechanic $.abilities[0].effects[0].counter']);
  });

  test('with an effect of its own is refused as a permanent enters', () => {
    const when: EventPattern = { event: 'move', subject: 'this', to: 'battlefield' };
    expect(refusals({ kind: 'replacement', when, enters: { counters: [{ counter: 'rad', amount: 1 }] } })).toEqual([
      'ExcludedMechanic $.abilities[0].enters.counters[0].counter',
    ]);
  });

  test.each(['+1/+1', 'charge', 'loyalty'])('named %s is accepted', (counter) => {
    expect(refusals(put(counter))).toEqual([]);
  });
});

test('a Role is refused, since a second one would not replace it', () => {
  const enchant: Ability = { kind: 'enchant', what: { type: 'creature' } };
  const token = { types: ['enchantment'], subtypes: ['Aura', 'Role'], abilities: [enchant] } as const;
  expect(refusals(on({ event: 'cast' }, { do: 'create', token }))).toEqual([
    'ExcludedMechanic $.abilities[0].effects[0].token.subtypes[1]',
  ]);
});

test('sunburst cannot be granted', () => {
  const grant: Effect = {
    do: 'modify',
    subject: 'event_subject',
    change: { gain: ['sunburst'] },
    until: 'indefinitely',
  };
  expect(refusals(on({ event: 'cast' }, grant))).toEqual(['ExcludedMechanic $.abilities[0].effects[0].change.gain']);
});

test('a permission to cast by mana value is refused, since X would change that', () => {
  const subject = { class: { type: 'creature', zone: 'graveyard', owner: 'you', mana_value: { max: 2 } } } as const;
  expect(refusals({ kind: 'static', subject, change: { rules: [{ rule: 'may_cast' }] } })).toEqual([
    'ExcludedMechanic $.abilities[0]',
  ]);
});

describe("an earlier event's source", () => {
  const counting = (event: EventPattern) => tapTo({ do: 'draw', amount: { of: 'happened', event } });
  const BY_ELVES: EventPattern = { event: 'damage', source: { class: { type: 'creature', subtype: 'Elf' } } };

  test.each<[string, Ability]>([
    ['effects[0].amount.event.source', counting(BY_ELVES)],
    ['effects[0].amount.event.source_controller', counting({ event: 'damage', source_controller: 'you' })],
    [
      'effects[0].subject.class.underwent.source',
      tapTo({ do: 'tap', subject: { class: { type: 'creature', underwent: BY_ELVES } } }),
    ],
    ['when.source', on({ ...BY_ELVES, nth: 1 }, DRAW)],
  ])('cannot be described at %s', (path, ability) => {
    expect(refusals(ability)).toEqual([`ExcludedMechanic $.abilities[0].${path}`]);
  });

  test.each<EventPattern>([
    { event: 'damage', source: 'this' },
    { event: 'damage', source: { class: { type: 'instant', zone: 'stack' } } },
    { event: 'target', source_controller: 'you' },
  ])('may be %j', (event) => {
    expect(refusals(counting(event))).toEqual([]);
  });
});

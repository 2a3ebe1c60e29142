// The keywords that are followed by a cost which is not one of casting.
import type { Ability, Cost, CostAction, Effect, Modification } from '../ability.ts';
import type { CharacteristicFilter, Filter, Subject } from '../axes.ts';
import type { Color, CostKeyword } from '../vocabulary.ts';
import type { Meaning } from './meaning.ts';
import {
  atLeast,
  atNext,
  grow,
  OWN_POWER,
  paying,
  putAway,
  SACRIFICE_THIS,
  thisIs,
  whenever,
  YOUR_UPKEEP,
} from './meaning.ts';

function plus(cost: Cost, ...actions: CostAction[]): Cost {
  return { ...cost, actions: [...(cost.actions ?? []), ...actions] };
}

const DISCARD_THIS: CostAction = { do: 'discard', subject: 'this' };

function fetching(filter: Filter): Effect[] {
  return [
    { do: 'search', for: { type: 'any', ...filter }, as: 'found' },
    { do: 'move', subject: { ref: 'found' }, to: 'hand', reveal: true },
    { do: 'shuffle' },
  ];
}

/** CR 702.29a and 702.29e */
export function cycling(cost: Cost, filter: CharacteristicFilter | undefined): Meaning {
  const effects: Effect[] = filter === undefined ? [{ do: 'draw', amount: 1 }] : fetching(filter);
  return { kind: 'activated', zone: 'hand', cost: plus(cost, DISCARD_THIS), effects };
}

function fromGraveyard(cost: Cost, ...effects: Effect[]): Meaning[] {
  return [{ kind: 'activated', zone: 'graveyard', timing: 'sorcery', cost, effects }];
}

function exilingThis(cost: Cost, effect: Effect): Meaning[] {
  return fromGraveyard(plus(cost, { do: 'move', subject: 'this', to: 'exile' }), effect);
}

function mummy(color: Color, more: Modification = {}): Effect {
  const except: Modification = { no_cost: true, subtypes: { add: ['Zombie'] }, colors: { set: [color] }, ...more };
  return { do: 'create', enters: { copy: 'this', except } };
}

/** The engine offers what is written here as an activated ability as a special action, while it is face down (CR 116.2b). */
function faceDown(cost: Cost, abilities: readonly Ability[], ...after: Effect[]): Meaning[] {
  return [
    {
      kind: 'alternative_cost',
      cost: { mana: '{3}' },
      face_down: { types: ['creature'], power: 2, toughness: 2, abilities },
    },
    { kind: 'activated', cost, effects: [{ do: 'turn_up', subject: 'this' }, ...after] },
  ];
}

function orSacrifice(effects: readonly Effect[]): Effect {
  return { do: 'may', effects, otherwise: [SACRIFICE_THIS] };
}

/** The validator allows only mana and fixed amounts of life here. */
function forEachAge(payment: Effect): Effect {
  const age = { of: 'counters', counter: 'age', subject: 'this' } as const;
  if (payment.do === 'pay') return { ...payment, amount: age };
  return payment.do === 'lose_life' && typeof payment.amount === 'number'
    ? { ...payment, amount: { ...age, times: payment.amount } }
    : payment;
}

const UNBLOCKED: Filter = { type: 'creature', controller: 'you', blocked: false };
const RETURNED: Subject = { ref: 'returned' };

export const COST_MEANINGS: Readonly<Record<CostKeyword, (cost: Cost) => readonly Meaning[]>> = {
  'cumulative upkeep': (cost) => [
    {
      ...whenever(
        YOUR_UPKEEP,
        { do: 'put_counters', subject: 'this', counter: 'age', amount: 1 },
        orSacrifice(paying(cost).map(forEachAge)),
      ),
      if: atLeast(1, { per: { type: 'permanent', is: 'this' } }),
    },
  ],
  disguise: (cost) => faceDown(cost, [{ kind: 'ward', cost: { mana: '{2}' } }]),
  echo: (cost) => [
    { ...whenever(YOUR_UPKEEP, orSacrifice(paying(cost))), if: thisIs({ history: 'newly_controlled' }) },
  ],
  embalm: (cost) => exilingThis(cost, mummy('white')),
  equip: (cost) => [
    {
      kind: 'activated',
      cost,
      timing: 'sorcery',
      effects: [{ do: 'attach', subject: 'this', to: { target: { type: 'creature', controller: 'you' } } }],
    },
  ],
  eternalize: (cost) => exilingThis(cost, mummy('black', { base: { power: 4, toughness: 4 } })),
  madness: (cost) => [
    { kind: 'replacement', zone: 'hand', when: { event: 'discard', subject: 'this' }, move: { to: 'exile' } },
    {
      ...whenever(
        { event: 'discard', subject: 'this', to: 'exile' },
        {
          do: 'may',
          effects: [{ do: 'cast', subject: 'this', paying: cost }],
          otherwise: [{ do: 'move', subject: 'this', to: 'graveyard' }],
        },
      ),
      zone: 'hand',
    },
  ],
  megamorph: (cost) => faceDown(cost, [], grow('this')),
  morph: (cost) => faceDown(cost, []),
  ninjutsu: (cost) => [
    {
      kind: 'activated',
      zone: 'hand',
      cost: plus(
        cost,
        { do: 'reveal', subject: 'this' },
        { do: 'move', subject: { choose: UNBLOCKED }, to: 'hand', as: 'returned' },
      ),
      effects: [{ do: 'move', subject: 'this', to: 'battlefield', enters: { tapped: true, attacking: RETURNED } }],
    },
  ],
  outlast: (cost) => [{ kind: 'activated', cost: { ...cost, tap: true }, timing: 'sorcery', effects: [grow('this')] }],
  plot: (cost) => [
    {
      kind: 'activated',
      zone: 'hand',
      timing: 'sorcery',
      cost,
      effects: putAway({ free: true, later: true, timing: 'sorcery' }),
    },
  ],
  scavenge: (cost) => exilingThis(cost, grow({ target: { type: 'creature' } }, OWN_POWER)),
  transmute: (cost) => [
    {
      kind: 'activated',
      zone: 'hand',
      timing: 'sorcery',
      cost: plus(cost, DISCARD_THIS),
      effects: fetching({ mana_value: { equals: { of: 'mana_value', subject: 'this' } } }),
    },
  ],
  unearth: (cost) =>
    fromGraveyard(
      cost,
      { do: 'move', subject: 'this', to: 'battlefield', as: 'returned' },
      { do: 'modify', subject: RETURNED, change: { gain: ['haste'] }, until: 'indefinitely' },
      atNext('end', { do: 'move', subject: RETURNED, to: 'exile' }),
      {
        do: 'replace',
        when: { event: 'move', subject: RETURNED, from: 'battlefield' },
        move: { to: 'exile' },
        until: 'source_leaves',
      },
    ),
  ward: (cost) => [
    whenever(
      { event: 'target', subject: 'this', source_controller: 'opponent' },
      {
        do: 'may',
        who: 'event_player',
        effects: paying(cost),
        otherwise: [{ do: 'counter', subject: 'event_source' }],
      },
    ),
  ],
};

// The keywords that are followed by a number.

import type { ActivatedAbility, Effect, Token } from '../ability.ts';
import type { Amount, Filter, Subject } from '../axes.ts';
import type { NumberKeyword } from '../vocabulary.ts';
import type { Meaning } from './meaning.ts';
import {
  ATTACKS,
  atLeast,
  atNext,
  creatureToken,
  DIES,
  ENTERS,
  entersWith,
  grow,
  HITS_A_PLAYER,
  IS_BLOCKED,
  pump,
  SACRIFICE_THIS,
  thisIs,
  whenever,
  YOUR_UPKEEP,
} from './meaning.ts';

function crewed(total_power: number, effect: Effect): ActivatedAbility {
  const crew: Subject = {
    choose: { type: 'creature', controller: 'you', except_this: true },
    count: 'any',
    total_power,
  };
  return { kind: 'activated', cost: { actions: [{ do: 'tap', subject: crew }] }, effects: [effect] };
}

function removeOne(counter: string): Effect {
  return { do: 'remove_counters', subject: 'this', counter, amount: 1 };
}

const SPIRIT: Token = { ...creatureToken(['white', 'black'], ['Spirit'], 1), abilities: ['flying'] };
const SERVO: Token = { ...creatureToken([], ['Servo'], 1), types: ['artifact', 'creature'] };
const BLOCKERS: Amount = { per: { type: 'creature', blocking_or_blocked_by: 'this' } };
const BURIED_SPIRIT: Filter = { type: 'any', subtype: 'Spirit', zone: 'graveyard', owner: 'you' };

export const NUMBER_MEANINGS: Readonly<Record<NumberKeyword, (amount: number) => readonly Meaning[]>> = {
  afflict: (amount) => [whenever(IS_BLOCKED, { do: 'lose_life', who: 'defending_player', amount })],
  afterlife: (amount) => [whenever(DIES, { do: 'create', token: SPIRIT, amount })],
  annihilator: (count) => [
    whenever(ATTACKS, { do: 'sacrifice', who: 'defending_player', subject: { choose: { type: 'permanent' }, count } }),
  ],
  bloodthirst: (amount) => [
    {
      ...entersWith('+1/+1', amount),
      if: atLeast(1, { of: 'happened', event: { event: 'damage', subject: { class: 'opponent' } } }),
    },
  ],
  bushido: (amount) => [whenever([{ event: 'block', subject: 'this' }, IS_BLOCKED], pump('this', amount))],
  crew: (amount) => [
    crewed(amount, {
      do: 'modify',
      subject: 'this',
      change: { types: { add: ['artifact', 'creature'] } },
      until: 'end_of_turn',
    }),
  ],
  dredge: (amount) => [
    {
      kind: 'replacement',
      zone: 'graveyard',
      when: { event: 'draw', player: 'you' },
      if: atLeast(amount, { per: { type: 'any', zone: 'library', owner: 'you' } }),
      optional: true,
      instead: [
        { do: 'mill', amount },
        { do: 'move', subject: 'this', to: 'hand' },
      ],
    },
  ],
  fabricate: (amount) => [
    whenever(ENTERS, {
      do: 'may',
      effects: [grow('this', amount)],
      otherwise: [{ do: 'create', token: SERVO, amount }],
    }),
  ],
  fading: (amount) => [
    entersWith('fade', amount),
    whenever(YOUR_UPKEEP, {
      do: 'if',
      condition: thisIs({ counter: 'fade' }),
      effects: [removeOne('fade')],
      otherwise: [SACRIFICE_THIS],
    }),
  ],
  firebending: (amount) => [whenever(ATTACKS, { do: 'add_mana', mana: '{R}', amount, until: 'end_of_combat' })],
  graft: (amount) => [
    entersWith('+1/+1', amount),
    {
      ...whenever(
        { event: 'move', subject: { class: { type: 'creature', except_this: true } }, to: 'battlefield' },
        {
          do: 'if',
          // A counter that has nowhere to go is not moved (CR 122.5).
          condition: atLeast(1, { per: { type: 'permanent', is: 'event_subject' } }),
          effects: [{ do: 'may', effects: [removeOne('+1/+1'), grow('event_subject')] }],
        },
      ),
      if: thisIs({ counter: '+1/+1' }),
    },
  ],
  mobilize: (amount) => [
    whenever(
      ATTACKS,
      {
        do: 'create',
        token: creatureToken(['red'], ['Warrior'], 1),
        amount,
        enters: { tapped: true, attacking: true },
        as: 'made',
      },
      atNext('end', { do: 'sacrifice', subject: { ref: 'made' } }),
    ),
  ],
  modular: (amount) => [
    entersWith('+1/+1', amount),
    whenever(DIES, {
      do: 'may',
      effects: [
        grow({ target: { type: ['artifact', 'creature'] } }, { of: 'counters', counter: '+1/+1', subject: 'this' }),
      ],
    }),
  ],
  poisonous: (amount) => [
    whenever(HITS_A_PLAYER, { do: 'put_counters', subject: 'event_subject', counter: 'poison', amount }),
  ],
  rampage: (times) => [whenever(IS_BLOCKED, pump('this', { of: 'sum', amounts: [BLOCKERS, -1], times }))],
  renown: (amount) => [
    {
      ...whenever(HITS_A_PLAYER, grow('this', amount), { do: 'designate', subject: 'this', designation: 'renowned' }),
      if: { not: thisIs({ designation: 'renowned' }) },
    },
  ],
  saddle: (amount) => [
    { ...crewed(amount, { do: 'designate', subject: 'this', designation: 'saddled' }), timing: 'sorcery' },
  ],
  soulshift: (max) => [
    whenever(DIES, {
      do: 'may',
      effects: [{ do: 'move', subject: { target: { ...BURIED_SPIRIT, mana_value: { max } } }, to: 'hand' }],
    }),
  ],
  toxic: () => [],
  vanishing: (amount) => [
    entersWith('time', amount),
    { ...whenever(YOUR_UPKEEP, removeOne('time')), if: thisIs({ counter: 'time' }) },
    whenever(
      { event: 'remove_counters', subject: 'this', counter: 'time', while: { not: thisIs({ counter: 'time' }) } },
      SACRIFICE_THIS,
    ),
  ],
};

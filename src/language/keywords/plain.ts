// The keywords that are one word or phrase. The rule for each is in CR 702, under its name.

import type { Arrival, Cost, Token } from '../ability.ts';
import type { Amount, Condition, Filter, Selection, Subject } from '../axes.ts';
import type { Rule } from '../rule.ts';
import type { OneOrMore, PlainKeyword } from '../vocabulary.ts';
import { exiledFromStack } from './casting.ts';
import type { Meaning } from './meaning.ts';
import {
  ATTACKS,
  atLeast,
  atNext,
  creatureToken,
  DIES,
  digFor,
  ENTERS,
  entersWith,
  grow,
  HITS_A_PLAYER,
  IS_BLOCKED,
  IS_CAST,
  OWN_POWER,
  own,
  pump,
  SACRIFICE_THIS,
  thisIs,
  whenever,
  YOUR_UPKEEP,
} from './meaning.ts';

function evades(not: OneOrMore<Filter>): Meaning {
  return own({ rule: 'cant_be_blocked', by: { type: 'creature', not } });
}

function returnsWith(counter: string): Meaning {
  const enters: Arrival = { controller: 'owner', counters: [{ counter, amount: 1 }] };
  return {
    ...whenever(DIES, { do: 'move', subject: 'this', to: 'battlefield', enters }),
    if: { not: thisIs({ counter }) },
  };
}

function bringsBearer(token: Token): Meaning {
  return whenever(
    ENTERS,
    { do: 'create', token, as: 'bearer' },
    { do: 'attach', subject: 'this', to: { ref: 'bearer' } },
  );
}

function discarding(type: 'any' | 'land'): Meaning {
  const cost: Cost = { actions: [{ do: 'discard', subject: { choose: { type, zone: 'hand' } } }] };
  return { kind: 'alternative_cost', from: 'graveyard', with_mana_cost: true, cost };
}

function sunburst(counter: string, condition: Condition): Meaning {
  const enters: Arrival = { counters: [{ counter, amount: { of: 'colors_spent', subject: 'this' } }] };
  return { kind: 'replacement', when: ENTERS, if: condition, enters };
}

function outgrows(of: 'power' | 'toughness'): Condition {
  return { amount: { of, subject: 'event_subject' }, is: { above: { of, subject: 'this' } } };
}

function forbids(members: Selection, rule: Rule): Meaning {
  return { kind: 'static', zone: 'stack', subject: { class: members }, change: { rules: [rule] } };
}

const ATTACKERS: Filter = { type: 'creature', attacking: true };
const SPELLS: Filter = { type: 'any', zone: 'stack' };
const YOURS: Subject = { class: { type: 'creature', controller: 'you' } };
const CHEAPER: Filter = {
  type: 'any',
  not: { type: 'land' },
  mana_value: { below: { of: 'mana_value', subject: 'this' } },
};
const BARGAINED: Filter = {
  type: 'permanent',
  any_of: [{ type: 'artifact' }, { type: 'enchantment' }, { token: true }],
};
const FROM_GRAVEYARD = thisIs({ history: 'was_cast_from_graveyard' });
const EARLIER_SPELLS: Amount = { of: 'happened', event: { event: 'cast' }, before: 'this' };

// An empty meaning is a keyword that the rules of combat, damage, costs or characteristics read directly.
export const PLAIN_MEANINGS: Readonly<Record<PlainKeyword, readonly Meaning[]>> = {
  aftermath: [
    { kind: 'alternative_cost', from: 'graveyard', with_mana_cost: true },
    { ...own({ rule: 'cant_be_cast' }), zone: 'stack', while: { not: FROM_GRAVEYARD } },
    exiledFromStack(FROM_GRAVEYARD),
  ],
  ascend: [],
  bargain: [
    {
      kind: 'additional_cost',
      optional: true,
      cost: { actions: [{ do: 'sacrifice', subject: { choose: BARGAINED } }] },
    },
  ],
  'battle cry': [whenever(ATTACKS, pump({ class: { ...ATTACKERS, except_this: true } }, 1, 0))],
  cascade: [{ ...whenever(IS_CAST, ...digFor(CHEAPER)), zone: 'stack' }],
  changeling: [],
  convoke: [],
  deathtouch: [],
  decayed: [own({ rule: 'cant_block' }), whenever(ATTACKS, atNext('end_combat', SACRIFICE_THIS))],
  defender: [own({ rule: 'cant_attack' })],
  delve: [],
  devoid: [],
  'double strike': [],
  evolve: [
    {
      ...whenever({ event: 'move', subject: YOURS, to: 'battlefield' }, grow('this')),
      if: { any_of: [outgrows('power'), outgrows('toughness')] },
    },
  ],
  exalted: [
    whenever(
      { event: 'attack', subject: YOURS, while: { amount: { per: ATTACKERS }, is: { equals: 1 } } },
      pump('event_subject', 1),
    ),
  ],
  extort: [
    whenever(
      { event: 'cast', player: 'you' },
      {
        do: 'may',
        effects: [{ do: 'pay', mana: '{W/B}' }],
        if_done: [
          { do: 'lose_life', who: { class: 'opponent' }, amount: 1, as: 'lost' },
          { do: 'gain_life', amount: { of: 'this_way', ref: 'lost' } },
        ],
      },
    ),
  ],
  fear: [evades([{ type: 'artifact' }, { color: 'black' }])],
  'first strike': [],
  flanking: [
    whenever(
      { ...IS_BLOCKED, source: { class: { type: 'creature', not: { keyword: 'flanking' } } } },
      pump('event_source', -1),
    ),
  ],
  flash: [{ ...own({ rule: 'instant_timing' }), zone: 'anywhere' }],
  flying: [evades([{ keyword: 'flying' }, { keyword: 'reach' }])],
  haste: [],
  hexproof: [own({ rule: 'cant_be_targeted', by: 'opponent' })],
  horsemanship: [evades({ keyword: 'horsemanship' })],
  improvise: [],
  indestructible: [own({ rule: 'cant_be_destroyed' })],
  infect: [],
  ingest: [whenever(HITS_A_PLAYER, { do: 'move', who: 'event_subject', subject: { top: 1 }, to: 'exile' })],
  intimidate: [evades([{ type: 'artifact' }, { shares: { trait: 'color', with: 'this' } }])],
  'job select': [bringsBearer(creatureToken([], ['Hero'], 1))],
  'jump-start': [discarding('any'), exiledFromStack(thisIs({ paid: 'jump-start' }))],
  lifelink: [],
  'living weapon': [bringsBearer(creatureToken(['black'], ['Phyrexian', 'Germ'], 0))],
  menace: [own({ rule: 'blocker_count', min: 2 })],
  mentor: [whenever(ATTACKS, grow({ target: { ...ATTACKERS, power: { below: OWN_POWER } } }))],
  partner: [],
  persist: [returnsWith('-1/-1')],
  prowess: [
    whenever(
      { event: 'cast', player: 'you', subject: { class: { ...SPELLS, not: { type: 'creature' } } } },
      pump('this', 1),
    ),
  ],
  reach: [],
  rebound: [
    {
      kind: 'epilogue',
      if: thisIs({ history: 'was_cast_from_hand' }),
      effects: [
        { do: 'move', subject: 'this', to: 'exile' },
        {
          do: 'delay',
          when: YOUR_UPKEEP,
          until: 'indefinitely',
          effects: [{ do: 'may', effects: [{ do: 'cast', subject: 'this', free: true }] }],
        },
      ],
    },
  ],
  retrace: [discarding('land')],
  shadow: [
    evades({ keyword: 'shadow' }),
    own({ rule: 'cant_block', attackers: { type: 'creature', not: { keyword: 'shadow' } } }),
  ],
  shroud: [own({ rule: 'cant_be_targeted' })],
  skulk: [own({ rule: 'cant_be_blocked', by: { type: 'creature', power: { above: OWN_POWER } } })],
  'split second': [
    forbids({ ...SPELLS, except_this: true }, { rule: 'cant_be_cast' }),
    forbids([{ type: 'permanent' }, { type: 'any', zone: 'anywhere' }], {
      rule: 'cant_be_activated',
      except_mana: true,
    }),
  ],
  storm: [
    { ...whenever(IS_CAST, { do: 'copy', subject: 'this', amount: EARLIER_SPELLS, new_targets: true }), zone: 'stack' },
  ],
  sunburst: [
    sunburst('+1/+1', thisIs({ type: 'creature' })),
    sunburst('charge', { not: thisIs({ type: 'creature' }) }),
  ],
  training: [
    whenever({ ...ATTACKS, while: atLeast(1, { per: { ...ATTACKERS, power: { above: OWN_POWER } } }) }, grow('this')),
  ],
  trample: [],
  undying: [returnsWith('+1/+1')],
  unleash: [
    { ...entersWith('+1/+1', 1), optional: true },
    { ...own({ rule: 'cant_block' }), while: thisIs({ counter: '+1/+1' }) },
  ],
  vigilance: [],
  wither: [],
};

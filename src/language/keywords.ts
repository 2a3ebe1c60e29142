import type { Ability, Cost, Effect, Keyword, StaticAbility } from './ability.ts';
import type { CharacteristicFilter, Filter } from './axes.ts';
import type { Rule } from './rule.ts';
import type { KeywordName, PlainKeyword } from './vocabulary.ts';

export type WrittenAbility = Exclude<Ability, Keyword>;

export function isKeyword(ability: Ability): ability is Keyword {
  if (typeof ability === 'string') return true;
  const { kind } = ability;
  return kind === 'enchant' || kind === 'equip' || kind === 'ward' || kind === 'protection';
}

export function keywordName(keyword: Keyword): KeywordName {
  return typeof keyword === 'string' ? keyword : keyword.kind;
}

/** A second instance of any other keyword changes nothing (CR 702.2f and its like). */
export function isCumulative(keyword: Keyword): boolean {
  return typeof keyword !== 'string' || keyword === 'prowess';
}

function own(...rules: Rule[]): StaticAbility {
  return { kind: 'static', subject: 'this', change: { rules } };
}

const GROUNDED: Filter = { type: 'creature', not: [{ keyword: 'flying' }, { keyword: 'reach' }] };

// An empty meaning is a keyword that the rules of combat or damage read directly.
const PLAIN_MEANINGS: Readonly<Record<PlainKeyword, readonly WrittenAbility[]>> = {
  deathtouch: [],
  defender: [own({ rule: 'cant_attack' })],
  'double strike': [],
  'first strike': [],
  flash: [{ ...own({ rule: 'instant_timing' }), zone: 'anywhere' }],
  flying: [own({ rule: 'cant_be_blocked', by: GROUNDED })],
  haste: [],
  hexproof: [own({ rule: 'cant_be_targeted', by: 'opponent' })],
  indestructible: [own({ rule: 'cant_be_destroyed' })],
  lifelink: [],
  menace: [own({ rule: 'blocker_count', min: 2 })],
  prowess: [
    {
      kind: 'triggered',
      when: {
        event: 'cast',
        player: 'you',
        subject: { class: { type: 'any', zone: 'stack', not: { type: 'creature' } } },
      },
      effects: [{ do: 'modify', subject: 'this', change: { power: 1, toughness: 1 }, until: 'end_of_turn' }],
    },
  ],
  reach: [],
  shroud: [own({ rule: 'cant_be_targeted' })],
  trample: [],
  vigilance: [],
};

/** CR 702.6a */
function equip(cost: Cost): WrittenAbility {
  const attach: Effect = { do: 'attach', subject: 'this', to: { target: { type: 'creature', controller: 'you' } } };
  return { kind: 'activated', cost, timing: 'sorcery', effects: [attach] };
}

/** CR 702.21a */
function ward(cost: Cost): WrittenAbility {
  const payment: Effect[] = cost.mana === undefined ? [] : [{ do: 'pay', mana: cost.mana }];
  return {
    kind: 'triggered',
    when: { event: 'target', subject: 'this', source_controller: 'opponent' },
    effects: [
      {
        do: 'may',
        who: 'event_player',
        effects: [...payment, ...(cost.actions ?? [])],
        otherwise: [{ do: 'counter', subject: 'event_source' }],
      },
    ],
  };
}

/** CR 702.16b-f */
function protection(from: CharacteristicFilter): WrittenAbility[] {
  return [
    own(
      { rule: 'cant_be_targeted', from },
      { rule: 'cant_be_attached', by: from },
      { rule: 'cant_be_blocked', by: from },
    ),
    { kind: 'replacement', when: { event: 'damage', subject: 'this', source: { class: from } }, prevent: 'all' },
  ];
}

/** The abilities that a keyword stands for. */
export function meaningOf(keyword: Keyword): readonly WrittenAbility[] {
  if (typeof keyword === 'string') return PLAIN_MEANINGS[keyword];
  switch (keyword.kind) {
    case 'equip':
      return [equip(keyword.cost)];
    case 'ward':
      return [ward(keyword.cost)];
    case 'protection':
      return protection(keyword.from);
    case 'enchant':
      return [];
  }
}

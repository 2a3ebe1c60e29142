import { describe, expect, test } from 'vitest';
import type {
  Ability,
  ActivatedAbility,
  Cost,
  Effect,
  Modification,
  Replacement,
  StaticAbility,
  TriggeredAbility,
} from './ability.ts';
import type { Amount, Filter, Subject } from './axes.ts';
import type { CardDefinition } from './card.ts';
import type { EventPattern } from './event.ts';
import { validateCard } from './validate.ts';
import type { ViolationName } from './violation.ts';

const NAMED = { version: 1, name: 'Fixture' } as const;
const relic = (...abilities: Ability[]): CardDefinition => ({ ...NAMED, types: ['artifact'], abilities });
const beast = (...abilities: Ability[]): CardDefinition => ({
  ...relic(...abilities),
  types: ['creature'],
  power: 1,
  toughness: 1,
});
const sorcery = (...effects: Effect[]): CardDefinition => ({
  ...relic({ kind: 'spell', effects }),
  types: ['sorcery'],
});
const aura = (what: Filter, ability: Ability): CardDefinition => ({
  ...relic(ability, { kind: 'enchant', what }),
  types: ['enchantment'],
  subtypes: ['Aura'],
});
const withX = (card: CardDefinition): CardDefinition => ({ ...card, cost: '{X}' });

const always = (subject: Subject, change: Modification): StaticAbility => ({
  kind: 'static',
  subject,
  change,
});
const on = (when: TriggeredAbility['when'], ...effects: Effect[]): TriggeredAbility => ({
  kind: 'triggered',
  when,
  effects,
});
const pay = (cost: Cost, ...effects: Effect[]): ActivatedAbility => ({
  kind: 'activated',
  cost,
  effects,
});
const replacing = (replacement: Replacement): CardDefinition => beast({ kind: 'replacement', ...replacement });
const modify = (subject: Subject, change: Modification): Effect => ({
  do: 'modify',
  subject,
  change,
  until: 'end_of_turn',
});
const draw = (amount: Amount): Effect => ({ do: 'draw', amount });
const revealAll = (filter: Filter): CardDefinition => sorcery({ do: 'reveal', subject: { class: filter } });

const CREATURE: Filter = { type: 'creature' };
const BURIED: Filter = { type: 'creature', zone: 'graveyard' };
const BIG: Filter = { type: 'creature', power: { min: 4 } };
const TARGET = { target: CREATURE } as const;
const IT = { ref: 'target' } as const;
const X: Amount = { of: 'x' };
const PUMP: Modification = { power: 1, toughness: 1 };
const PACIFY: Modification = { rules: [{ rule: 'cant_attack' }] };
const ANIMATE: Modification = { types: { add: ['creature'] } };
const TAP: Effect = { do: 'tap', subject: TARGET };
const MILL: Effect = { do: 'mill', amount: 3, as: 'milled' };
const MILLED: Amount = { of: 'this_way', ref: 'milled' };
const ENTERS: EventPattern = { event: 'move', subject: 'this', to: 'battlefield' };
const DIES: EventPattern = { event: 'move', subject: 'this', from: 'battlefield', to: 'graveyard' };
const DAMAGE: EventPattern = { event: 'damage' };
const DEFINE: StaticAbility = { ...always('this', { base: { power: { per: { type: 'land' } } } }), defining: true };

const A = '$.abilities[0]';
const E = `${A}.effects[0]`;
const E1 = `${A}.effects[1]`;
const CLASS = `${E}.subject.class`;

type Refusal = readonly [what: string, card: CardDefinition, path: string];

// Those left out are about files and shape, and are tested where those are read.
type OfMeaning = Exclude<
  ViolationName,
  | 'InvalidJson'
  | 'DuplicateKey'
  | 'DuplicateCard'
  | 'LimitExceeded'
  | 'UnsupportedVersion'
  | 'UnknownField'
  | 'MissingField'
  | 'UnknownValue'
  | 'InvalidValue'
>;

const REFUSALS: Readonly<Record<OfMeaning, readonly Refusal[]>> = {
  CreaturePayloadOnNoncreature: [
    ['a pump for artifacts', relic(always({ class: { type: 'artifact' } }, PUMP)), `${A}.change.power`],
    ['a pump for any permanent', sorcery(modify({ target: { type: 'permanent' } }, PUMP)), `${E}.change.power`],
    ['a pump for this artifact', relic(pay({ tap: true }, modify('this', PUMP))), `${E}.change.power`],
    ['a pump for an enchanted land', aura({ type: 'land' }, always('attached', PUMP)), `${A}.change.power`],
    [
      'a pump through a ref',
      sorcery({ do: 'tap', subject: { target: { any_of: [CREATURE, { type: 'land' }] } } }, modify(IT, PUMP)),
      `${E1}.change.power`,
    ],
    [
      'a pump for an entering land',
      relic(on({ ...ENTERS, subject: { class: { type: 'land' } } }, modify('event_subject', PUMP))),
      `${E}.change.power`,
    ],
    [
      'a pump before the animation',
      relic(pay({ tap: true }, modify('this', PUMP), modify('this', ANIMATE))),
      `${E}.change.power`,
    ],
    [
      'a pump in an ability given to lands',
      beast(always({ class: { type: 'land' } }, { gain: [always('this', PUMP)] })),
      `${A}.change.gain[0].change.power`,
    ],
    [
      'a pump for a land as it enters',
      sorcery({
        do: 'move',
        subject: { target: { type: 'land', zone: 'graveyard' } },
        to: 'battlefield',
        enters: { change: PUMP },
      }),
      `${E}.enters.change.power`,
    ],
    ['a combat rule for lands', relic(always({ class: { type: 'land' } }, PACIFY)), `${A}.change.rules[0]`],
  ],
  PowerInStaticCondition: [
    ['a bound in the subject', relic(always({ class: BIG }, { gain: ['trample'] })), `${A}.subject.class.power`],
    [
      'a bound in the condition',
      beast({ ...always('this', PUMP), while: { amount: { per: BIG }, is: { min: 1 } } }),
      `${A}.while.amount.per.power`,
    ],
    [
      'a bound on its own toughness',
      beast({ ...always('this', PUMP), while: { amount: { of: 'toughness', subject: 'this' }, is: { min: 3 } } }),
      `${A}.while.amount`,
    ],
  ],
  DuplicateTargetGroup: [['one target declared twice', sorcery(TAP, modify(TARGET, PUMP)), `${E1}.subject`]],
  DuplicateName: [['one name for two effects', sorcery(MILL, MILL), `${E1}.as`]],
  EmptyModification: [
    ['no part', sorcery(modify(TARGET, {})), `${E}.change`],
    ['+0/+0', sorcery(modify(TARGET, { power: 0, toughness: 0, gain: [] })), `${E}.change`],
    ['an empty part', sorcery(modify(TARGET, { ...PUMP, types: { add: [] } })), `${E}.change.types`],
  ],
  ContradictoryModification: [
    [
      'gaining and losing a keyword',
      sorcery(modify(TARGET, { gain: ['flying'], lose: ['flying'] })),
      `${E}.change.gain[0]`,
    ],
    [
      'adding and removing a colour',
      sorcery(modify(TARGET, { colors: { add: ['red'], remove: ['red'] } })),
      `${E}.change.colors.remove[0]`,
    ],
  ],
  InapplicableModification: [
    ['a keyword for cards in a graveyard', relic(always({ class: BURIED }, { gain: ['flash'] })), `${A}.change.gain`],
    ['flying for a player', relic(always('you', { gain: ['flying'] })), `${A}.change.gain`],
    ['an object rule for a player', relic(always('you', PACIFY)), `${A}.change.rules[0]`],
  ],
  MeaninglessAmount: [
    [
      'a total of events that have no amount',
      sorcery(draw({ of: 'happened', event: { event: 'attack' }, total: true })),
      `${E}.amount.total`,
    ],
    ['a negative draw', sorcery(draw(-1)), `${E}.amount`],
    ['a negative multiple', sorcery(draw({ per: CREATURE, times: -1 })), `${E}.amount`],
    ['X in a spell without one', sorcery(draw(X)), `${E}.amount`],
    ["the spell's X in an activation", withX(relic(pay({ tap: true }, draw(X)))), `${E}.amount`],
    ["the spell's X in a dies trigger", withX(beast(on(DIES, draw(X)))), `${E}.amount`],
    ['X in a ward cost', beast({ kind: 'ward', cost: { mana: '{X}' } }), `${A}.cost.mana`],
    ['"this way" before its effect', sorcery(draw(MILLED), MILL), `${E}.amount.ref`],
    ['"this way" of a target', sorcery(TAP, draw({ of: 'this_way', ref: 'target' })), `${E1}.amount.ref`],
    ['"that much" of an event without one', beast(on(ENTERS, draw({ of: 'event' }))), `${E}.amount`],
    [
      'any number at random',
      sorcery({ do: 'tap', subject: { choose: CREATURE, count: 'any', by: 'random' } }),
      `${E}.subject.count`,
    ],
  ],
  UnboundReference: [
    ['a ref to nothing', sorcery({ do: 'tap', subject: IT }), `${E}.subject.ref`],
    ['a ref to a later target', sorcery({ do: 'untap', subject: IT }, TAP), `${E}.subject.ref`],
    [
      "a ref to another mode's target",
      beast({ kind: 'triggered', when: ENTERS, modes: [[TAP], [modify(IT, PUMP)]] }),
      `${A}.modes[1][0].subject.ref`,
    ],
    [
      'a ref out of a granted ability',
      sorcery(modify(TARGET, { gain: [on(DIES, modify(IT, PUMP))] })),
      `${E}.change.gain[0].effects[0].subject.ref`,
    ],
    [
      'a ref into the branch not taken',
      sorcery({ do: 'may', effects: [MILL], otherwise: [{ do: 'reveal', subject: { ref: 'milled' } }] }),
      `${E}.otherwise[0].subject.ref`,
    ],
    [
      'a target among what is not yet milled',
      sorcery(MILL, { do: 'move', subject: { target: { type: 'land', among: 'milled' } }, to: 'hand' }),
      `${E1}.subject.target.among`,
    ],
    [
      'a ref to life gained',
      sorcery({ do: 'gain_life', amount: 1, as: 'life' }, { do: 'shuffle', who: { ref: 'life' } }),
      `${E1}.who.ref`,
    ],
    ['a sorcery that modifies itself', sorcery(modify('this', PUMP)), `${E}.subject`],
    ['"attached" on a creature', beast(always('attached', PUMP)), `${A}.subject`],
    ['"each" without a "who"', sorcery(draw({ of: 'life', subject: 'each' })), `${E}.amount.subject`],
    ['"chosen" without a choice', revealAll({ ...CREATURE, color: 'chosen' }), `${CLASS}.color`],
    ['a role that the event lacks', beast(on(DAMAGE, { do: 'shuffle', who: 'event_player' })), `${E}.who`],
    [
      'a role that one event of two lacks',
      beast(on([ENTERS, { event: 'scry' }], { do: 'tap', subject: 'event_subject' })),
      `${E}.subject`,
    ],
  ],
  UnsatisfiableFilter: [
    ['an instant on the battlefield', revealAll({ type: 'instant' }), CLASS],
    ['an instant sorcery', revealAll({ type: ['instant', 'sorcery'], zone: 'hand' }), CLASS],
    ['crossed bounds', revealAll({ ...CREATURE, power: { min: 3, below: 3 } }), CLASS],
    ['a tapped card in a graveyard', revealAll({ ...BURIED, tapped: true }), CLASS],
    ['a noncreature creature', revealAll({ ...CREATURE, not: CREATURE }), CLASS],
    [
      'an alternative that its filter rules out',
      revealAll({ ...CREATURE, token: true, any_of: [{ color: 'red' }, { token: false }] }),
      `${CLASS}.any_of[1]`,
    ],
    ['a search of a graveyard', sorcery({ do: 'search', for: BURIED, as: 'found' }), `${E}.for`],
  ],
  ImpliedType: [
    ['a filter without a type', revealAll({ controller: 'you' }), CLASS],
    ['one alternative without a type', revealAll({ any_of: [CREATURE, { color: 'red' }] }), CLASS],
  ],
  UnknownSubtype: [
    ['a misspelling', revealAll({ ...CREATURE, subtype: 'Zombi' }), `${CLASS}.subtype`],
    ['a creature type on an artifact', { ...relic(), subtypes: ['Golem'] }, '$.subtypes[0]'],
  ],
  MalformedCard: [
    ['a creature without toughness', { ...beast(), toughness: undefined }, '$.toughness'],
    ['a planeswalker without loyalty', { ...relic(), types: ['planeswalker'] }, '$.loyalty'],
    ['a sorcery that does nothing', { ...relic(), types: ['sorcery'] }, '$.abilities'],
    ['a permanent with a spell ability', relic({ kind: 'spell', effects: [TAP] }), A],
    ['an Aura without enchant', { ...relic(), types: ['enchantment'], subtypes: ['Aura'] }, '$.abilities'],
    ['a "*" that nothing defines', { ...beast(DEFINE), power: '*', toughness: '*' }, '$.toughness'],
    [
      'a creature token without power',
      sorcery({ do: 'create', token: { types: ['creature'], subtypes: ['Elf'], toughness: 1 } }),
      `${E}.token.power`,
    ],
    [
      'a back face with a cost',
      { ...beast(), back: { name: 'Back', types: ['artifact'], cost: '{1}' } },
      '$.back.cost',
    ],
  ],
  MalformedAbility: [
    ['neither effects nor modes', beast({ kind: 'triggered', when: ENTERS }), A],
    ['a choice of no modes', beast({ ...on(ENTERS, TAP), choose: 2 }), `${A}.choose`],
    [
      'a battlefield ability on a sorcery',
      { ...sorcery(), abilities: [on(DAMAGE, TAP), { kind: 'spell', effects: [TAP] }] },
      A,
    ],
    ['a keyword on an emblem', sorcery({ do: 'emblem', abilities: ['flying'] }), `${E}.abilities[0]`],
    ['a conditional definition', { ...beast({ ...DEFINE, while: { turn: 'you' } }), power: '*' }, `${A}.defining`],
  ],
  MalformedEffect: [
    ['a name for what affects nothing', sorcery({ do: 'extra_turn', as: 'turn' }), `${E}.as`],
    ["another player's extra combat", sorcery({ do: 'extra_combat', who: { class: 'opponent' } }), `${E}.who`],
    ['creating nothing', sorcery({ do: 'create' }), E],
    ['choosing a value and a subject', sorcery({ do: 'choose', value: 'color', subject: TARGET }), E],
    [
      'dividing among a class',
      sorcery({ do: 'damage', subject: { class: CREATURE }, amount: 3, divided: true }),
      `${E}.divided`,
    ],
    ['a fight of one', sorcery({ do: 'fight', subject: TARGET }), `${E}.subject`],
    ['the bottom of a hand', sorcery({ do: 'move', subject: TARGET, to: 'hand', position: 'bottom' }), `${E}.position`],
    ['adding generic mana', relic(pay({ tap: true }, { do: 'add_mana', mana: '{1}' })), `${E}.mana`],
    ['transforming a card with one face', beast(on(ENTERS, { do: 'transform', subject: 'this' })), `${E}.subject`],
  ],
  MalformedCost: [
    ['an empty cost', relic(pay({}, TAP)), `${A}.cost`],
    ['loyalty in a graveyard', relic({ ...pay({ loyalty: 1 }, TAP), zone: 'graveyard' }), `${A}.cost.loyalty`],
    ['{T} for ward', beast({ kind: 'ward', cost: { tap: true } }), `${A}.cost.tap`],
  ],
  MalformedReplacement: [
    [
      'a shield that neither prevents nor redirects',
      sorcery({ do: 'replace', when: DAMAGE, shield: 2, until: 'end_of_turn' }),
      `${E}.shield`,
    ],
    ['no part', replacing({ when: DAMAGE }), A],
    ['preventing a draw', replacing({ when: { event: 'draw' }, prevent: 'all' }), `${A}.prevent`],
    ['moving damage', replacing({ when: DAMAGE, move: { to: 'exile' } }), `${A}.move`],
    ['entering a graveyard tapped', replacing({ when: DIES, enters: { tapped: true } }), `${A}.enters`],
    ['the amount of a draw', replacing({ when: { event: 'draw' }, amount: 2 }), `${A}.amount`],
    ['replacing an attack', replacing({ when: { event: 'attack' }, instead: [] }), `${A}.when.event`],
    ['changing what does not happen', replacing({ when: DAMAGE, amount: 2, instead: [] }), `${A}.amount`],
    [
      'a shield against scrying',
      sorcery({ do: 'replace', when: { event: 'scry' }, instead: [], shield: 2, until: 'end_of_turn' }),
      `${E}.shield`,
    ],
  ],
  MalformedPattern: [
    ['a player who deals damage', beast(on({ ...DAMAGE, player: 'you' }, TAP)), `${A}.when.player`],
    ['a combat draw', beast(on({ event: 'draw', combat: true }, TAP)), `${A}.when.combat`],
    ['no step', beast(on({ event: 'step' }, TAP)), `${A}.when.step`],
  ],
  MalformedFilter: [
    ['a zone beside "among"', sorcery(MILL, draw({ per: { ...BURIED, among: 'milled' } })), `${E1}.amount.per.zone`],
    ['an empty bound', revealAll({ ...CREATURE, power: {} }), `${CLASS}.power`],
  ],
  MisplacedChoice: [
    ['a chosen actor', sorcery({ do: 'shuffle', who: { choose: 'opponent' } }), `${E}.who`],
    ['a choice in a static ability', relic(always({ choose: CREATURE }, PUMP)), `${A}.subject`],
    [
      'a chosen original for a token',
      sorcery({ do: 'create', enters: { copy: { choose: CREATURE } } }),
      `${E}.enters.copy`,
    ],
    [
      'a choice together',
      sorcery({ do: 'together', effects: [{ do: 'tap', subject: { choose: CREATURE } }] }),
      `${E}.effects[0].subject`,
    ],
  ],
  MisplacedTarget: [
    ['in a static ability', relic(always(TARGET, PUMP)), `${A}.subject`],
    ['in a replacement ability', replacing({ when: ENTERS, first: [TAP] }), `${A}.first[0].subject`],
    ['in a cost', relic(pay({ actions: [{ do: 'tap', subject: TARGET }] }, draw(1))), `${A}.cost.actions[0].subject`],
    ["in a trigger's event", beast(on({ event: 'tap', subject: TARGET }, draw(1))), `${A}.when.subject`],
    [
      'inside another target',
      sorcery({ do: 'tap', subject: { target: { ...CREATURE, controller: { target: 'player', as: 'owner' } } } }),
      `${E}.subject.target.controller`,
    ],
  ],
  MisplacedEffect: [
    ['a forced payment', sorcery({ do: 'pay', mana: '{1}' }), E],
    [
      'a payment second in a "may"',
      sorcery({ do: 'may', effects: [TAP, { do: 'pay', mana: '{1}' }] }),
      `${E}.effects[1]`,
    ],
    ['a draw together', sorcery({ do: 'together', effects: [TAP, draw(1)] }), `${E}.effects[1].do`],
    ['a name together', sorcery({ do: 'together', effects: [TAP, MILL] }), `${E}.effects[1].as`],
  ],
  WrongSubject: [
    ['destroying any target', sorcery({ do: 'destroy', subject: { target: 'any' } }), `${E}.subject`],
    ['a creature that draws', sorcery({ do: 'draw', who: TARGET, amount: 1 }), `${E}.who`],
    ['tapping a card in a graveyard', sorcery({ do: 'tap', subject: { target: BURIED } }), `${E}.subject`],
    [
      'tapping what was exiled',
      sorcery({ do: 'move', subject: TARGET, to: 'exile' }, { do: 'tap', subject: IT }),
      `${E1}.subject`,
    ],
    ['countering a permanent', sorcery({ do: 'counter', subject: TARGET }), `${E}.subject`],
    ['discarding without a zone', sorcery({ do: 'discard', subject: { choose: { type: 'any' } } }), `${E}.subject`],
    [
      'a dying creature written as a card',
      beast(on({ ...DIES, subject: { class: BURIED } }, TAP)),
      `${A}.when.subject`,
    ],
    ['returning without a zone', sorcery({ do: 'move', subject: TARGET, to: 'battlefield' }), `${E}.subject`],
    ['casting a permanent', beast(on({ event: 'cast', subject: { class: CREATURE } }, TAP)), `${A}.when.subject`],
    [
      'a player rule for an object',
      relic(always('this', { rules: [{ rule: 'cant_gain_life' }] })),
      `${A}.change.rules[0]`,
    ],
    [
      'a rule for spells without a zone',
      beast(always('this', { rules: [{ rule: 'cant_be_countered' }] })),
      `${A}.change.rules[0]`,
    ],
  ],
};

describe.each(Object.entries(REFUSALS))('%s refuses', (violation, refusals) => {
  test.each(refusals)('%s', (_, card, path) => {
    expect(validateCard(card)).toEqual({
      definition: null,
      violations: [{ violation, path, message: expect.stringMatching(/\.$/), hint: expect.stringMatching(/\S/) }],
    });
  });
});

const NEAR_MISSES: readonly (readonly [string, CardDefinition])[] = [
  ['a pump for a creature type', relic(always({ class: { type: 'permanent', subtype: 'Zombie' } }, PUMP))],
  ['a pump for a Vehicle', sorcery(modify({ target: { type: 'artifact', subtype: 'Vehicle' } }, PUMP))],
  ['a pump for an equipped creature', { ...relic(always('attached', PUMP)), subtypes: ['Equipment'] }],
  [
    'a pump that animates',
    relic(always({ class: { type: 'land' } }, { ...ANIMATE, base: { power: 0, toughness: 1 } })),
  ],
  ['a pump after an animation', sorcery(modify({ target: { type: 'land' } }, ANIMATE), modify(IT, PUMP))],
  ['a pump for an attacker', relic(on({ event: 'attack' }, modify('event_subject', PUMP)))],
  [
    'a pump while it is a creature',
    aura({ type: 'permanent' }, { ...always('attached', PUMP), while: { subject: 'attached', matches: CREATURE } }),
  ],
  ['a combat rule for any permanent', aura({ type: 'permanent' }, always('attached', PACIFY))],
  ['a power bound for a rule', relic(always({ class: BIG }, PACIFY))],
  ['a power bound in a one-shot effect', sorcery(modify({ class: BIG }, PUMP))],
  ['two targets named apart', sorcery({ do: 'fight', subject: TARGET, with: { ...TARGET, as: 'other' } })],
  ['a target in each mode', beast({ kind: 'triggered', when: ENTERS, modes: [[TAP], [TAP]] })],
  ['a reflexive target that shadows', sorcery({ do: 'may', effects: [TAP], when_done: [TAP, modify(IT, PUMP)] })],
  [
    'a delayed trigger that sees an outer name',
    sorcery(TAP, {
      do: 'delay',
      when: { event: 'step', step: 'end' },
      until: 'indefinitely',
      effects: [modify(IT, PUMP)],
    }),
  ],
  [
    'one name in both branches',
    sorcery({ do: 'if', condition: { turn: 'you' }, effects: [MILL], otherwise: [MILL] }, draw(MILLED)),
  ],
  [
    'a name from an additional cost',
    {
      ...sorcery(),
      abilities: [
        { kind: 'additional_cost', cost: { actions: [{ do: 'mill', amount: 1, as: 'milled' }] } },
        { kind: 'spell', effects: [draw(MILLED)] },
      ],
    },
  ],
  ['losing everything and gaining a keyword', sorcery(modify(TARGET, { lose: 'all_abilities', gain: ['flying'] }))],
  ['becoming colorless', sorcery(modify(TARGET, { colors: { set: [] } }))],
  ['a negative pump', withX(sorcery(modify(TARGET, { power: { of: 'x', times: -1 }, toughness: 0 })))],
  ['X minus one', withX(sorcery(draw({ of: 'sum', amounts: [X, -1] })))],
  ['X in its own enters trigger', withX(beast(on(ENTERS, draw(X))))],
  ['X as it enters', withX(replacing({ when: ENTERS, enters: { counters: [{ counter: '+1/+1', amount: X }] } }))],
  ['X of an activation', relic(pay({ mana: '{X}' }, draw(X)))],
  ['X after a payment', sorcery({ do: 'may', effects: [{ do: 'pay', mana: '{X}' }], if_done: [draw(X)] })],
  [
    '"each" in the amount for its subject',
    sorcery({ do: 'damage', subject: { class: CREATURE }, amount: { of: 'power', subject: 'each' } }),
  ],
  ['"this" in an ability that a sorcery grants', sorcery(modify(TARGET, { gain: [on(DAMAGE, modify('this', PUMP))] }))],
  [
    'a creature that returns and is then tapped',
    beast(on(DIES, { do: 'move', subject: 'this', to: 'battlefield' }, { do: 'tap', subject: 'this' })),
  ],
  [
    'a target followed under another name',
    sorcery(
      { do: 'move', subject: TARGET, to: 'exile', as: 'gone' },
      { do: 'move', subject: { ref: 'gone' }, to: 'battlefield' },
      modify(IT, PUMP),
    ),
  ],
  ['hexproof for a player and creatures', relic(always({ class: ['you', CREATURE] }, { gain: ['hexproof'] }))],
  [
    'a chosen original as it enters',
    replacing({ when: ENTERS, optional: true, enters: { copy: { choose: CREATURE } } }),
  ],
  [
    'a type in every alternative',
    revealAll({ zone: 'hand', any_of: [{ type: 'instant' }, { type: 'sorcery' }], not: { color: 'red' } }),
  ],
  ['"that many" of one or more', beast(on({ event: 'discard', one_or_more: true }, draw({ of: 'event' })))],
  ['an invented creature type', { ...beast(), subtypes: ['Snark'], new_subtypes: ['Snark'] }],
  ['a defined "*"', { ...beast(DEFINE), power: '*' }],
];

describe('the validator accepts', () => {
  test.each(NEAR_MISSES)('%s', (_, card) => {
    expect(validateCard(card)).toEqual({ definition: card, violations: [] });
  });
});

test('every violation of a card is reported at once, with a suggestion where there is one', () => {
  const { violations } = validateCard({
    ...beast(on(ENTERS, MILL, draw({ of: 'this_way', ref: 'miled' }))),
    subtypes: ['Zombi'],
  });
  expect(violations.map(({ hint }) => hint)).toEqual([expect.stringContaining('"Zombie"?'), 'Did you mean "milled"?']);
});

test('"any" is a kind of counter only in a filter', () => {
  const { violations } = validateCard(
    sorcery(
      { do: 'put_counters', subject: { target: { ...CREATURE, counter: 'any' } }, counter: 'any', amount: 1 },
      draw({ of: 'counters', counter: 'any', subject: IT }),
    ),
  );
  expect(violations.map(({ violation, path }) => [violation, path])).toEqual([
    ['InvalidValue', `${E}.counter`],
    ['InvalidValue', `${E1}.amount.counter`],
  ]);
});

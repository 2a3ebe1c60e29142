// What a continuous effect may change, and of what.
import {
  A,
  ANIMATE,
  always,
  aura,
  BIG,
  BURIED,
  beast,
  CREATURE,
  E,
  E1,
  ENTERS,
  IT,
  modify,
  on,
  PACIFY,
  PUMP,
  pay,
  relic,
  sorcery,
  TARGET,
} from '../../../tests/support/card-parts.ts';
import { expectAccepted, expectRefusals } from '../../../tests/support/validation.ts';

expectRefusals({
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
});

expectAccepted([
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
  ['losing everything and gaining a keyword', sorcery(modify(TARGET, { lose: 'all_abilities', gain: ['flying'] }))],
  ['becoming colorless', sorcery(modify(TARGET, { colors: { set: [] } }))],
  ['hexproof for a player and creatures', relic(always({ class: ['you', CREATURE] }, { gain: ['hexproof'] }))],
]);

// Names, and the amounts and references that read them.
import {
  A,
  always,
  beast,
  CLASS,
  CREATURE,
  DAMAGE,
  DIES,
  draw,
  E,
  E1,
  ENTERS,
  IT,
  MILL,
  MILLED,
  modify,
  on,
  PUMP,
  pay,
  relic,
  replacing,
  revealAll,
  sorcery,
  TAP,
  TARGET,
  withX,
  X,
} from '../../../tests/support/card-parts.ts';
import { expectAccepted, expectRefusals } from '../../../tests/support/validation.ts';

expectRefusals({
  DuplicateTargetGroup: [['one target declared twice', sorcery(TAP, modify(TARGET, PUMP)), `${E1}.subject`]],
  DuplicateName: [['one name for two effects', sorcery(MILL, MILL), `${E1}.as`]],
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
    [
      'diverted life',
      sorcery({ do: 'gain_life', amount: 2, as: 'milled' }, draw({ ...MILLED, or_diverted: true })),
      `${E1}.amount.or_diverted`,
    ],
    [
      'diverted cards that must match',
      sorcery(MILL, draw({ ...MILLED, matches: CREATURE, or_diverted: true })),
      `${E1}.amount.or_diverted`,
    ],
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
});

expectAccepted([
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
  ['"that many" of one or more', beast(on({ event: 'discard', one_or_more: true }, draw({ of: 'event' })))],
]);

// Filters, targets and choices: what they can match, and where they may stand.
import {
  A,
  always,
  BURIED,
  beast,
  CLASS,
  CREATURE,
  DIES,
  draw,
  E,
  E1,
  ENTERS,
  IT,
  MILL,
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
} from '../../../tests/support/card-parts.ts';
import { expectAccepted, expectRefusals } from '../../../tests/support/validation.ts';

expectRefusals({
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
});

expectAccepted([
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
  [
    'a chosen original as it enters',
    replacing({ when: ENTERS, optional: true, enters: { copy: { choose: CREATURE } } }),
  ],
  [
    'a type in every alternative',
    revealAll({ zone: 'hand', any_of: [{ type: 'instant' }, { type: 'sorcery' }], not: { color: 'red' } }),
  ],
]);

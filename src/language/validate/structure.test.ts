// The parts that a card, an ability or an effect must have, and those that do not go together.
import {
  A,
  beast,
  CLASS,
  CREATURE,
  DAMAGE,
  DEFINE,
  DIES,
  draw,
  E,
  ENTERS,
  MILL,
  on,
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
    ['a name for a card from the sideboard', sorcery({ do: 'wish', for: CREATURE, as: 'card' }), `${E}.as`],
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
});

expectAccepted([
  ['an invented creature type', { ...beast(), subtypes: ['Snark'], new_subtypes: ['Snark'] }],
  ['a defined "*"', { ...beast(DEFINE), power: '*' }],
]);

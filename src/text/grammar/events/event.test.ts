import { describe, expect, it } from 'vitest';
import { bear, expectText } from '../../../../tests/support/text-fixtures.ts';
import type { Replacement } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';
import { EVENT_KINDS, type EventPattern } from '../../../language/event.ts';

const creature: Subject = { class: { type: 'creature' } };

const TRIGGERS: [string, EventPattern][] = [
  ['When this creature leaves the battlefield', { event: 'move', subject: 'this', from: 'battlefield' }],
  [
    'Whenever one or more creatures die',
    { event: 'move', subject: creature, from: 'battlefield', to: 'graveyard', one_or_more: true },
  ],
  [
    'Whenever a creature is destroyed because of a spell or ability you control',
    { event: 'destroy', subject: creature, source_controller: 'you' },
  ],
  ['Whenever you sacrifice a creature', { event: 'sacrifice', player: 'you', subject: creature }],
  ['Whenever a player discards a land card', { event: 'discard', subject: { class: { type: 'land', zone: 'hand' } } }],
  ['Whenever an opponent mills one or more cards', { event: 'mill', player: 'opponent', one_or_more: true }],
  ['Whenever you draw a card', { event: 'draw', player: 'you' }],
  ['Whenever a spell is countered', { event: 'counter' }],
  ['Whenever an opponent plays a land', { event: 'play', player: 'opponent', subject: { class: { type: 'land' } } }],
  ['Whenever you create creature tokens', { event: 'create', player: 'you', token: { type: 'creature', token: true } }],
  [
    'Whenever a red source deals noncombat damage to you',
    { event: 'damage', source: { class: { type: 'any', color: 'red' } }, subject: 'you', combat: false },
  ],
  ['Whenever an opponent gains life', { event: 'gain_life', player: 'opponent' }],
  ['Whenever you lose life', { event: 'lose_life', player: 'you' }],
  ['Whenever this creature becomes tapped', { event: 'tap', subject: 'this' }],
  ['Whenever this creature becomes untapped', { event: 'untap', subject: 'this' }],
  ['Whenever a creature transforms', { event: 'transform', subject: creature }],
  ['Whenever +1/+1 counters are put on this creature', { event: 'put_counters', counter: '+1/+1', subject: 'this' }],
  [
    'Whenever one or more counters are removed from this creature',
    { event: 'remove_counters', subject: 'this', one_or_more: true },
  ],
  [
    'Whenever an Aura becomes attached to this creature',
    { event: 'attach', subject: { class: { type: 'permanent', subtype: 'Aura' } }, source: 'this' },
  ],
  [
    'Whenever a player casts a multicolored spell',
    { event: 'cast', subject: { class: { type: 'any', color: 'multicolored', zone: 'stack' } } },
  ],
  [
    "Whenever you activate an ability that isn't a mana ability",
    { event: 'activate', player: 'you', mana_ability: false },
  ],
  ['Whenever a creature becomes the target of a spell or ability', { event: 'target', subject: creature }],
  ['Whenever a creature attacks you', { event: 'attack', subject: creature, source: 'you' }],
  ['Whenever this creature blocks a creature', { event: 'block', subject: 'this', source: creature }],
  ['Whenever this creature becomes blocked', { event: 'blocked', subject: 'this' }],
  ["At the beginning of each opponent's draw step", { event: 'step', step: 'draw', player: 'opponent' }],
  ['Whenever you scry', { event: 'scry', player: 'you' }],
  ['Whenever an opponent shuffles a library', { event: 'shuffle', player: 'opponent' }],
  ['Whenever a player loses the game', { event: 'lose_game' }],
  ["Whenever this creature attacks and isn't blocked", { event: 'unblocked', subject: 'this' }],
  ['Whenever a player cycles a card', { event: 'cycle' }],
  ['When this creature is turned face up', { event: 'turn_up', subject: 'this' }],
  ['When this creature becomes monstrous', { event: 'designate', subject: 'this', designation: 'monstrous' }],
  ['Whenever a creature explores', { event: 'explore', subject: creature }],
  ['Whenever a creature connives', { event: 'connive', subject: creature }],
  ['Whenever you surveil', { event: 'surveil', player: 'you' }],
  ['Whenever you investigate', { event: 'investigate', player: 'you' }],
  ['Whenever you proliferate', { event: 'proliferate', player: 'you' }],
  ['Whenever you discover', { event: 'discover', player: 'you' }],
  ['Whenever you attack', { event: 'attack', player: 'you', one_or_more: true }],
  ['Whenever you draw your second card each turn', { event: 'draw', player: 'you', nth: 2 }],
  ['Whenever an opponent casts their first spell each turn', { event: 'cast', player: 'opponent', nth: 1 }],
  ['Whenever you gain life for the first time each turn', { event: 'gain_life', player: 'you', nth: 1 }],
  ['Whenever you cast a spell during your turn', { event: 'cast', player: 'you', while: { turn: 'you' } }],
  [
    'Whenever a creature attacks alone',
    {
      event: 'attack',
      subject: creature,
      while: { amount: { per: { type: 'creature', attacking: true } }, is: { equals: 1 } },
    },
  ],
  [
    'Whenever a land card is put into your graveyard from anywhere',
    { event: 'move', subject: { class: { type: 'land', zone: 'anywhere', owner: 'you' } }, to: 'graveyard' },
  ],
  [
    'Whenever the third plan counter is put on this creature',
    { event: 'put_counters', subject: 'this', counter: 'plan', reaches: 3 },
  ],
  [
    'Whenever one or more +1/+1 counters are put on a creature',
    { event: 'put_counters', counter: '+1/+1', subject: creature },
  ],
  ['Whenever you tap a creature for mana', { event: 'tap', player: 'you', subject: creature, mana_ability: true }],
  ['Whenever a creature is tapped for mana', { event: 'tap', subject: creature, mana_ability: true }],
  ['At end of combat', { event: 'step', step: 'end_combat' }],
];

describe('every event has words', () => {
  it.each(TRIGGERS)('%s', (text, when) =>
    expectText(bear({ kind: 'triggered', when, effects: [{ do: 'scry', amount: 1 }] }), `${text}, scry 1.`),
  );

  it('no kind of event is left out of this table', () => {
    expect(new Set(TRIGGERS.map(([, { event }]) => event))).toEqual(new Set(EVENT_KINDS));
  });
});

describe('every part of a replacement has words', () => {
  const hurt: EventPattern = { event: 'damage', subject: 'you' };
  it.each<[string, Replacement]>([
    ['If damage would be dealt to you, prevent 1 of that damage.', { when: hurt, prevent: 1 }],
    [
      'If damage would be dealt to you, that damage is dealt to this creature instead if you choose.',
      { when: hurt, redirect: 'this', optional: true },
    ],
    [
      'If you would gain life, you gain twice that much life instead.',
      { when: { event: 'gain_life', player: 'you' }, amount: { of: 'event', times: 2 } },
    ],
    [
      'If a creature would die, exile it instead.',
      { when: { event: 'move', subject: creature, from: 'battlefield', to: 'graveyard' }, move: { to: 'exile' } },
    ],
    [
      "Creatures enter tapped unless it's your turn.",
      {
        when: { event: 'move', subject: creature, to: 'battlefield' },
        enters: { tapped: true },
        if: { not: { turn: 'you' } },
      },
    ],
    [
      'As this creature enters, mill a card.',
      { when: { event: 'move', subject: 'this', to: 'battlefield' }, first: [{ do: 'mill', amount: 1 }] },
    ],
    [
      'If you would draw a card, scry 2 instead.',
      { when: { event: 'draw', player: 'you' }, instead: [{ do: 'scry', amount: 2 }] },
    ],
    ['Skip your draw step.', { when: { event: 'step', step: 'draw', player: 'you' }, instead: [] }],
  ])('%s', (text, replacement) => expectText(bear({ kind: 'replacement', ...replacement }), text));
});

import { describe, it } from 'vitest';
import { expectText, sorcery, tapper } from '../../../../tests/support/text-fixtures.ts';
import type { Effect } from '../../../language/ability.ts';
import type { Subject } from '../../../language/axes.ts';

const creature: Subject = { target: { type: 'creature' } };
const spell: Subject = { target: { type: 'any', zone: 'stack' } };
const player: Subject = { target: 'player' };
const buried: Subject = { target: { type: 'any', zone: 'graveyard', owner: 'you' } };
const draw: Effect = { do: 'draw', amount: 1 };
const scry: Effect = { do: 'scry', amount: 1 };
const pay: Effect = { do: 'pay', mana: '{2}' };

describe('every verb has words', () => {
  it.each<[string, ...Effect[]]>([
    ['Target player mills a card.', { do: 'mill', who: player, amount: 1 }],
    ['Scry 1. Surveil 2.', scry, { do: 'surveil', amount: 2 }],
    ['Target player shuffles their library.', { do: 'shuffle', who: player }],
    ['Target player takes an extra turn after this one.', { do: 'extra_turn', who: player }],
    ['You win the game.', { do: 'win_game' }],
    ['Each opponent loses the game.', { do: 'lose_game', who: { class: 'opponent' } }],
    [
      'Each player sacrifices two lands of their choice.',
      { do: 'sacrifice', who: { class: 'player' }, subject: { choose: { type: 'land' }, count: 2 } },
    ],
    ['Discard a card at random.', { do: 'discard', subject: { choose: { type: 'any', zone: 'hand' }, by: 'random' } }],
    [
      'Destroy all tapped nonblack creatures with toughness 2 or less.',
      {
        do: 'destroy',
        subject: { class: { type: 'creature', tapped: true, not: { color: 'black' }, toughness: { max: 2 } } },
      },
    ],
    ['Counter target spell.', { do: 'counter', subject: spell }],
    ['Tap target creature. Untap this creature.', { do: 'tap', subject: creature }, { do: 'untap', subject: 'this' }],
    ['Transform target creature.', { do: 'transform', subject: creature }],
    ['Reveal the top two cards of your library.', { do: 'reveal', subject: { top: 2 } }],
    ["Look at target player's hand.", { do: 'look', subject: { class: { type: 'any', zone: 'hand', owner: player } } }],
    [
      'This creature deals 3 damage divided as you choose among one, two, or three targets.',
      { do: 'damage', amount: 3, divided: true, subject: { target: 'any', count: { up_to: 3, at_least: 1 } } },
    ],
    [
      'Put two -1/-1 counters on each creature.',
      { do: 'put_counters', counter: '-1/-1', amount: 2, subject: { class: { type: 'creature' } } },
    ],
    ['Target player gets a poison counter.', { do: 'put_counters', counter: 'poison', amount: 1, subject: player }],
    [
      'Remove all charge counters from target creature.',
      { do: 'remove_counters', counter: 'charge', amount: 'all', subject: creature },
    ],
    [
      'Put target card from your graveyard on the bottom of your library.',
      { do: 'move', subject: buried, to: 'library', position: 'bottom' },
    ],
    [
      'Attach target Equipment to this creature.',
      { do: 'attach', subject: { target: { type: 'permanent', subtype: 'Equipment' } }, to: 'this' },
    ],
    ['This creature fights target creature.', { do: 'fight', subject: 'this', with: creature }],
    [
      'Exchange control of this creature and target creature.',
      { do: 'exchange_control', subject: 'this', with: creature },
    ],
    ['Copy target spell.', { do: 'copy', subject: spell }],
    ['Cast target card from your graveyard without paying its mana cost.', { do: 'cast', subject: buried, free: true }],
    ['Play target card from your graveyard.', { do: 'play', subject: buried }],
    [
      'Search your library for up to two basic land cards, reveal them, put them into your hand, then shuffle.',
      { do: 'search', for: { type: 'land', supertype: 'basic' }, count: { up_to: 2 }, as: 'found' },
      { do: 'move', subject: { ref: 'found' }, to: 'hand', reveal: true },
      { do: 'shuffle' },
    ],
    ['Choose a creature type.', { do: 'choose', value: 'creature_type' }],
    [
      'Create an 8/8 blue and green Octopus creature token with reach.',
      {
        do: 'create',
        token: {
          colors: ['blue', 'green'],
          types: ['creature'],
          subtypes: ['Octopus'],
          power: 8,
          toughness: 8,
          abilities: ['reach'],
        },
      },
    ],
    ['Create two tokens that are copies of target creature.', { do: 'create', amount: 2, enters: { copy: creature } }],
    [
      'You get an emblem with "At the beginning of your upkeep, scry 1."',
      {
        do: 'emblem',
        abilities: [{ kind: 'triggered', when: { event: 'step', step: 'upkeep', player: 'you' }, effects: [scry] }],
      },
    ],
    ['Add {G} for each Elf.', { do: 'add_mana', mana: '{G}', amount: { per: { type: 'permanent', subtype: 'Elf' } } }],
    [
      "You may pay {2}. If you do, draw a card. If you don't, scry 1.",
      { do: 'may', effects: [pay], if_done: [draw], otherwise: [scry] },
    ],
    [
      'Counter target spell unless its controller pays {2}.',
      {
        do: 'may',
        who: { controller_of: spell },
        effects: [pay],
        otherwise: [{ do: 'counter', subject: { ref: 'target' } }],
      },
    ],
    [
      "If it's your turn, draw a card. Otherwise, scry 1.",
      { do: 'if', condition: { turn: 'you' }, effects: [draw], otherwise: [scry] },
    ],
    [
      'For each opponent, that player draws a card.',
      { do: 'for_each', subject: { class: 'opponent' }, effects: [{ ...draw, who: 'each' }] },
    ],
    [
      'At the same time, tap target creature and you gain 1 life.',
      {
        do: 'together',
        effects: [
          { do: 'tap', subject: creature },
          { do: 'gain_life', amount: 1 },
        ],
      },
    ],
    [
      'Mill a card. When a card is milled this way, draw a card.',
      { do: 'mill', amount: 1, as: 'milled' },
      { do: 'reflexive', ref: 'milled', effects: [draw] },
    ],
    [
      'At the beginning of the next end step, draw a card.',
      { do: 'delay', when: { event: 'step', step: 'end' }, effects: [draw], until: 'indefinitely' },
    ],
    [
      'Prevent the next 2 damage that would be dealt to any target this turn.',
      {
        do: 'replace',
        when: { event: 'damage', subject: { target: 'any' } },
        prevent: 'all',
        shield: 2,
        until: 'end_of_turn',
      },
    ],
  ])('%s', (text, ...effects) => expectText(tapper(...effects), `{T}: ${text}`));
});

describe('the reach of a condition can be seen', () => {
  const onYourTurn = (...effects: Effect[]): Effect => ({ do: 'if', condition: { turn: 'you' }, effects });

  it('what it governs stays in its sentence', () =>
    expectText(sorcery(onYourTurn(draw, scry)), "If it's your turn, draw a card and scry 1."));

  it('what it does not govern starts a new one', () =>
    expectText(sorcery(onYourTurn(draw), scry), "If it's your turn, draw a card. Scry 1."));

  it('a nesting that one sentence cannot hold is quoted', () =>
    expectText(
      sorcery(onYourTurn({ do: 'may', effects: [draw] }, scry)),
      `If it's your turn, do the following: "You may draw a card. Scry 1."`,
    ));
});

describe('a back-reference uses only words that point at the right thing', () => {
  const two: Effect[] = [
    { do: 'tap', subject: { target: { type: 'creature', controller: 'you' }, as: 'mine' } },
    { do: 'untap', subject: { target: { type: 'creature' }, as: 'other' } },
  ];
  const opening = 'Tap target creature you control. Untap target creature.';

  it('the latest is "it"', () =>
    expectText(sorcery(...two, { do: 'destroy', subject: { ref: 'other' } }), `${opening} Destroy it.`));

  it('an earlier one is counted', () =>
    expectText(sorcery(...two, { do: 'destroy', subject: { ref: 'mine' } }), `${opening} Destroy the first creature.`));
});

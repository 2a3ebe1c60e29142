import { describe, expect, it } from 'vitest';
import { bear, expectText, sorcery } from '../../../../tests/support/text-fixtures.ts';
import type { Condition, Filter, Selection, Subject } from '../../../language/axes.ts';
import { printCard, readText } from '../../index.ts';

const creature: Filter = { type: 'creature' };
const target = { ref: 'target' };

function abilitiesOf(text: string, bearer = bear()): unknown {
  const reading = readText(text, bearer);
  return reading.ok ? reading.abilities : undefined;
}

describe('a filter has words', () => {
  it.each<readonly [string, Filter]>([
    ['monocolored creature', { ...creature, color: 'monocolored' }],
    ['face-down creature', { ...creature, face_down: true }],
    ['unblocked creature', { ...creature, blocked: false }],
    ['commander', { type: 'permanent', commander: true }],
    ['creature with a counter on it', { ...creature, counter: 'any' }],
    ['creature without flying attacking you', { ...creature, attacking: 'you', not: { keyword: 'flying' } }],
    ['creature attacking you', { ...creature, attacking: 'you' }],
    ['creature that was dealt damage this turn', { ...creature, underwent: { event: 'damage' } }],
    ['Aura attached to a creature', { type: 'permanent', subtype: 'Aura', attached_to: { class: creature } }],
    [
      'historic permanent',
      { type: 'permanent', any_of: [{ type: 'artifact' }, { supertype: 'legendary' }, { subtype: 'Saga' }] },
    ],
    [
      'creature that shares a color with a land',
      { ...creature, shares: { trait: 'color', with: { class: { type: 'land' } } } },
    ],
    [
      'artifact or creature with power 4 or greater',
      { any_of: [{ type: 'artifact' }, { ...creature, power: { min: 4 } }] },
    ],
  ])('%s', (text, filter) => {
    const card = sorcery({ do: 'destroy', subject: { target: filter } });
    expectText(card, `Destroy target ${text}.`);
    expect(abilitiesOf(`Destroy target ${text}.`, card)).toEqual(card.abilities);
  });
});

describe('the words around a list of nouns are said of them all', () => {
  const colors: Filter[] = [{ color: 'black' }, { color: 'red' }];
  it.each<readonly [string, Subject]>([
    [
      "target land or creature that's black or red",
      {
        target: {
          any_of: [
            { type: 'land', any_of: colors },
            { ...creature, any_of: colors },
          ],
        },
      },
    ],
    [
      'target artifact creature or tapped land you control',
      {
        target: [
          { type: ['artifact', 'creature'], controller: 'you' },
          { type: 'land', tapped: true, controller: 'you' },
        ],
      },
    ],
    [
      'other Elves and Goblins you control',
      {
        class: {
          type: 'permanent',
          any_of: [{ subtype: 'Elf' }, { subtype: 'Goblin' }],
          controller: 'you',
          except_this: true,
        },
      },
    ],
  ])('%s', (text, subject) => {
    expect(abilitiesOf(`{T}: Tap ${text}.`)).toMatchObject([{ effects: [{ subject }] }]);
  });
});

describe('a type after the last of several nouns is said of that one alone', () => {
  const [artifact, nonbasic] = [{ type: 'artifact' }, { not: { supertype: 'basic' }, type: 'land' }] as const;
  it.each<readonly [string, Selection]>([
    ['artifact or tapped creature', [artifact, { ...creature, tapped: true }]],
    [
      'artifact or nonbasic land an opponent controls',
      [artifact, nonbasic].map((filter) => ({ ...filter, controller: 'opponent' })),
    ],
    ['red artifact or red creature', [artifact, creature].map((filter) => ({ ...filter, color: 'red' }))],
    ['Saga or enchantment creature', [{ type: 'permanent', subtype: 'Saga' }, { type: ['enchantment', 'creature'] }]],
    ['artifact or nonbasic land card from a graveyard', { any_of: [artifact, nonbasic], zone: 'graveyard' }],
    ['Elf or Soldier creature', { ...creature, any_of: [{ subtype: 'Elf' }, { subtype: 'Soldier' }] }],
  ])('%s', (text, target) => {
    const card = sorcery({ do: 'move', subject: { target }, to: 'exile' });
    expect(abilitiesOf(`Exile target ${text}.`, card)).toEqual(card.abilities);
    expect(abilitiesOf(printCard(card), card)).toEqual(card.abilities);
  });
});

it('one card of each of two kinds is refused, and not read as one of either', () => {
  const text = (link: string): string =>
    `Reveal the top four cards of your library. Put a creature card ${link} a land card from among them into your hand.`;
  expect(abilitiesOf(text('or'), sorcery())).toBeDefined();
  expect(abilitiesOf(text('and/or'), sorcery())).toBeUndefined();
});

it('"from among them" after a count of permanents is said of the card', () => {
  const text =
    'Look at the top six cards of your library. Exile a card with mana value less than or equal to the number of lands you control from among them.';
  const choose = { type: 'any', among: 'result', mana_value: { max: { per: { type: 'land', controller: 'you' } } } };
  expect(abilitiesOf(text, sorcery())).toMatchObject([{ effects: [{}, { subject: { choose } }] }]);
});

it('any number of cards that were set out are "any number of them"', () => {
  const card = sorcery(
    { do: 'look', subject: { top: 5 }, as: 'result' },
    { do: 'reveal', subject: { choose: { type: 'any', among: 'result' }, count: 'any' } },
  );
  expectText(card, 'Look at the top five cards of your library. Reveal any number of them.');
});

describe('"other" is other than', () => {
  it('this, when nothing else has been spoken of', () => {
    expect(abilitiesOf('{T}: Tap another target creature.')).toMatchObject([
      { effects: [{ subject: { target: { except_this: true } } }] },
    ]);
  });

  it('an earlier target', () => {
    expect(abilitiesOf('{T}: Tap target creature. Untap another target creature.')).toMatchObject([
      { effects: [{}, { subject: { other: true } }] },
    ]);
  });

  it('the subject of its clause', () => {
    expect(abilitiesOf('{T}: Target creature deals 1 damage to each other creature.')).toMatchObject([
      { effects: [{ subject: { class: { not: { is: target } } } }] },
    ]);
  });

  it('nothing on a sorcery that has named no creature, which is refused', () => {
    expect(abilitiesOf('Destroy all other creatures.', sorcery())).toBeUndefined();
  });
});

describe('a back-reference points at the right thing', () => {
  it.each<readonly [string, object]>([
    [
      'Whenever a creature an opponent controls dies, that player mills a card.',
      { who: { controller_of: 'event_subject' } },
    ],
    ['Whenever a Goblin blocks a creature, tap that creature.', { subject: 'event_source' }],
    ['Whenever a Goblin enters, attach target Equipment to it.', { to: 'event_subject' }],
    ['Whenever a Goblin dies, exile that card.', { subject: 'event_subject' }],
    ['Whenever a Goblin enters, this creature deals 3 damage to it.', { subject: 'event_subject' }],
    ['Whenever a Goblin enters, this creature fights it.', { with: 'event_subject' }],
    ["{T}: Put the exiled card into its owner's hand.", { subject: { class: { exiled_with_this: true } } }],
  ])('%s', (text, effect) => {
    expect(abilitiesOf(text)).toMatchObject([{ effects: [effect] }]);
  });

  it('"that player" in a comparison is not the one compared', () => {
    const text = 'Whenever a player casts a spell, if no opponent has more life than that player, scry 1.';
    const more = { is: { above: { subject: 'event_player' } } };
    expect(abilitiesOf(text)).toMatchObject([{ if: { amount: { subject: { if: more } } } }]);
  });

  it('"it deals" after damage is the same source', () => {
    const text = 'Test Spell deals 1 damage to target creature. It deals 2 damage to you.';
    expect(abilitiesOf(text, sorcery())).toMatchObject([
      { effects: [{}, expect.not.objectContaining({ source: target })] },
    ]);
  });
});

describe('a condition has words', () => {
  const some = { min: 1 };
  const anOpponent = (test: Condition): Condition => ({
    amount: { of: 'members', subject: { those: { class: 'opponent' }, if: test } },
    is: some,
  });
  const lands = (controller: Subject) => ({ per: { type: 'land', controller } }) as const;
  it.each<readonly [string, Condition]>([
    ['an opponent controls three or more lands', anOpponent({ amount: lands('each'), is: { min: 3 } })],
    ['an opponent controls more lands than you', anOpponent({ amount: lands('each'), is: { above: lands('you') } })],
    ['an opponent lost life this turn', anOpponent({ amount: { of: 'life_lost', subject: 'each' }, is: some })],
    ['you attacked this turn', { amount: { of: 'happened', event: { event: 'attack', player: 'you' } }, is: some }],
    [
      'a creature died this turn',
      {
        amount: {
          of: 'happened',
          event: { event: 'move', from: 'battlefield', to: 'graveyard', subject: { class: creature } },
        },
        is: some,
      },
    ],
    ["you've cast two or more spells this turn", { amount: { of: 'spells_cast', subject: 'you' }, is: { min: 2 } }],
    [
      'no spells were cast last turn',
      { amount: { of: 'spells_cast_last_turn', subject: { class: 'player' } }, is: { max: 0 } },
    ],
    ['this creature has three or more counters on it', { amount: { of: 'counters', subject: 'this' }, is: { min: 3 } }],
    [
      'there are four or more card types among cards in your graveyard',
      { amount: { per: { type: 'any', zone: 'graveyard', owner: 'you' }, distinct: 'card_type' }, is: { min: 4 } },
    ],
    ['your devotion to red is 5 or more', { amount: { of: 'devotion', colors: ['red'] }, is: { min: 5 } }],
    ["you're the monarch", { title: 'monarch', who: 'you' }],
  ])('%s', (text, test) => {
    const card = bear({
      kind: 'triggered',
      when: { event: 'step', step: 'end', player: 'you' },
      if: test,
      effects: [{ do: 'scry', amount: 1 }],
    });
    const whole = `At the beginning of your end step, if ${text}, scry 1.`;
    expectText(card, whole);
    expect(abilitiesOf(whole)).toEqual(card.abilities);
  });
});

import { describe, expect, it } from 'vitest';
import { bear, expectText, sorcery } from '../../../../tests/support/text-fixtures.ts';
import { readText } from '../../index.ts';

function expectEffects(text: string, effects: readonly object[]): void {
  expect(readText(text, sorcery())).toMatchObject({ abilities: [{ effects }] });
}

describe('a duration', () => {
  const both = [{ until: 'end_of_turn' }, { until: 'end_of_turn' }];

  it.each([
    'Until end of turn, all creatures become red and all lands become Islands.',
    'Red creatures get +3/+0 and blue creatures get +0/+3 until end of turn.',
  ])('covers every change of "%s"', (text) => expectEffects(text, both));

  it('does not reach a later change from the middle of a sentence', () => {
    expectEffects('Target creature gains flying until end of turn and it becomes red.', [
      { until: 'end_of_turn' },
      { until: 'indefinitely' },
    ]);
  });

  it('is kept by what happens instead', () => {
    expectEffects("Target creature gets +1/+1 until end of turn. It gets +3/+3 instead if it's your turn.", [
      { effects: [{ change: { power: 3 }, until: 'end_of_turn' }] },
    ]);
  });

  it('is not printed where it would cover a change that outlasts it', () => {
    expectText(
      sorcery({
        do: 'if',
        condition: { turn: 'you' },
        effects: [
          { do: 'modify', subject: { class: { type: 'creature' } }, change: { power: 1 }, until: 'indefinitely' },
          { do: 'modify', subject: { class: { type: 'land' } }, change: { gain: ['haste'] }, until: 'end_of_turn' },
        ],
      }),
      "If it's your turn, creatures get +1/+0, then lands gain haste until end of turn.",
    );
  });
});

describe('a branch', () => {
  it('takes in a sentence that uses its choice', () => {
    expectEffects(
      "If it's your turn, choose a color. Creatures you control gain protection from the chosen color until end of turn.",
      [{ do: 'if', effects: [{ do: 'choose' }, { do: 'modify' }] }],
    );
  });

  it('takes in the delayed end of its tokens', () => {
    expectEffects('You may pay {3}. If you do, create a Food token. It gains haste. Exile it at end of combat.', [
      { do: 'may', if_done: [{ do: 'create' }, { do: 'modify' }, { do: 'delay' }] },
    ]);
  });

  it('of "may" leaves out the rest of what was looked at', () => {
    expectEffects(
      'Look at the top two cards of your library. You may put a land card from among them into your hand, then put the rest into your graveyard.',
      [{ do: 'look' }, { do: 'may', effects: [{ to: 'hand' }] }, { to: 'graveyard' }],
    );
  });
});

describe('"for each"', () => {
  it('makes one event where it only counts', () => {
    expectEffects('For each land you control, put two +1/+1 counters on target creature.', [
      { do: 'put_counters', amount: { per: { type: 'land', controller: 'you' }, times: 2 } },
    ]);
  });

  it('lets each mana be of another colour', () => {
    expectEffects('Add one mana of any color for each land you control.', [{ mana: 'any_combination' }]);
  });
});

describe('one effect', () => {
  it('gives abilities and takes all others', () => {
    expect(readText('Enchanted creature has flying, and it loses all other abilities.', bear())).toMatchObject({
      abilities: [{ change: { gain: ['flying'], lose: 'all_abilities' } }],
    });
  });

  it('changes a permanent as it enters', () => {
    expect(readText('As a creature you control enters, it becomes red.', bear())).toMatchObject({
      abilities: [{ enters: { change: { colors: { set: ['red'] } } } }],
    });
  });

  it('copies a creature whether or not it is legendary', () => {
    expectEffects(
      "Create a token that's a copy of target creature, except it isn't legendary if that creature is legendary.",
      [{ do: 'create', enters: { except: { supertypes: { remove: ['legendary'] } } } }],
    );
  });
});

describe('refusals', () => {
  // Each is paired with a near wording that is read, so that it is refused for its own reason.
  it.each([
    ['{T}: Exile this creature at end of combat, then draw a card.', ', then draw', '. Draw'],
    ['{T}: All lands become Islands and all creatures get +1/+1 until end of turn.', ' and all', '. All'],
    ['{T}: For each land you control, add {G} and you gain 1 life.', ' and you', '. You'],
    [
      '{T}: For each land you control, search your library for a card and exile it.',
      'For each land you control, s',
      'S',
    ],
    ['{T}: Add {R} or {G} for each land you control.', ' or {G}', ''],
    ['{T}: Mill two cards. When you do, draw a card.', 'Mill two cards', 'Scry 2'],
    ["{T}: You may pay {1}. When you do, if it's your turn, draw a card.", "if it's your turn, ", ''],
    [
      '{T}: Exile the top card of your library. You may play it this turn if you control an Elf.',
      ' if you control an Elf',
      '',
    ],
    ['{T}: You may cast creature spells from your graveyard.', 'graveyard', 'graveyard this turn'],
    [
      "{T}: Create a token that's a copy of target creature, except it has flying if you control an Elf.",
      ', except it has flying',
      '',
    ],
    ['{T}: Target creature gains flying. It loses all other abilities.', 'other ', ''],
    [
      '{T}: Draw a card. Activate only if defending player controls no lands.',
      'defending player controls',
      'you control',
    ],
    ["When this creature dies, return it to the battlefield. It's an Aura enchantment.", 'an Aura', 'a Shrine'],
    ['This creature is all colors.', 'This', 'Enchanted'],
    ['This creature has flash as long as you control an Elf.', 'flash', 'flying'],
  ])('%s', (text, words, others) => {
    expect(readText(text, bear()).ok).toBe(false);
    expect(readText(text.replace(words, others), bear()).ok).toBe(true);
  });
});

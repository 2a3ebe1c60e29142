import { describe, expect, test } from 'vitest';
import { seats, verdictOf } from '../../tests/support/scenario-text.ts';

const BOARD = seats(
  'battlefield: [{ card: Onakke Ogre, as: ogre }, Viashino Pyromancer, Diamond Mare, Shivan Dragon]',
  'battlefield: [2 Forest, { card: Centaur Courser, as: courser }], hand: [Titanic Growth]',
);

function combat(attacker: string, blocker: string, turn = 'step: declare_blockers'): string {
  return `turn: { ${turn} }\n${seats(`battlefield: [{ card: Onakke Ogre, ${attacker} }]`, `battlefield: [{ card: Centaur Courser, ${blocker} }]`)}`;
}

describe('a position in the middle of a turn', () => {
  test.each([
    [
      'resolves the last of its stack first',
      `${BOARD}\nstack: [{ card: Lightning Strike, targets: [courser] }, { by: B, card: Titanic Growth, targets: [courser] }]`,
      'resolve: all',
      'expect: { courser: { toughness: 7, damage: 3 }, A: { graveyard: [Lightning Strike] } }',
    ],
    [
      'names abilities by their source and number',
      `${BOARD}\nstack: [{ source: Viashino Pyromancer, trigger: 1, targets: [B] }, { source: Shivan Dragon, ability: 1 }]`,
      'resolve: all',
      'expect: { B: { life: 18 }, Shivan Dragon: { power: 6 } }',
    ],
    [
      'lets a step target an ability or a spell by its label',
      `${seats('', 'battlefield: [3 Island], hand: [Cancel]')}\nstack: [{ card: Banefire, as: fire, x: 3, targets: [B] }]`,
      'by: B, cast: Cancel, targets: [fire]',
      'resolve: all',
      'expect: { B: { life: 20 }, fire: { zone: graveyard } }',
    ],
    [
      'keeps the modes that were chosen',
      `${BOARD}\nstack: [{ card: Cleansing Nova, modes: [2] }]`,
      'resolve: all',
      'expect: { Diamond Mare: { zone: graveyard }, ogre: { zone: battlefield } }',
    ],
    [
      'reads a source that has departed as it last was',
      `${seats('departed: [{ card: Onakke Ogre, characteristics: { power: 9 } }]', '')}
stack: [{ source: Onakke Ogre, effects: [{ do: damage, subject: { target: any }, amount: { of: power, subject: this } }], targets: [B] }]`,
      'resolve: all',
      'expect: { B: { life: 11 } }',
    ],
    [
      'deals combat damage between the creatures that it puts in combat',
      combat('attacking: B', 'blocking: Onakke Ogre'),
      'advance: main2',
      'expect: { A: { graveyard: 1 }, B: { life: 20, graveyard: 1 } }',
    ],
    [
      'waits for a declaration that is still to be made',
      combat('attacking: B', 'tapped: false', 'step: declare_blockers, declaring: B'),
      'by: B, block: {}',
      'advance: main2',
      'expect: { B: { life: 16 } }',
    ],
    [
      'ends an effect with the turn, unless it says otherwise',
      `${BOARD}\neffects: [{ affects: ogre, change: { power: 3 } }, { affects: ogre, change: { power: 1 }, until: indefinitely }]`,
      'expect: { ogre: { power: 8 } }',
      'advance: upkeep',
      'expect: { ogre: { power: 5 } }',
    ],
    [
      'applies an effect with a timestamp after those without',
      `${BOARD}\neffects: [{ affects: ogre, change: { base: { power: 1 } }, timestamp: 1 }, { affects: ogre, change: { base: { power: 9 } } }]`,
      'expect: { ogre: { power: 1 } }',
    ],
    [
      'spends the mana in a pool, and counts a land that was played',
      seats('pool: [red], hand: [Shock, Forest, 2 unknown], this_turn: { lands_played: 1 }', ''),
      'refuse: { by: A, play: Forest }',
      'by: A, cast: Shock, targets: [B]',
      'expect: { A: { pool: 0, hand: 3 } }',
    ],
  ])('%s', (_, position, ...steps) => {
    expect(verdictOf(position, ...steps)).toBe('passed');
  });

  test.each([
    [`${BOARD}\nstack: [{ card: Shock, targets: [coursr] }]`, /:5: "coursr" matches no object.*Did you mean "courser"/],
    ['players: { A: { battlefield: [{ card: Forest, back: Island }] }, B: {} }', /Only a token copy/],
    ['players: { A: { battlefield: [{ token: true, copy_of: Forest, layout: modal }] }, B: {} }', /add "back"/],
    [`${BOARD}\nstack: [Shock]`, /It has targets/],
    [`${BOARD}\nstack: [{ card: Divination, targets: [B] }]`, /It has no targets/],
    [`${BOARD}\nstack: [{ card: Rabid Bite, targets: [ogre] }]`, /2 groups of targets/],
    [`${BOARD}\nstack: [Cleansing Nova]`, /It has modes/],
    [`${BOARD}\nstack: [{ card: Cleansing Nova, modes: [3] }]`, /only 2 modes/],
    [`${BOARD}\nstack: [{ source: ogre, trigger: 1 }]`, /Onakke Ogre has no printed triggered abilities/],
    [`${BOARD}\nstack: [{ ability: 1 }]`, /whose ability it is/],
    [`${BOARD}\nstack: [{ source: B, ability: 1 }]`, /is a player/],
    [`${BOARD}\nstack: [{ source: ogre }]`, /Give "card" or "copy_of"/],
    [`${BOARD}\nstack: [{ by: C, card: Divination }]`, /no seat C/],
    [`${BOARD}\nstack: [{ source: ogre, effects: [{ do: drew }] }]`, /Did you mean "draw"/],
    [`${BOARD}\nstack: [{ source: ogre, ability: { kind: static } }]`, /activated or triggered/],
    [`${BOARD}\neffects: [{ affects: ogre, change: { powr: 1 } }]`, /Did you mean "power"/],
    [`${BOARD}\neffects: [{ change: { power: 1 } }]`, /Say what it changes/],
    [`${BOARD}\neffects: [{ delay: { effects: [] } }]`, /"when" is missing/],
    [`${BOARD}\nturn: { declaring: B }`, /B has nothing to declare/],
    [`${BOARD}\nturn: { passes: 2 }`, /at most 1 can have passed/],
    [`${BOARD}\nview: C`, /no seat C/],
    [combat('attacking: B', 'sick: true', 'step: main1'), /Nothing attacks yet/],
    [combat('attacking: A', 'sick: true'), /neither a defending player nor a permanent/],
    [combat('sick: true', 'blocking: Onakke Ogre'), /is not attacking/],
    [seats('pool: [purple]', ''), /Unknown value "purple"/],
    [seats('lost: true', ''), /At least two players/],
    [seats('departed: [{ card: Forest, as: one, became: one }]', ''), /cannot become itself/],
  ])('is refused with its cause: %s', (position, cause) => {
    expect(verdictOf(position)).toMatch(/^malformed test.yaml:\d+: /);
    expect(verdictOf(position)).toMatch(cause);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game, type Viewer } from '../src/engine/index.ts';
import { makeScenario, openScenarioText, runScenarioText } from '../src/scenario/index.ts';
import { withHiddenCardsPermuted } from './support/hidden-cards.ts';
import { randomCards } from './support/random-cards.ts';
import { IS_FULL_SIZE, quota, scaled } from './support/scale.ts';
import { catalog, type Dice, dice, give, legalAnswer, randomGame, wander } from './support/wanderer.ts';
import { withoutIds } from './support/without-ids.ts';

const BASICS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];

function forSeeds(games: number, property: (seed: number) => void): void {
  fc.assert(fc.property(fc.noShrink(fc.nat()), property), { seed: 2020, numRuns: scaled(games) });
}

function fileOf(game: Game, viewer: Viewer, why?: string): string {
  const situation = game.positionFor(viewer);
  if (situation === null) throw new Error('A question is pending.');
  return makeScenario(situation, { name: 'Report', why, catalog });
}

function reopened(text: string): Game {
  return openScenarioText(text, 'report.yaml', catalog).game;
}

function isWorthALook(game: Game, roll: Dice): boolean {
  if (game.turn === 0 || !['priority', 'attack', 'block'].includes(game.decision?.kind ?? '')) return false;
  return roll.below(game.view('spectator').stack.length > 0 ? 5 : 40) === 0;
}

function viewersOf(game: Game): Viewer[] {
  return [...game.view('spectator').players.map(({ seat }) => seat), 'spectator', 'referee'];
}

/** The referee alone is told serials, which count objects in the order of the file. */
function seenBy(game: Game, viewer: Viewer): unknown {
  const view = withoutIds(game.view(viewer));
  return { ...view, objects: view.objects.map((object) => ({ ...object, serial: null })) };
}

function expectSameViewOnReopening(game: Game, viewer: Viewer): string {
  const text = fileOf(game, viewer);
  try {
    const other = reopened(text);
    expect(seenBy(other, viewer)).toEqual(seenBy(game, viewer));
    expect(other.brokenInvariants()).toEqual([]);
  } catch (error) {
    throw new Error(`As ${viewer}:\n${text}`, { cause: error });
  }
  return text;
}

describe('a position that is written as a scenario', () => {
  test('reopens to the same view for a seat, a spectator and the referee', () => {
    const keys = new Set<string>();
    forSeeds(6, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, () => {
        if (!isWorthALook(game, roll)) return;
        const text = expectSameViewOnReopening(game, roll.pick(viewersOf(game)));
        for (const [key] of text.matchAll(/\w+(?=:)/g)) keys.add(key);
      });
    });
    const rare = 'trigger ability effects blocking departed declaring token timestamp pool'.split(' ');
    expect([...keys]).toEqual(expect.arrayContaining(['stack', 'targets', 'attacking', ...(IS_FULL_SIZE ? rare : [])]));
  });

  test('carries the cards that are not bundled', () => {
    const cards = randomCards(7, Math.min(1500, scaled(1500))).map((card, index) => ({
      ...card,
      name: `Invention ${index}`,
    }));
    const deck = (roll: Dice) =>
      Array.from({ length: 40 }, (_, index) => (index < 18 ? catalog.get(roll.pick(BASICS)) : roll.pick(cards)));
    let carried = 0;
    forSeeds(2, (seed) => {
      const roll = dice(seed);
      const game = Game.start({ decks: [deck(roll), deck(roll)], seed });
      for (let answers = 0; answers < 600 && game.decision !== null; answers++) {
        if (isWorthALook(game, roll) && expectSameViewOnReopening(game, roll.pick([0, 1])).includes('\ncards:'))
          carried++;
        give(game, legalAnswer(game, roll));
      }
    });
    expect(carried).toBeGreaterThan(quota(10));
  });

  test('resolves its stack as the real game does', () => {
    let resolved = 0;
    forSeeds(8, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, () => {
        if (game.decision?.kind !== 'priority' || game.view('spectator').stack.length === 0 || roll.below(4) > 0)
          return;
        const text = fileOf(game, 'referee');
        const [real, other] = [game.fork(), reopened(text)].map((each) => {
          const top = each.view('spectator').stack.at(-1) ?? 0;
          while (each.decision?.kind === 'priority' && each.view('spectator').stack.includes(top))
            give(each, { kind: 'pass' });
          // The two games shuffle differently.
          const { players, objects, waitingFor } = withoutIds(each.view('spectator'));
          const permanents = objects.filter(({ zone }) => zone === 'battlefield');
          return { players: players.map((player) => ({ ...player, library: null })), permanents, waitingFor };
        });
        expect(other, text).toEqual(real);
        resolved++;
      });
    });
    expect(resolved).toBeGreaterThan(quota(100));
  });

  test('is the same, byte for byte, however the hidden cards lie', () => {
    let swaps = 0;
    forSeeds(6, (seed) => {
      const { game, roll } = randomGame(seed);
      wander(game, roll, () => {
        if (!isWorthALook(game, roll)) return;
        const viewer = roll.pick([0, 1, 'spectator'] as const);
        const { other, swapped } = withHiddenCardsPermuted(game, viewer, roll);
        expect(fileOf(other, viewer)).toBe(fileOf(game, viewer));
        swaps += swapped;
      });
    });
    expect(swaps).toBeGreaterThan(quota(1000));
  });

  test('does not tell where an unseen card is, though an effect remembers it', () => {
    const fileWith = (index: number): string =>
      makeScenario(
        {
          players: [{}, {}],
          objects: [
            { what: { card: catalog.get('Forest') }, zone: 'battlefield', owner: 0 },
            ...Array.from({ length: 5 }, () => ({ what: { unknown: true }, zone: 'library', owner: 1 }) as const),
          ],
          effects: [
            {
              until: 'end_of_turn',
              delayed: {
                kind: 'triggered',
                when: { event: 'draw' },
                effects: [{ do: 'reveal', subject: { ref: 'it' } }],
              },
              context: { source: { index: 0 }, names: [{ name: 'it', members: [{ index }], amount: 1 }] },
            },
          ],
          active: 0,
          step: 'main1',
        },
        { name: 'Report' },
      );
    expect(fileWith(1)).toBe(fileWith(4));
  });

  test.each([
    ['color', 'red'],
    ['name', 'Shock'],
    ['subtype', 'Elf'],
    ['card_type', 'land'],
  ])('keeps the %s that was chosen for a permanent', (kind, word) => {
    const mare = `{ card: Diamond Mare, chosen: { ${kind}: ${word} } }`;
    const game = reopened(`name: Chosen\nplayers: { A: { battlefield: [${mare}] }, B: {} }`);
    const { battlefield, objects } = reopened(fileOf(game, 0)).view(0);
    expect(battlefield.map((id) => objects[id].chosen)).toEqual([[word]]);
  });

  test('keeps any note as it was typed', () => {
    const game = reopened('{ name: Empty, players: { A: {}, B: {} } }');
    const pieces = [
      '\n',
      '\r',
      ' ',
      '\t',
      '---',
      '...',
      '#',
      ': ',
      '"',
      '\\',
      'steps:',
      '\0',
      '\u0085',
      '\ud800',
      '😀',
      'a',
      '1',
    ];
    const note = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...pieces) }),
      fc.constantFrom('true', 'null', '~', '1e3', '0x1F', 'One\n\n  two\n---\nname: three'),
    );
    fc.assert(
      fc.property(note, (why) => openScenarioText(fileOf(game, 0, why), 'report.yaml', catalog).why === why),
      { seed: 2020, numRuns: scaled(500) },
    );
  });

  test('is short enough to read, and becomes a test by adding steps', () => {
    const text = `version: 1
name: Report
turn: { number: 5, active: A, step: declare_blockers, priority: B, passes: 1 }
players:
  A:
    life: 17
    battlefield: [{ card: Mountain, count: 2, tapped: true }, { card: Onakke Ogre, as: onakke-ogre, attacking: B }]
    hand: [2 unknown]
    library: [30 unknown]
  B:
    battlefield: [2 Forest, { card: Centaur Courser, as: centaur-courser, blocking: onakke-ogre }]
    hand: [Titanic Growth]
    library: [31 unknown]
stack:
  - { by: A, card: Lightning Strike, targets: [centaur-courser] }
`;
    expect(fileOf(reopened(text), 1)).toBe(text);
    const steps = `steps:
  - { by: B, cast: Titanic Growth, targets: [centaur-courser] }
  - advance: main2
  - expect: { onakke-ogre: { zone: graveyard }, centaur-courser: { zone: graveyard }, B: { life: 20 } }
`;
    expect(runScenarioText(text + steps, 'report.yaml', catalog).failures).toEqual([]);
  });
});

import { expect, test } from 'vitest';
import { randomGame, wander } from '../../tests/support/wanderer.ts';
import { entryFor, type LogEntry, type Mention } from '../engine/index.ts';
import { narrate, narrateOutcome } from './narrate.ts';

const voice = { viewer: 0, names: ['Ada', 'Bo'] };
const thing = (id: number, name: string): Mention => ({ kind: 'object', id, name });
const [bolt, bear, wolf] = [thing(10, 'Bolt'), thing(11, 'Bear'), thing(12, 'Wolf')];
const you: Mention = { kind: 'player', seat: 0 };
const BLANK = { subject: null, player: null, source: null, result: null, amount: 0, from: null, to: null, detail: '' };

function told(...entries: (Partial<LogEntry> & Pick<LogEntry, 'kind'>)[]): string[] {
  return narrate(
    entries.map((entry) => ({ ...BLANK, manner: 'plain', ...entry })),
    voice,
  ).map(({ text }) => text);
}

test('the viewer is "you", and the verb agrees', () => {
  expect(told({ kind: 'scry', player: 0, amount: 2 }, { kind: 'scry', player: 1, amount: 1 })).toEqual([
    'You scry 2.',
    'Bo scries 1.',
  ]);
  expect(narrateOutcome({ kind: 'win', winner: 0 }, voice)).toBe('You win the game.');
});

test('a spell is one sentence with its targets, and its payment and clean-up go unsaid', () => {
  expect(
    told(
      { kind: 'move', subject: thing(9, 'Bolt'), from: 'hand', to: 'stack' },
      { kind: 'tap', subject: thing(8, 'Peak'), manner: 'mana' },
      { kind: 'cast', subject: bolt, player: 1 },
      { kind: 'target', subject: you, source: bolt },
      { kind: 'resolve', subject: bolt },
      { kind: 'damage', subject: you, source: bolt, amount: 3 },
      { kind: 'lose_life', player: 0, amount: 3, manner: 'result' },
      { kind: 'move', subject: bolt, from: 'stack', to: 'graveyard' },
    ),
  ).toEqual(['Bo casts Bolt, targeting you.', 'Bolt resolves.', 'Bolt deals 3 damage to you.']);
});

test('a cost follows its own spell, and what was paid for something else stays where it was', () => {
  const ward: Mention = { kind: 'ability', id: 20, name: 'Wolf' };
  expect(
    told(
      { kind: 'lose_life', player: 0, amount: 2, source: ward, manner: 'cost' },
      { kind: 'sacrifice', player: 0, subject: bear, source: bolt, manner: 'cost' },
      { kind: 'cast', subject: bolt, player: 0 },
    ),
  ).toEqual(['You lose 2 life.', 'You cast Bolt.', 'You sacrifice Bear.']);
});

test('a name with a comma is not taken for two', () => {
  const attackers = [bear, thing(13, 'Rex, the Last'), wolf];
  expect(told(...attackers.map((subject) => ({ kind: 'attack' as const, subject, player: 1, source: you })))).toEqual([
    'Bo attacks you with Bear; Rex, the Last; and Wolf.',
  ]);
});

test('an attack is one sentence, and so is its damage', () => {
  expect(
    told(
      ...[bear, wolf].map((subject) => ({ kind: 'attack' as const, subject, player: 1, source: you })),
      ...[bear, wolf].map((source) => ({
        kind: 'damage' as const,
        subject: you,
        source,
        amount: 2,
        manner: 'combat' as const,
      })),
    ),
  ).toEqual(['Bo attacks you with Bear and Wolf.', 'Bear and Wolf deal 4 damage to you.']);
});

test('hidden cards are counted', () => {
  const draw = { kind: 'draw', player: 1, subject: { kind: 'hidden' }, from: 'library', to: 'hand' } as const;
  expect(told(draw, draw)).toEqual(['Bo draws 2 cards.']);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('random game %i is told in whole sentences', (seed) => {
  const { game, roll } = randomGame(seed, { log: true });
  wander(game, roll);
  const log = game.takeLog();
  for (const viewer of [0, 'spectator'] as const) {
    const entries = log.map((record) => entryFor(record, viewer));
    const sentences = narrate(entries, { viewer, names: [] });
    expect(sentences.length).toBeGreaterThan(0);
    const faulty = sentences.filter(
      ({ text }) => !/^(Turn \d+: .* turn|[A-Z\d].*\.)$/.test(text) || /undefined|null|something| {2}/.test(text),
    );
    expect(faulty).toEqual([]);
  }
});

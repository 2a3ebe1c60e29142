import { describe, expect, test } from 'vitest';
import { type Holdings, staged } from '../../../tests/support/staged-table.ts';
import { entryFor, type Game, type LogEntry, PASS, type Situation } from '../../engine/index.ts';
import { DEFAULT_PACING, isAsked, type Pace, pauseFor, skipGoesOn } from './pacing.ts';

const SHOCKER: Holdings = { battlefield: ['Mountain', 'Mountain'], hand: ['Shock', 'Shock'] };
const ATTACKING: Partial<Situation> = { step: 'declare_attackers', declaring: 0 };

function asks(game: Game, pace: Partial<Pace> = {}): boolean {
  const { decision } = game;
  if (decision === null) throw new Error('The game is over.');
  const whole = { pacing: DEFAULT_PACING, skipping: null, holding: false, ...pace };
  return isAsked(decision, game, whole);
}

function afterShock(opponent: Holdings): { game: Game; news: LogEntry[] } {
  const game = staged([SHOCKER, opponent]).fork({ log: true });
  game.answer({ kind: 'cast', card: game.view(0).players[0]?.hand[0] ?? 0 });
  game.answer({ kind: 'select', picks: [[1]] });
  return { game, news: game.takeLog().map((record) => entryFor(record, 'spectator')) };
}

describe('a seat is asked', () => {
  test.each<[string, boolean, Holdings, Partial<Situation>]>([
    ['in its main phase with something to do', true, SHOCKER, {}],
    ['at a stop with nothing to do', false, { battlefield: ['Mountain'] }, {}],
    ['between stops', false, SHOCKER, { step: 'upkeep' }],
    ['in its own end step', false, SHOCKER, { step: 'end' }],
    ["in an opponent's end step", true, SHOCKER, { step: 'end', active: 1, priority: 0 }],
    [
      'when an opponent has declared no attackers',
      false,
      SHOCKER,
      { step: 'declare_attackers', active: 1, priority: 0 },
    ],
    ['while it has floating mana', true, {}, { step: 'upkeep', players: [{ pool: [{ type: 'R' }] }, {}] }],
    ['when only a sacrifice could pay for a spell', true, { battlefield: ['Catalyst Elemental'], hand: ['Shock'] }, {}],
    ['when such mana could buy nothing', false, { battlefield: ['Catalyst Elemental'] }, {}],
    ['for attackers when it has none', false, {}, ATTACKING],
    ['for attackers when it has one', true, { battlefield: ['Centaur Courser'] }, ATTACKING],
  ])('%s: %s', (_, expected, holdings, situation) => {
    expect(asks(staged([holdings, {}], situation))).toBe(expected);
  });

  test('about its own spell only when it holds priority or has full control', () => {
    const { game } = afterShock({});
    expect(asks(game)).toBe(false);
    expect(asks(game, { holding: true })).toBe(true);
    expect(asks(game, { pacing: { ...DEFAULT_PACING, fullControl: true } })).toBe(true);
  });

  test("about an opponent's spell if it can respond, whatever its stops", () => {
    const pacing = { stops: { mine: [], theirs: [] }, fullControl: false };
    const [able, unable] = [afterShock(SHOCKER).game, afterShock({}).game];
    for (const game of [able, unable]) game.answer(PASS);
    expect([asks(able, { pacing }), asks(unable, { pacing })]).toEqual([true, false]);
  });

  test('during a skip only for an attack that is required', () => {
    const skipping = { until: 'turn', turn: 1 } as const;
    const attackWith = (name: string): Game => staged([{ battlefield: [name] }, {}], ATTACKING);
    expect(asks(attackWith('Centaur Courser'), { skipping })).toBe(false);
    expect(asks(attackWith('Centaur Courser'), { skipping: { until: 'stack', turn: 1 } })).toBe(true);
    const game = attackWith('Centaur Courser');
    const decision = { kind: 'attack', seat: 0, attackers: [{ id: 8, required: true }], defenders: [1] } as const;
    expect(isAsked(decision, game, { pacing: DEFAULT_PACING, skipping, holding: false })).toBe(true);
  });
});

test("a skip halts at an opponent's spell, and not at one's own", () => {
  const { game, news } = afterShock({});
  const skipping = { until: 'turn', turn: game.turn } as const;
  expect([0, 1].map((seat) => skipGoesOn(skipping, seat, game.glance(), news))).toEqual([true, false]);
});

test('a spell stays on show only if some person other than its caster is there to see it', () => {
  const { news } = afterShock({});
  expect([[0], [1], [0, 1]].map((people) => pauseFor(news, people))).toEqual([0, 1, 1]);
});

import { describe, expect, it } from 'vitest';
import { answerProblem, type Decision, PASS } from '../engine/index.ts';
import { createBot } from './index.ts';

const ROLLS = 6000;
const question = { seat: 0, source: null, effect: null, cancellable: true };

function noView(): never {
  throw new Error('The random bot asked for a view.');
}

/** The share of each distinct answer, all of which must be legal. */
function sharesOf(decision: Decision): number[] {
  const bot = createBot('random', 'shares');
  const counts = new Map<string, number>();
  for (let roll = 0; roll < ROLLS; roll++) {
    const answer = bot.answer(decision, noView);
    if (decision.kind !== 'priority') expect(answerProblem(decision, answer)).toBeNull();
    const key = JSON.stringify(answer.kind === 'select' ? answer.picks.map((picks) => picks.toSorted()) : answer);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts.values()].map((count) => count / ROLLS).sort();
}

function near(...shares: number[]): unknown[] {
  return shares.map((share) => expect.closeTo(share, 1.3));
}

function uniform(outcomes: number): unknown[] {
  return near(...Array.from({ length: outcomes }, () => 1 / outcomes));
}

describe('the random bot', () => {
  it('keeps its first hand', () => {
    const mulligan: Decision = { ...question, kind: 'confirm', reason: 'mulligan', about: [] };
    expect(sharesOf(mulligan)).toEqual([1]);
    expect(createBot('random', 'keep').answer(mulligan, noView)).toEqual({ kind: 'confirm', yes: false });
  });

  it('picks uniformly among its actions, passing included', () => {
    const actions = [PASS, { kind: 'play', card: 8 }, { kind: 'cast', card: 9 }] as const;
    expect(sharesOf({ kind: 'priority', seat: 0, actions })).toEqual(uniform(3));
  });

  it('picks uniformly among all legal sets of targets', () => {
    const groups = [{ options: [8, 9, 10], min: 0, max: 2 }];
    expect(sharesOf({ ...question, kind: 'select', reason: 'targets', groups, optional: false })).toEqual(uniform(7));
  });

  it('declines an optional pick as one of its outcomes', () => {
    const groups = [{ options: [8, 9, 10], min: 1, max: 1 }];
    expect(sharesOf({ ...question, kind: 'select', reason: 'effect', groups, optional: true })).toEqual(uniform(4));
  });

  it('picks uniformly among orders', () => {
    const items = [{ object: 8 }, { object: 9 }, { object: 10 }];
    expect(sharesOf({ ...question, kind: 'order', reason: 'top', items })).toEqual(uniform(6));
  });

  it('divides trample damage uniformly among the legal ways', () => {
    const recipients = [
      { entity: 9, min: 0, lethal: 2 },
      { entity: 1, min: 0, lethal: 0 },
    ];
    const divisions = [{ source: 8, amount: 5, recipients, trample: true, deathtouch: false }];
    expect(sharesOf({ ...question, kind: 'divide', reason: 'combat', divisions })).toEqual(uniform(4));
  });

  it('attacks with a creature half of the time, and always with one that must', () => {
    const attackers = [
      { id: 8, required: true },
      { id: 9, required: false },
    ];
    expect(sharesOf({ kind: 'attack', seat: 0, attackers, defenders: [1] })).toEqual(uniform(2));
  });

  it('drops a lone block on an attacker that needs two, and keeps a required one', () => {
    const attackers = [
      { id: 8, min: 2, max: 3, ifBlocked: 0, perBlocker: 0 },
      { id: 9, min: 1, max: 1, ifBlocked: 1, perBlocker: 0 },
    ];
    const blockers = [10, 11, 12].map((id) => ({ id, canBlock: [id === 12 ? 9 : 8], capacity: 1, ifBlocking: 0 }));
    const required = [{ blocker: 12, attacker: 9 }];
    expect(sharesOf({ kind: 'block', seat: 0, attackers, blockers, required })).toEqual(near(0.25, 0.75));
  });
});

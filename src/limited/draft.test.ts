import { describe, expect, it } from 'vitest';
import { Dice } from '../bots/dice.ts';
import type { Booster } from './booster.ts';
import {
  type Draft,
  isDrafted,
  type Picker,
  packFor,
  packsWaiting,
  startDraft,
  withAutomaticPicks,
  withPick,
} from './draft.ts';

const SEATS = [0, 1, 2, 3, 4, 5, 6, 7];
const BOOSTER: Booster = {
  set: 'own',
  name: 'My set',
  sheets: new Map([['all', Array.from({ length: 5000 }, (_, index) => `Card ${index}`)]]),
  slots: [{ count: 15, odds: { all: 1 } }],
};
const START = startDraft(BOOSTER, 'seed');
const first: Picker = ([card = '']) => card;
const FINISHED = withAutomaticPicks(START, Array(8).fill(first));

function takeFirst(draft: Draft, seat: number): Draft {
  return withPick(draft, seat, packFor(draft, seat)?.[0] ?? '') ?? draft;
}

describe('a draft', () => {
  it('gives each seat 45 cards, and loses none', () => {
    expect(isDrafted(FINISHED)).toBe(true);
    expect(FINISHED.picks.map(({ length }) => length)).toEqual(Array(8).fill(45));
    expect(FINISHED.picks.flat().sort()).toEqual(START.packs.flat(2).sort());
    expect(packFor(FINISHED, 0)).toBeNull();
  });

  it.each([
    [0, [0, 1, 2, 3, 4, 5, 6, 7, 0]],
    [1, [0, 7, 6, 5, 4, 3, 2, 1, 0]],
    [2, [0, 1, 2, 3, 4, 5, 6, 7, 0]],
  ])('passes the booster of round %i through the seats %j', (round, seats) => {
    const taken = seats.map((seat, pick) => FINISHED.picks[seat]?.[15 * round + pick]);
    expect(taken).toEqual(START.packs[round]?.[0]?.slice(0, seats.length));
  });

  it('queues packs at a slow seat, which can then pick without waiting', () => {
    let draft = withAutomaticPicks(START, [null, ...Array(7).fill(first)]);
    expect(SEATS.map((seat) => packsWaiting(draft, seat))).toEqual([8, 0, 0, 0, 0, 0, 0, 0]);
    for (let pick = 0; pick < 8; pick++) draft = takeFirst(draft, 0);
    expect(draft.picks[0]).toHaveLength(8);
    expect(packFor(draft, 0)).toBeNull();
  });

  it('comes out the same in whatever order the seats get to pick', () => {
    const dice = new Dice('order');
    let draft = START;
    while (!isDrafted(draft)) draft = takeFirst(draft, dice.below(8));
    expect(draft).toEqual(FINISHED);
  });

  it('refuses a card of another pack, and a pick from a pack that has not come', () => {
    expect(withPick(START, 0, packFor(START, 1)?.[0] ?? '')).toBeNull();
    expect(withPick(takeFirst(START, 0), 0, packFor(START, 7)?.[0] ?? '')).toBeNull();
  });
});

import { describe, expect, it } from 'vitest';
import { Dice } from '../bots/dice.ts';
import { type Pairing, standingsOf } from './standings.ts';
import { pairRound, roundsFor } from './swiss.ts';

function match(players: readonly number[], wins: readonly number[], draws = 0): Pairing {
  const [mine = 0, theirs = 0] = wins;
  return {
    players,
    result: { winner: mine === theirs ? null : (players[Number(theirs > mine)] ?? null), wins, draws },
  };
}

describe('standings', () => {
  it("go by points, then by opponents' match wins with a floor of a third", () => {
    const played = [match([0, 1], [2, 0]), match([2, 3], [2, 1]), match([0, 2], [1, 2]), match([1, 3], [1, 1], 1)];
    const standings = standingsOf(4, played);
    expect(standings.map(({ seat, points }) => [seat, points])).toEqual([
      [2, 6],
      [0, 3],
      [3, 1],
      [1, 1],
    ]);
    expect(standings[1]).toMatchObject({ won: 1, lost: 1, drawn: 0, gameWins: 3 / 5 });
    expect(standings[1]?.opponentsMatchWins).toBeCloseTo((1 + 1 / 3) / 2);
    expect(standings[1]?.opponentsGameWins).toBeCloseTo((1 / 3 + 4 / 6) / 2);
  });

  it('go by game wins next', () => {
    expect(standingsOf(4, [match([0, 1], [2, 1]), match([2, 3], [2, 0])]).map(({ seat }) => seat)).toEqual([
      2, 0, 3, 1,
    ]);
  });

  it('count a bye as a win against nobody, and an unfinished match as nothing', () => {
    const [first, second] = standingsOf(3, [{ players: [0, 1], result: null }, match([2], [2])]);
    expect(first).toMatchObject({ seat: 2, points: 3, gameWins: 1, opponentsMatchWins: 0 });
    expect(second).toMatchObject({ points: 0, lost: 0 });
  });
});

describe('Swiss rounds', () => {
  function playOut(seats: number, dice: Dice, drawChance: number): Pairing[] {
    const played: Pairing[] = [];
    for (let round = 0; round < roundsFor(seats); round++) {
      const pairs = pairRound(standingsOf(seats, played), played) ?? [];
      expect(pairs.flat().sort()).toEqual([...Array(seats).keys()]);
      for (const pair of pairs) {
        const wins = dice.chance(drawChance) ? [1, 1] : dice.sample([2, dice.below(2)], 2);
        played.push(match(pair, pair.length === 1 ? [2] : wins));
      }
    }
    return played;
  }

  it.each([2, 3, 4, 5, 6, 7, 8])('seat all of %i players, with no pairing or bye repeated', (seats) => {
    for (let seed = 0; seed < 40; seed++) {
      const played = playOut(seats, new Dice(`${seed}`), 0.2);
      expect(new Set(played.map(({ players }) => [...players].sort().join())).size).toBe(played.length);
    }
  });

  it('pair equal records, so that one of eight wins all three', () => {
    for (let seed = 0; seed < 40; seed++)
      expect(standingsOf(8, playOut(8, new Dice(`${seed}`), 0)).map(({ won }) => won)).toEqual([
        3, 2, 2, 2, 1, 1, 1, 0,
      ]);
  });

  it('give the bye to the lowest who has had none', () => {
    const played = [match([0, 1], [2, 0]), match([2], [2])];
    expect(pairRound(standingsOf(3, played), played)).toEqual([[0, 2], [1]]);
  });

  it('end when those who are left have all met', () => {
    const played = [match([0, 1], [2, 0])];
    expect(pairRound(standingsOf(2, played), played)).toBeNull();
    expect(pairRound(standingsOf(1, []), [])).toBeNull();
  });
});

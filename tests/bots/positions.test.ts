import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { type Bot, createBot } from '../../src/bots/index.ts';
import { bot, brute, catalog, lifeOf, namesIn, playTurn, times, WON } from '../support/bot-turn.ts';

const positions = parse(readFileSync(new URL('positions.yaml', import.meta.url), 'utf8'));

function cards(entries = []) {
  return entries.flatMap((entry) => {
    if (typeof entry !== 'string') return [{ what: { card: catalog.get(entry.card) }, tapped: entry.tapped }];
    const [, count = 1, name] = /^(?:(\d+) )?(.*)$/.exec(entry);
    return times(Number(count), name);
  });
}

/** A brute that aims its spells well. */
const aggressor: Bot = {
  answer: (decision, ...sight) => (decision.kind === 'select' ? bot : brute).answer(decision, ...sight),
};

describe.each(['heuristic', 'search'] as const)('the %s bot', (name) => {
  test.each(positions.map((position) => [position.name, position]))('%s', (_, { turn, me, them, then }) => {
    const sides = [me, them].map(({ life, board, hand }) => ({ life, board: cards(board), hand: cards(hand) }));
    const player = createBot(name, 'positions');
    const game = turn === 'theirs' ? playTurn(sides, 1, aggressor, player) : playTurn(sides, 0, bot, player);
    const [mine, theirs] = [0, 1].map((seat) => ({
      life: lifeOf(game, seat),
      hand: namesIn(game, 'hand', seat),
      graveyard: namesIn(game, 'graveyard', seat),
    }));
    expect(game.outcome).toEqual(then.wins ? WON : null);
    expect({ wins: game.outcome !== null, me: mine, them: theirs }).toMatchObject(then);
  });
});

// One turn of a bot's, played from a position.
import { expect } from 'vitest';
import { answerWith, type Bot, createBot } from '../../src/bots/index.ts';
import { loadCatalog } from '../../src/catalog/catalog.ts';
import { defaultAnswer, Game, type PlacedObject, type Seat } from '../../src/engine/index.ts';
import type { CardDefinition } from '../../src/language/card.ts';

export const catalog = loadCatalog();
export const bot = createBot('heuristic', 'test');
const idler: Bot = { answer: defaultAnswer };

type Card = string | CardDefinition | Omit<PlacedObject, 'zone' | 'owner'>;

interface Side {
  readonly life?: number;
  readonly board?: readonly Card[];
  readonly poison?: number;
  readonly graveyard?: readonly Card[];
  readonly hand?: readonly Card[];
}

export function times(count: number, name: string): string[] {
  return Array.from({ length: count }, () => name);
}

function placed(cards: readonly Card[], zone: PlacedObject['zone'], owner: Seat): PlacedObject[] {
  return cards.map((card) => ({
    ...(typeof card === 'object' && 'what' in card
      ? card
      : { what: { card: typeof card === 'string' ? catalog.get(card) : card } }),
    zone,
    owner,
  }));
}

/** Plays one turn from its first main phase. The bot has seat 0. */
export function playTurn(sides: readonly Side[], active: Seat = 0, opponent: Bot = idler, player: Bot = bot): Game {
  const objects = sides.flatMap(({ board = [], hand = [], graveyard = [] }, seat) => [
    ...placed(board, 'battlefield', seat),
    ...placed(hand, 'hand', seat),
    ...placed(graveyard, 'graveyard', seat),
    ...placed(times(10, 'Plains'), 'library', seat),
  ]);
  const game = Game.fromPosition({
    seed: 1,
    players: sides.map(({ life, poison }) => ({
      life,
      counters: poison ? [{ counter: 'poison', count: poison }] : [],
    })),
    objects,
    active,
    step: 'main1',
  });
  const { turn } = game;
  for (let answers = 0; game.decision !== null && game.turn === turn; answers++) {
    expect(answers).toBeLessThan(200);
    answerWith(game, game.decision.seat === 0 ? player : opponent);
  }
  return game;
}

export function namesIn(game: Game, zone: 'hand' | 'graveyard' | 'battlefield', seat: Seat): string[] {
  return Object.values(game.view('referee').objects)
    .filter((object) => object.zone === zone && object.owner === seat && !object.departed)
    .map(({ name }) => name);
}

export function lifeOf(game: Game, seat: Seat): number | undefined {
  return game.view('referee').players[seat]?.life;
}

/** Casts what it can and attacks with everything. */
export const brute: Bot = {
  answer(decision) {
    if (decision.kind === 'priority') return decision.actions.at(-1) ?? defaultAnswer(decision);
    if (decision.kind !== 'attack') return defaultAnswer(decision);
    return { kind: 'attack', attacks: decision.attackers.map(({ id }) => ({ attacker: id, defender: 0 })) };
  },
};

export const WON = { kind: 'win', winner: 0 };

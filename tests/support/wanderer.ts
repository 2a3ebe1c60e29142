// A player for property tests. Unlike the random bot it mulligans, cancels and taps for mana by hand.
import { loadCatalog } from '../../src/catalog/catalog.ts';
import { type Answer, answerProblem, type Decision, defaultAnswer, Game } from '../../src/engine/index.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { manaColors, parseMana } from '../../src/language/mana.ts';

export const catalog = loadCatalog();
export const cardPool = () => catalog.all();

export function dice(seed: number) {
  let state = seed | 0;
  const below = (limit: number) => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return Math.floor((((t ^ (t >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
  const shuffle = <T>(items: readonly T[]) => {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
      const other = below(index + 1);
      [result[index], result[other]] = [result[other], result[index]];
    }
    return result;
  };
  return {
    below,
    shuffle,
    pick: <T>(items: readonly T[]) => items[below(items.length)],
    some: <T>(items: readonly T[], min: number, max: number) => shuffle(items).slice(0, min + below(max - min + 1)),
  };
}
export type Dice = ReturnType<typeof dice>;

const BASICS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];

/** Forty cards in up to three colours. */
export function randomDeck(roll: Dice, cards: readonly CardDefinition[] = [...catalog.all()]) {
  const colors = roll.some([0, 1, 2, 3, 4], 1, 3);
  const mask = colors.reduce((all, color) => all | (1 << color), 0);
  const playable = cards.filter(({ cost }) => cost === undefined || (manaColors(parseMana(cost)) & ~mask) === 0);
  return Array.from({ length: 40 }, (_, index) =>
    index < 17 ? catalog.get(BASICS[colors[index % colors.length]]) : roll.pick(playable),
  );
}

export function randomGame(seed: number, options: { log?: boolean } = {}) {
  const roll = dice(seed);
  const decks = Array.from({ length: roll.pick([2, 2, 2, 3, 4]) }, () => randomDeck(roll));
  return { roll, game: Game.start({ decks, seed, cardPool, ...options }) };
}

function proposal(game: Game, decision: Decision, roll: Dice): Answer {
  if ('cancellable' in decision && decision.cancellable && roll.below(30) === 0) return { kind: 'cancel' };
  switch (decision.kind) {
    case 'priority':
      return (roll.below(60) === 0 && roll.pick(game.manaActions())) || roll.pick(decision.actions);
    case 'select':
      if (decision.optional && roll.below(4) === 0) return defaultAnswer(decision);
      return { kind: 'select', picks: decision.groups.map(({ options, min, max }) => roll.some(options, min, max)) };
    case 'confirm':
      return { kind: 'confirm', yes: roll.below(decision.reason === 'mulligan' ? 8 : 2) === 0 };
    case 'number':
      return { kind: 'number', value: roll.pick(decision.options) };
    case 'option':
      return {
        kind: 'option',
        values: roll.some(decision.options, decision.min, decision.max).map(({ value }) => value),
      };
    case 'order':
      return { kind: 'order', order: roll.shuffle([...decision.items.keys()]) };
    case 'divide':
      return {
        kind: 'divide',
        shares: decision.divisions.map(({ amount, recipients }) => {
          const shares = recipients.map(({ min }) => min);
          shares[roll.below(shares.length)] += amount - shares.reduce((a, b) => a + b);
          return shares;
        }),
      };
    case 'attack':
      return {
        kind: 'attack',
        attacks: decision.attackers
          .filter(({ required }) => required || roll.below(2))
          .map(({ id }) => ({ attacker: id, defender: roll.pick(decision.defenders) })),
      };
    case 'block':
      return {
        kind: 'block',
        blocks: decision.blockers.flatMap(({ id, canBlock, capacity }) =>
          roll.some(canBlock, 0, capacity).map((attacker) => ({ blocker: id, attacker })),
        ),
      };
  }
}

export function legalAnswer(game: Game, roll: Dice): Answer {
  const { decision } = game;
  const answer = proposal(game, decision, roll);
  if (decision.kind === 'priority') return answer;
  // Only the engine can tell that a pick of several objects leaves the rest impossible.
  const isSeveral = decision.kind === 'select' && decision.groups.some(({ max }) => max > 1);
  const isLegal = isSeveral ? game.fork().answer(answer).ok : answerProblem(decision, answer) === null;
  return isLegal ? answer : defaultAnswer(decision);
}

export function give(game: Game, answer: Answer) {
  const verdict = game.answer(answer);
  if (!verdict.ok) throw new Error(`${JSON.stringify(answer)} was refused: ${verdict.reason}`);
}

/** Plays to the end, now and then conceding, and calls `look` before each answer. */
export function wander(game: Game, roll: Dice, look: (answers: number) => void = () => {}) {
  for (let answers = 0; game.decision !== null; answers++) {
    look(answers);
    if (roll.below(3000) === 0) game.concede(roll.below(4));
    else give(game, legalAnswer(game, roll));
  }
}

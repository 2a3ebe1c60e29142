// The benchmark's policy. Speeds are comparable only while it stays exactly as it is.
import {
  type Answer,
  type Attack,
  type AttackDecision,
  type Block,
  type BlockDecision,
  type Decision,
  type Division,
  defaultShares,
  defendersFor,
  type Entity,
  PASS,
  type SelectDecision,
} from '../engine/index.ts';
import type { Bot } from './bot.ts';
import { Dice, waysToPick } from './dice.ts';
import { legalBlocks } from './legal-blocks.ts';

const MOST_DIVISION_ROLLS = 100;

function declines(dice: Dice, { groups, optional }: SelectDecision): boolean {
  // Where every group may be empty, declining is already one of the picks.
  if (!optional || groups.every(({ min }) => min === 0)) return false;
  const ways = groups.reduce((product, { options, min, max }) => product * waysToPick(options.length, min, max), 1);
  return dice.chance(1 / (ways + 1));
}

function randomPicks(dice: Dice, decision: SelectDecision): Entity[][] {
  if (declines(dice, decision)) return decision.groups.map(() => []);
  return decision.groups.map(({ options, min, max }) => dice.subset(options, min, max));
}

/** CR 702.19b */
function tramplesTooSoon({ trample, deathtouch, recipients }: Division, shares: readonly number[]): boolean {
  if (!trample || shares.at(-1) === 0) return false;
  return recipients.some(({ lethal }, index) => (shares[index] ?? 0) < (deathtouch ? Math.min(1, lethal) : lethal));
}

function randomShares(dice: Dice, division: Division): number[] {
  const { amount, recipients } = division;
  const spare = recipients.reduce((left, { min }) => left - min, amount);
  for (let roll = 0; roll < MOST_DIVISION_ROLLS; roll++) {
    const extra = dice.split(spare, recipients.length);
    const shares = recipients.map(({ min }, index) => min + (extra[index] ?? 0));
    if (!tramplesTooSoon(division, shares)) return shares;
  }
  return defaultShares(division);
}

function randomAttacks(dice: Dice, decision: AttackDecision): Attack[] {
  const attacks: Attack[] = [];
  for (const { id, required, barred } of decision.attackers) {
    const defender =
      required || dice.flip() ? dice.pick(barred ? defendersFor(decision, id) : decision.defenders) : undefined;
    if (defender !== undefined) attacks.push({ attacker: id, defender });
  }
  return attacks;
}

function randomBlocks(dice: Dice, decision: BlockDecision): readonly Block[] {
  const blocks: Block[] = [];
  for (const { id, canBlock } of decision.blockers) {
    const attacker = dice.flip() ? dice.pick(canBlock) : undefined;
    if (attacker !== undefined) blocks.push({ blocker: id, attacker });
  }
  return legalBlocks(decision, blocks);
}

class RandomBot implements Bot {
  readonly #dice: Dice;

  constructor(seed: string) {
    this.#dice = new Dice(seed);
  }

  answer(decision: Decision): Answer {
    const dice = this.#dice;
    switch (decision.kind) {
      case 'priority':
        return dice.pick(decision.actions) ?? PASS;
      case 'select':
        return { kind: 'select', picks: randomPicks(dice, decision) };
      case 'confirm':
        return { kind: 'confirm', yes: decision.reason !== 'mulligan' && dice.flip() };
      case 'number':
        return { kind: 'number', value: dice.pick(decision.options) ?? 0 };
      case 'option': {
        const chosen = dice.subset(decision.options, decision.min, decision.max);
        return { kind: 'option', values: chosen.map(({ value }) => value) };
      }
      case 'order':
        return { kind: 'order', order: dice.sample([...decision.items.keys()], decision.items.length) };
      case 'divide':
        return { kind: 'divide', shares: decision.divisions.map((division) => randomShares(dice, division)) };
      case 'attack':
        return { kind: 'attack', attacks: randomAttacks(dice, decision) };
      case 'block':
        return { kind: 'block', blocks: randomBlocks(dice, decision) };
    }
  }
}

export function randomBot(seed: string): Bot {
  return new RandomBot(seed);
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaled } from '../../../tests/support/scale.ts';
import { answerProblem } from '../decision/check.ts';
import type { AbleBlocker, Block, BlockDecision } from '../decision/decision.ts';
import { requiredBlocks } from './requirements.ts';

function everyDeclaration([first, ...rest]: readonly AbleBlocker[]): Block[][] {
  if (first === undefined) return [[]];
  const subsets = Array.from({ length: 2 ** first.canBlock.length }, (_, bits) =>
    first.canBlock.filter((_, index) => bits & (1 << index)),
  );
  const others = everyDeclaration(rest);
  return subsets
    .filter((subset) => subset.length <= first.capacity)
    .flatMap((subset) =>
      others.map((blocks) => [...subset.map((attacker) => ({ blocker: first.id, attacker })), ...blocks]),
    );
}

test('no legal declaration obeys more requirements than the one that is required (CR 509.1c)', () => {
  const rarely = fc.constantFrom(0, 0, 1, 2);
  const attacker = fc.record({
    min: fc.constantFrom(1, 1, 2, 3),
    max: fc.constantFrom(1, 2, 9, 9),
    ifBlocked: rarely,
    perBlocker: rarely,
  });
  const blocker = fc.record({
    canBlock: fc.subarray([10, 11, 12], { minLength: 1 }),
    capacity: fc.constantFrom(1, 1, 2),
    ifBlocking: rarely,
  });
  fc.assert(
    fc.property(fc.tuple(attacker, attacker, attacker), fc.array(blocker, { maxLength: 4 }), (some, others) => {
      const attackers = some.map((each, index) => ({ ...each, id: 10 + index }));
      const blockers = others.map((each, index) => ({ ...each, id: 20 + index }));
      const free: BlockDecision = { kind: 'block', seat: 0, attackers, blockers, required: [] };
      const isLegal = (blocks: readonly Block[], required: readonly Block[] = []) =>
        answerProblem({ ...free, required }, { kind: 'block', blocks }) === null;
      const required = requiredBlocks(attackers, blockers);
      expect(isLegal(required)).toBe(true);
      const better = everyDeclaration(blockers).filter((blocks) => isLegal(blocks) && !isLegal(required, blocks));
      expect(better).toEqual([]);
    }),
    { seed: 509, numRuns: scaled(1000) },
  );
});

test('a hundred creatures that are all lured by a creature with menace are all required to block it', () => {
  const attackers = [{ id: 10, min: 2, max: 100, ifBlocked: 0, perBlocker: 1 }];
  const blockers = Array.from({ length: 100 }, (_, index) => ({
    id: 20 + index,
    canBlock: [10],
    capacity: 1,
    ifBlocking: 0,
  }));
  expect(requiredBlocks(attackers, blockers)).toHaveLength(100);
});

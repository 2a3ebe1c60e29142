import { expect, test } from 'vitest';
import { legalBlocks } from './legal-blocks.ts';

test('an attacker that needs two blockers and allows only one is not blocked', () => {
  const decision = { attackers: [{ id: 10, min: 2, max: 1 }], required: [] };
  const wanted = [11, 12].map((blocker) => ({ blocker, attacker: 10 }));
  expect(legalBlocks(decision, wanted)).toEqual([]);
});

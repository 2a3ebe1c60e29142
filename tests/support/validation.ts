// Tables of cards that the validator must refuse or accept, as tests.
import { describe, expect, test } from 'vitest';
import type { CardDefinition } from '../../src/language/card.ts';
import { validateCard } from '../../src/language/validate.ts';
import type { ViolationName } from '../../src/language/violation.ts';

type Refusal = readonly [what: string, card: CardDefinition, path: string];

/** Each card has that one violation, and no other. */
export function expectRefusals(table: Partial<Record<ViolationName, readonly Refusal[]>>): void {
  describe.each(Object.entries(table))('%s refuses', (violation, refusals) => {
    test.each(refusals)('%s', (_, card, path) => {
      expect(validateCard(card)).toEqual({
        definition: null,
        violations: [{ violation, path, message: expect.stringMatching(/\.$/), hint: expect.stringMatching(/\S/) }],
      });
    });
  });
}

export function expectAccepted(nearMisses: readonly (readonly [what: string, card: CardDefinition])[]): void {
  describe('the validator accepts', () => {
    test.each(nearMisses)('%s', (_, card) => {
      expect(validateCard(card)).toEqual({ definition: card, violations: [] });
    });
  });
}

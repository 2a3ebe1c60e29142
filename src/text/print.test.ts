import { describe, expect, it } from 'vitest';
import { randomCards } from '../../tests/support/random-cards.ts';
import { quota, scaled } from '../../tests/support/scale.ts';
import { bear } from '../../tests/support/text-fixtures.ts';
import type { CardDefinition } from '../language/card.ts';
import { isRecord } from '../language/nodes.ts';
import { validateCard } from '../language/validate.ts';
import { printAbility, printCard, printCost, printEffects, printTypeLine } from './index.ts';
import { rewrite, sameContent, sameValue, without } from './kit/data.ts';
import { plainSpelling } from './spelling.ts';

describe('the parts of a card print alone', () => {
  it('an ability speaks as its bearer', () => {
    const text = printAbility(
      { kind: 'activated', cost: { mana: '{1}' }, effects: [{ do: 'untap', subject: 'this' }] },
      { name: 'Test Rock', types: ['artifact'] },
    );
    expect(text).toBe('{1}: Untap this artifact.');
  });

  it('effects can refer to what was bound outside them', () => {
    const text = printEffects(
      [
        { do: 'move', subject: { ref: 'exiled' }, to: 'hand' },
        { do: 'damage', subject: { ref: 'target' }, amount: { of: 'event' } },
        { do: 'draw', who: 'event_player', amount: 1 },
      ],
      bear(),
    );
    expect(text).toBe(
      "Return the exiled one to its owner's hand. This creature deals that much damage to the target. The player involved draws a card.",
    );
  });

  it('a cost lists its parts', () => {
    expect(printCost({ mana: '{2}', tap: true, actions: [{ do: 'sacrifice', subject: 'this' }] }, bear())).toBe(
      '{2}, {T}, Sacrifice this creature',
    );
    expect(printCost({ loyalty: -3 }, bear())).toBe('−3');
  });

  it('a type line has a dash only before subtypes', () => {
    expect(printTypeLine({ supertypes: ['legendary'], types: ['artifact', 'creature'], subtypes: ['Golem'] })).toBe(
      'Legendary Artifact Creature — Golem',
    );
    expect(printTypeLine({ types: ['instant'] })).toBe('Instant');
  });
});

/** Without what can be written or left out to the same effect. */
function meaningOf(card: CardDefinition): unknown {
  return rewrite(plainSpelling(card), (node) => {
    const idle = [
      node.type === 'any' && 'type',
      node.of === 'you' && 'of',
      sameValue(node.player, { class: 'player' }) && 'player',
      sameValue(node.subject, { class: { type: 'any' } }) && 'subject',
    ];
    return without(node, 'as', ...idle.map(String));
  });
}

/** The value with any one field or list member taken out. */
function* lessened(value: unknown): Generator<unknown> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      yield value.toSpliced(index, 1);
      for (const less of lessened(item)) yield value.with(index, less);
    }
  } else if (isRecord(value)) {
    for (const [key, item] of Object.entries(value)) {
      yield without(value, key);
      for (const less of lessened(item)) yield { ...value, [key]: less };
    }
  }
}

describe('over random valid cards', () => {
  const cards = randomCards(19, scaled(10_000));

  it('every one prints', () => {
    expect(cards.length).toBeGreaterThan(quota(1000));
    for (const card of cards) expect(printCard(card)).toMatch(/^[^a-z]/);
  });

  it('different definitions print differently', () => {
    const seen = new Map<string, CardDefinition>();
    for (const card of cards) {
      const text = printCard(card);
      expect(meaningOf(seen.get(text) ?? card), text).toEqual(meaningOf(card));
      seen.set(text, card);
    }
  });

  it('taking any field away changes the text', () => {
    for (const card of cards) {
      const text = printCard(card);
      for (const abilities of lessened(card.abilities)) {
        const less = validateCard({ ...card, abilities }).definition;
        if (less && !sameContent(meaningOf(less), meaningOf(card))) expect(printCard(less)).not.toBe(text);
      }
    }
  });
});

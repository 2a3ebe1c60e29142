import { expect } from 'vitest';
import type { Ability, Effect } from '../../src/language/ability.ts';
import type { CardDefinition } from '../../src/language/card.ts';
import { validateCard } from '../../src/language/validate.ts';
import { printCard, readText } from '../../src/text/index.ts';

export function bear(...abilities: Ability[]): CardDefinition {
  return { version: 1, name: 'Test Bear', cost: '{X}{G}', types: ['creature'], power: 2, toughness: 2, abilities };
}

export function sorcery(...effects: Effect[]): CardDefinition {
  return {
    version: 1,
    name: 'Test Spell',
    cost: '{X}{R}',
    types: ['sorcery'],
    abilities: [{ kind: 'spell', effects }],
  };
}

export function tapper(...effects: Effect[]): CardDefinition {
  return bear({ kind: 'activated', cost: { tap: true }, effects });
}

/** The card is valid and prints this text, and the text reads as a valid card that prints it again. */
export function expectText(card: CardDefinition, text: string): void {
  expect(validateCard(card).violations).toEqual([]);
  expect(printCard(card)).toBe(text);
  const reading = readText(text, card);
  if (!reading.ok) throw new Error(`Reading stopped at: ${reading.stoppedAt}`);
  const read = { ...card, abilities: reading.abilities };
  expect(validateCard(read).violations).toEqual([]);
  expect(printCard(read)).toBe(text);
}

// A custom set: somebody's own cards, each with a rarity.
import { createHash } from 'node:crypto';
import { slugOf } from '../catalog/names.ts';
import type { CardDefinition } from '../language/card.ts';

export const SET_FORMAT_VERSION = 1;

export const SET_RARITIES = ['common', 'uncommon', 'rare', 'mythic'] as const;
export type SetRarity = (typeof SET_RARITIES)[number];

/** A real set of 500 cards takes a tenth of these bytes. */
export const SET_LIMITS = {
  cards: 1000,
  /** Of its cards, as JSON without spaces. */
  bytes: 2 * 1024 * 1024,
  /** Of a file to import. */
  fileBytes: 5 * 1024 * 1024,
  nameLength: 60,
  codeLength: 6,
} as const;

export interface SetCard {
  readonly rarity: SetRarity;
  readonly definition: CardDefinition;
}

export interface CustomSet {
  readonly version: typeof SET_FORMAT_VERSION;
  readonly name: string;
  /** Capitals and digits. */
  readonly code: string;
  readonly cards: readonly SetCard[];
}

/** The same for the same contents. Of a whole set, it names the edition. */
export function fingerprintOf(contents: CustomSet | SetCard): string {
  return createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, 32);
}

/** Its initials, or the first letters of its one word. */
export function codeFor(name: string): string {
  const words =
    slugOf(name)
      .toUpperCase()
      .match(/[A-Z\d]+/g) ?? [];
  const letters = words.length > 1 ? words.map((word) => word.charAt(0)).join('') : words.join('');
  return letters.slice(0, 3) || 'SET';
}

/** One card to a line, so that two versions compare well. */
export function makeSetFile({ version, name, code, cards }: CustomSet): string {
  const head = Object.entries({ version, name, code }).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = cards.map(({ rarity, definition }) => `\n    ${JSON.stringify({ rarity, definition })}`);
  return `{\n${head.join('')}  "cards": [${lines.join(',')}\n  ]\n}\n`;
}

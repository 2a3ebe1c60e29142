import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { slugOf } from './names.ts';
import { packagePath } from './package-files.ts';

export const RARITIES = ['common', 'uncommon', 'rare', 'mythic', 'special'] as const;
export type Rarity = (typeof RARITIES)[number];

/** One file of `cards/printings`. */
export interface CardSet {
  readonly version: 1;
  readonly set: string;
  readonly name: string;
  readonly cards: readonly { readonly number: string; readonly name: string; readonly rarity: Rarity }[];
}

export interface Printing {
  readonly set: string;
  readonly setName: string;
  readonly number: string;
  readonly rarity: Rarity;
}

export function printingKey({ set, number }: Printing): string {
  return `${set} ${number}`;
}

let sets: readonly CardSet[] | undefined;
let printings: ReadonlyMap<string, readonly Printing[]> | undefined;

/** The tests check the bundled sets, so they are trusted here. */
export function bundledSets(): readonly CardSet[] {
  const dir = packagePath('cards/printings');
  sets ??= readdirSync(dir)
    .filter((fileName) => fileName.endsWith('.json') && !fileName.startsWith('.'))
    .sort()
    .map((fileName): CardSet => JSON.parse(readFileSync(join(dir, fileName), 'utf8')));
  return sets;
}

function indexPrintings(): Map<string, Printing[]> {
  const index = new Map<string, Printing[]>();
  for (const { set, name: setName, cards } of bundledSets()) {
    for (const { name, number, rarity } of cards) {
      const key = keyOf(name);
      index.set(key, [...(index.get(key) ?? []), { set, setName, number, rarity }]);
    }
  }
  return index;
}

/** A card with two faces goes by its front. */
function keyOf(name: string): string {
  return slugOf(name.split('//', 1).join(''));
}

/** Where a card was printed. None, for a card that no bundled set has. */
export function printingsOf(name: string): readonly Printing[] {
  printings ??= indexPrintings();
  return printings.get(keyOf(name)) ?? [];
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { bundledCatalog, type Catalog } from '../catalog/lookup.ts';
import type { CardDefinition } from '../language/card.ts';
import { InputError } from '../language/input-error.ts';
import type { Globals } from './output.ts';

export function homeFolder(): string {
  return process.env.MANAFOLD_HOME || envPaths('manafold', { suffix: '' }).data;
}

async function cardsIn(dirs: readonly string[]): Promise<CardDefinition[]> {
  // The validator is slow to load, and most runs have nothing for it.
  if (dirs.length === 0) return [];
  const { problemOf, readCardFiles } = await import('../catalog/card-files.ts');
  const { cards, violations } = readCardFiles(dirs);
  if (violations.length > 0) throw new InputError(violations.map(problemOf));
  return cards;
}

/** A card of `--cards` replaces a bundled one of its name, and a card of the data folder never does. */
export async function userCatalog({ cards = [] }: Globals): Promise<Catalog> {
  const bundled = bundledCatalog();
  const kept = await cardsIn([join(homeFolder(), 'cards')].filter((dir) => existsSync(dir)));
  return bundledCatalog([...kept.filter(({ name }) => bundled.find(name) === undefined), ...(await cardsIn(cards))]);
}

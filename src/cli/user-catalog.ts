import { existsSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Catalog, CatalogOptions } from '../catalog/catalog.ts';
import { bundledCatalog } from '../catalog/lookup.ts';
import { STORE_FILE } from '../catalog/store/format.ts';
import type { Globals } from './output.ts';

export function homeFolder(): string {
  return process.env.MANAFOLD_HOME || envPaths('manafold', { suffix: '' }).data;
}

export function catalogOptions({ cards = [] }: Globals): Required<CatalogOptions> {
  return { dirs: cards, home: homeFolder() };
}

/** A card of `--cards` replaces a bundled one of its name, and a card of the data folder never does. */
export async function userCatalog(globals: Globals): Promise<Catalog> {
  const options = catalogOptions(globals);
  const hasMore = options.dirs.length > 0 || ['cards', STORE_FILE].some((name) => existsSync(join(options.home, name)));
  // The validator is slow to load, and many runs have nothing for it.
  return hasMore ? (await import('../catalog/catalog.ts')).loadCatalog(options) : bundledCatalog();
}

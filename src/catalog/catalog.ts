import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../input/input-error.ts';
import { bundledCards } from './bundled.ts';
import { problemOf, readCardFiles } from './card-files.ts';
import { type CardSource, type Catalog, catalogOver, sourcesOf } from './lookup.ts';
import { fileNameOf } from './store/format.ts';
import { fileSource, storedSource } from './store/sources.ts';
import { openStore, type Store } from './store/store.ts';

export { type Catalog, catalogOf } from './lookup.ts';

export interface CatalogOptions {
  /** Folders of card files. Their cards are validated, and take the place of bundled cards of the same name. */
  readonly dirs?: readonly string[];
  /** A data folder. Its imported cards and the files in its `cards/` never take the place of a bundled card. */
  readonly home?: string;
}

interface Layer {
  readonly sources: readonly (readonly [string, CardSource])[];
  readonly stores: readonly Store[];
}

/** The files that an import wrote are read when they are needed, and all others now. */
function folderLayer(dirs: readonly string[]): Layer {
  const stores: Store[] = [];
  const imported = new Map<string, readonly [string, CardSource]>();
  for (const dir of dirs) {
    const store = openStore(dir);
    if (store === undefined) continue;
    stores.push(store);
    const present = new Set(readdirSync(dir));
    for (const slug of store.slugs.filter((each) => present.has(fileNameOf(each)))) {
      const file = join(dir, fileNameOf(slug));
      imported.set(file, [slug, fileSource(store, slug, file)]);
    }
  }
  const { cards, violations } = readCardFiles(dirs, new Set(imported.keys()));
  if (violations.length > 0) throw new InputError(violations.map(problemOf));
  return { sources: [...imported.values(), ...sourcesOf(cards)], stores };
}

function homeLayers(home: string): Layer[] {
  const store = openStore(home);
  const own = folderLayer([join(home, 'cards')].filter((dir) => existsSync(dir)));
  if (store === undefined) return [own];
  return [{ sources: store.slugs.map((slug) => [slug, storedSource(store, slug)]), stores: [store] }, own];
}

/** The bundled cards and those of `home` and `dirs`. Any violation in them is an `InputError` that lists them all. */
export function loadCatalog({ dirs = [], home }: CatalogOptions = {}): Catalog {
  const bundled: Layer = { sources: [...bundledCards()], stores: [] };
  const layers = [...(home === undefined ? [] : homeLayers(home)), bundled, folderLayer(dirs)];
  return catalogOver(
    layers.flatMap(({ sources }) => sources),
    layers.flatMap(({ stores }) => stores),
  );
}

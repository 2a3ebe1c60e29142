import { InputError } from '../language/input-error.ts';
import { problemOf, readCardFiles } from './card-files.ts';
import { bundledCatalog, type Catalog } from './lookup.ts';

export { type Catalog, catalogOf } from './lookup.ts';

export interface CatalogOptions {
  /** Folders of card files. Their cards are validated, and take the place of bundled cards of the same name. */
  readonly dirs?: readonly string[];
}

/** The bundled cards and those of `dirs`. Any violation in `dirs` is an `InputError` that lists them all. */
export function loadCatalog({ dirs = [] }: CatalogOptions = {}): Catalog {
  const { cards, violations } = readCardFiles(dirs);
  if (violations.length > 0) throw new InputError(violations.map(problemOf));
  return bundledCatalog(cards);
}

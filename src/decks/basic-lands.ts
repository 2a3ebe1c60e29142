import type { Catalog } from '../catalog/catalog.ts';
import type { CardDefinition } from '../language/card.ts';
import { BASIC_LAND_TYPES } from '../language/subtypes.ts';

/** The five lands that are named after their types, which Limited gives freely (CR 100.2b). */
export function basicLands(catalog: Pick<Catalog, 'find'>): CardDefinition[] {
  return Object.values(BASIC_LAND_TYPES).flatMap((type) => catalog.find(type) ?? []);
}

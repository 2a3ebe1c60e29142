import type { Catalog } from '../../src/catalog/catalog.ts';
import { bundledCatalog } from '../../src/catalog/lookup.ts';

const REFUSED = { name: 'Gloom Bolt', typeLine: 'Instant', cost: '{R}' };

/** The bundled cards, as they would be after an import that refused one card and banned Shock from Pauper. */
export function refusingCatalog(): Catalog {
  const isRefused = (name: string) => name.toLowerCase() === REFUSED.name.toLowerCase();
  return {
    ...bundledCatalog(),
    refusalOf: (name) => (isRefused(name) ? 'It needs gloom.' : undefined),
    printedAs: (name) => (isRefused(name) ? REFUSED : undefined),
    legalityOf: (name, list) => (list !== 'pauper' ? undefined : name === 'Shock' ? 'banned' : 'legal'),
  };
}

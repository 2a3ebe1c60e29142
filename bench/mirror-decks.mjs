import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadCatalog } from '../dist/catalog/catalog.js';
import { bundledDecks, loadDeck } from '../dist/decks/deck.js';

const PRECONS = fileURLToPath(new URL('../../shared/decks/precon/', import.meta.url));

function usualFiles() {
  if (existsSync(PRECONS))
    return readdirSync(PRECONS)
      .filter((file) => file.startsWith('m19-'))
      .sort()
      .map((file) => join(PRECONS, file));
  console.error('../shared/decks/precon was not found, so the bundled decks play. The figures are not comparable.');
  return bundledDecks()
    .filter(({ format }) => format === 'constructed')
    .map(({ file }) => file);
}

/** The decks that are named, or else the ten M19 decks. */
export function mirrorDecks(files) {
  const catalog = loadCatalog();
  return (files.length > 0 ? files : usualFiles()).map((file) => loadDeck(file, catalog));
}

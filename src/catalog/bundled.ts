import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CardDefinition } from '../language/card.ts';
import type { CardSource } from './lookup.ts';
import { packagePath } from './package-files.ts';

export const BUNDLED_CARDS_DIR = packagePath('cards/definitions');

/** The tests validate every bundled card, so it is trusted here. */
function sourceOf(fileName: string): CardSource {
  let card: CardDefinition | undefined;
  return () => {
    const read: CardDefinition = card ?? JSON.parse(readFileSync(join(BUNDLED_CARDS_DIR, fileName), 'utf8'));
    card = read;
    return read;
  };
}

let sources: ReadonlyMap<string, CardSource> | undefined;

/** The bundled cards by slug, none of them read until it is asked for. */
export function bundledCards(): ReadonlyMap<string, CardSource> {
  sources ??= new Map(
    readdirSync(BUNDLED_CARDS_DIR)
      .filter((fileName) => fileName.endsWith('.json') && !fileName.startsWith('.'))
      .map((fileName) => [fileName.slice(0, -'.json'.length), sourceOf(fileName)]),
  );
  return sources;
}

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path from the package root, which is two levels up from both `src/catalog` and `dist/catalog`. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

export function packageManifest(): { readonly version: string; readonly description: string } {
  return JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
}

// The stored form of an import: JSON Lines with a header, an index, and then a line for each card.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { CardDefinition } from '../../language/card.ts';
import { Versioned } from '../../language/versioned.ts';
import { packageManifest, packagePath } from '../package-files.ts';
import type { KnownCard } from '../printed/collection.ts';
import type { Legalities } from '../printed/entry.ts';

export const STORE_FILE = 'imported-cards.jsonl';

export interface Header {
  /** The `languageStamp` of the program that wrote it. */
  readonly language: string;
  /** Of all that follows the header. */
  readonly checksum: string;
}

/** @internal It would make a consumer need Node's types. `lines` are the index and the rows, as they are in the file. */
export const IMPORT = new Versioned<Header & { readonly lines?: readonly Buffer[] }>({
  noun: 'import of cards',
  fields: ['language', 'checksum', 'lines'],
  steps: [],
  holdsLanguage: true,
});

export interface Index {
  /** For each card in order: the slug of its definition, or null if it was refused. */
  readonly slugs: readonly (string | null)[];
  /** The other slugs by which cards are known, each with its card's position. */
  readonly aliases: readonly (readonly [string, number])[];
  /** Few of these differ, so a card gives the position of its own. */
  readonly legalities: readonly Legalities[];
}

export type Verdict =
  | { readonly definition: CardDefinition; readonly text: string; readonly reason?: undefined }
  | { readonly definition?: undefined; readonly text?: undefined; readonly reason: string };

export interface ImportedCard extends KnownCard {
  readonly verdict: Verdict;
}

export interface Row extends Omit<ImportedCard, 'legalities'> {
  readonly legalities: number;
}

export function checksumOf(content: string | Uint8Array): string {
  return createHash('sha1').update(content).digest('hex');
}

let stamp: string | undefined;

/** Changes with the language, so that definitions that were valid when written need no second validation. */
export function languageStamp(): string {
  stamp ??= `${packageManifest().version}/${checksumOf(readFileSync(packagePath('cards/card.schema.json')))}`;
  return stamp;
}

/** The file of a card in an `--out` folder. A slug that not every system can take as a file name is hashed. */
export function fileNameOf(slug: string): string {
  const isPortable = /^[a-z\d-]{1,200}$/.test(slug) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(slug);
  return `${isPortable ? slug : checksumOf(slug)}.json`;
}

export function cardFileText(definition: CardDefinition): string {
  return `${JSON.stringify(definition, null, 2)}\n`;
}

import { readFileSync } from 'node:fs';
import { packagePath } from '../catalog/package-files.ts';
import { InputError, quote } from '../language/input-error.ts';
import { didYouMean, suggest } from '../language/suggest.ts';

export const FORMAT_NAMES = ['casual', 'constructed', 'commander'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** One file of `formats/`. A limit that is absent does not apply. */
export interface Format {
  readonly version: 1;
  readonly name: FormatName;
  readonly about: string;
  /** The size of the deck, with its commander. */
  readonly deck: { readonly least: number; readonly most?: number };
  /** The most cards of one name, basic lands aside (CR 100.2a). */
  readonly copies?: number;
  /** The most cards in the sideboard. */
  readonly sideboard?: number;
  readonly life: number;
  /** The deck has a commander, and the game follows CR 903. */
  readonly commander?: true;
}

/** An unknown name is an `InputError`. */
export function loadFormat(name: string): Format {
  const wanted = name.trim().toLowerCase();
  const known = FORMAT_NAMES.find((format) => format === wanted);
  if (known === undefined) {
    const hint = didYouMean(suggest(wanted, FORMAT_NAMES), `The formats are: ${FORMAT_NAMES.join(', ')}.`);
    throw new InputError({ message: `There is no format ${quote(name)}.`, hint });
  }
  return JSON.parse(readFileSync(packagePath(`formats/${known}.json`), 'utf8'));
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../catalog/package-files.ts';
import { InputError, quote } from '../input/input-error.ts';
import { didYouMean, suggest } from '../input/suggest.ts';

/** One file of `formats/`. A limit that is absent does not apply. */
export interface Format {
  readonly version: 1;
  /** What a user types, and the file's name. */
  readonly name: string;
  readonly title: string;
  /** Its place in a list of formats. */
  readonly order: number;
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
  /** Basic lands may be added between games (CR 100.2b). */
  readonly freeBasics?: true;
  /** The legality list that says which cards are legal, banned or restricted. */
  readonly list?: string;
}

let formats: readonly Format[] | undefined;

export function allFormats(): readonly Format[] {
  const dir = packagePath('formats');
  formats ??= readdirSync(dir)
    .filter((file) => file.endsWith('.json') && !file.startsWith('.'))
    .map((file): Format => JSON.parse(readFileSync(join(dir, file), 'utf8')))
    .sort((a, b) => a.order - b.order);
  return formats;
}

/** An unknown name is an `InputError`. */
export function loadFormat(name: string): Format {
  const wanted = name.trim().toLowerCase();
  const format = allFormats().find((each) => each.name === wanted);
  if (format !== undefined) return format;
  const names = allFormats().map((each) => each.name);
  const hint = didYouMean(suggest(wanted, names), `The formats are: ${names.join(', ')}.`);
  throw new InputError({ message: `There is no format ${quote(name)}.`, hint });
}

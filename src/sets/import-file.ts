import { basename, extname } from 'node:path';
import { readTextFile } from '../catalog/text-file.ts';
import { InputError } from '../input/input-error.ts';
import { newSetLike } from './edit.ts';
import { type Imported, importInto, toJudge } from './import.ts';
import { inventedBy, judge } from './judge.ts';
import { readSetFile } from './read.ts';
import { SET_LIMITS } from './set.ts';

/** A new set, read on this thread. It is called `name` unless the text names it. */
export function importSetText(text: string, name: string): Imported {
  const listing = readSetFile(text);
  const invented = inventedBy(listing);
  const judgements = listing.entries.map(toJudge).map((manuscript) => manuscript && judge(manuscript, invented));
  return importInto(newSetLike(listing.name ?? name, listing.code), listing, judgements);
}

/** A file that is no set at all is an `InputError`. A card that cannot be read is only left out, and reported. */
export function importSetFile(file: string): Imported {
  const text = readTextFile(file, SET_LIMITS.fileBytes);
  try {
    return importSetText(text, basename(file, extname(file)));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems.map((each) => ({ ...each, file }))) : error;
  }
}

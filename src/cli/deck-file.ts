import { parse } from 'node:path';
import type { Catalog } from '../catalog/catalog.ts';
import { readTextFile } from '../catalog/text-file.ts';
import { findDeckFile } from '../decks/deck.ts';
import { DECK_LIMITS } from '../decks/deck-list.ts';
import { readDeckList, type SourcedList } from '../decks/read.ts';
import { type ResolvedList, resolveList } from '../decks/resolve.ts';
import { InputError, type Problem } from '../input/input-error.ts';

interface DeckFile {
  readonly name: string;
  readonly list: SourcedList;
  readonly resolved: ResolvedList;
  inFile(problems: readonly Problem[]): Problem[];
}

/** A file from which no card can be read is an `InputError`. */
export function openDeckFile(fileOrName: string, catalog: Catalog): DeckFile {
  const file = findDeckFile(fileOrName);
  const list = readDeckList(readTextFile(file, DECK_LIMITS.fileBytes));
  const resolved = resolveList(list, catalog);
  const inFile = (problems: readonly Problem[]): Problem[] => problems.map((problem) => ({ file, ...problem }));
  if (list.entries.length === 0) throw new InputError(inFile(resolved.problems));
  return { name: resolved.name ?? parse(file).name, list, resolved, inFile };
}

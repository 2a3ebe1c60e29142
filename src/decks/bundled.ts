import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packagePath } from '../catalog/package-files.ts';
import { readTextFile } from '../catalog/text-file.ts';
import { parseTextList } from './text-list.ts';

interface BundledDeck {
  /** Its file name without `.txt`, which is what a user types. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly file: string;
  /** What it was built for. */
  readonly format: 'commander' | 'constructed';
}

/** The starter decks, in order of id. */
export function bundledDecks(): BundledDeck[] {
  const dir = packagePath('decks');
  return readdirSync(dir)
    .filter((fileName) => fileName.endsWith('.txt') && !fileName.startsWith('.'))
    .sort()
    .map((fileName) => {
      const id = basename(fileName, '.txt');
      const file = join(dir, fileName);
      const { name = id, about = '', entries } = parseTextList(readTextFile(file));
      const hasCommander = entries.some(({ section }) => section === 'commander');
      return { id, name, about, file, format: hasCommander ? 'commander' : 'constructed' };
    });
}

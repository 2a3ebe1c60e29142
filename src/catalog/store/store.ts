// Reads a stored import. Opening it parses only the index, and each card is parsed when it is first asked for.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../input/input-error.ts';
import { Unreadable } from '../../language/versioned.ts';
import { slugOf } from '../names.ts';
import { accessing } from '../text-file.ts';
import {
  checksumOf,
  type Header,
  IMPORT,
  type ImportedCard,
  type Index,
  languageStamp,
  type Row,
  STORE_FILE,
} from './format.ts';

const NEWLINE = 0x0a;
const REMEDIES = {
  newer: 'Update Manafold, or move the file away and import again.',
  damaged: 'Delete the file, and import again.',
} as const;

export interface Store {
  readonly checksum: string;
  /** It was written in this program's language, so its definitions are valid. */
  readonly isCurrent: boolean;
  /** The slugs of the accepted cards. */
  readonly slugs: readonly string[];
  /** Accepted or not, and the same object each time. */
  bySlug(slug: string): ImportedCard | undefined;
  find(name: string): ImportedCard | undefined;
  all(): ImportedCard[];
}

function linesOf(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    lines.push(bytes.subarray(start, end));
    start = end;
  }
  return lines;
}

function headerOf(line: Buffer): Partial<Record<keyof Header, unknown>> {
  try {
    return JSON.parse(line.toString()) ?? {};
  } catch {
    return {};
  }
}

function storeOver(index: Index, rows: readonly Buffer[], checksum: string, isCurrent: boolean): Store {
  const positions = new Map(index.aliases);
  for (const [position, slug] of index.slugs.entries()) if (slug !== null) positions.set(slug, position);
  const parsed = new Map<Buffer, ImportedCard>();

  function cardOn(line: Buffer): ImportedCard {
    const known = parsed.get(line);
    if (known !== undefined) return known;
    const row: Row = JSON.parse(line.toString());
    const card = { ...row, legalities: index.legalities[row.legalities] ?? {} };
    parsed.set(line, card);
    return card;
  }

  function bySlug(slug: string): ImportedCard | undefined {
    const line = rows[positions.get(slug) ?? rows.length];
    return line && cardOn(line);
  }

  const slugs = index.slugs.filter((slug) => slug !== null);
  return { checksum, isCurrent, slugs, bySlug, find: (name) => bySlug(slugOf(name)), all: () => rows.map(cardOn) };
}

/** The import in a folder, if there is one. A damaged or newer one is an `InputError`. */
export function openStore(folder: string): Store | undefined {
  const file = join(folder, STORE_FILE);
  if (!existsSync(file)) return undefined;
  const bytes = accessing(file, () => readFileSync(file));
  const [first = bytes, ...body] = linesOf(bytes);
  const header = headerOf(first);
  const isIntact = body.length > 0 && header.checksum === checksumOf(bytes.subarray(first.length));
  try {
    const { language, checksum, lines = [] } = IMPORT.read({ ...header, lines: isIntact ? body : undefined });
    return storeOver(JSON.parse(String(lines[0])), lines.slice(1), checksum, language === languageStamp());
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new InputError({ file, message: error.message, hint: REMEDIES[error.fault] });
  }
}

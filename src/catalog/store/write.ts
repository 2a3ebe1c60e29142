import { closeSync, existsSync, fsyncSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { slugOf } from '../names.ts';
import {
  cardFileText,
  checksumOf,
  fileNameOf,
  type Header,
  IMPORT,
  type ImportedCard,
  type Index,
  languageStamp,
  type Row,
  STORE_FILE,
} from './format.ts';

/** Whatever stops it, the file is the old one or the new one. The folder's lock keeps the draft to one writer. */
function replaceFile(file: string, content: string, durability: 'flushed' | 'cached'): void {
  const draft = join(dirname(file), '.import-draft');
  const descriptor = openSync(draft, 'w');
  try {
    try {
      writeFileSync(descriptor, content);
      if (durability === 'flushed') fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** A whole name comes before a front face that happens to share it. */
function aliasesOf(cards: readonly ImportedCard[], slugs: Index['slugs']): Index['aliases'] {
  const taken = new Set(slugs);
  const whole = cards.map(({ printed }, position) => [printed.name, position] as const);
  const fronts = cards.map(({ printed }, position) => [printed.faces[0]?.name ?? printed.name, position] as const);
  return [...whole, ...fronts].flatMap(([name, position]) => {
    const slug = slugOf(name);
    if (taken.has(slug)) return [];
    taken.add(slug);
    return [[slug, position] as const];
  });
}

export function writeStore(folder: string, cards: readonly ImportedCard[]): void {
  const tables = new Map<string, number>();
  const rows = cards.map((card): Row => {
    const table = JSON.stringify(card.legalities);
    if (!tables.has(table)) tables.set(table, tables.size);
    return { ...card, legalities: tables.get(table) ?? 0 };
  });
  const slugs = cards.map(({ verdict: { definition } }) => (definition ? slugOf(definition.name) : null));
  const legalities = [...tables.keys()].map((table) => JSON.parse(table));
  const index: Index = { slugs, aliases: aliasesOf(cards, slugs), legalities };
  const body = [index, ...rows].map((line) => `${JSON.stringify(line)}\n`).join('');
  const header: Header = { language: languageStamp(), checksum: checksumOf(body) };
  replaceFile(join(folder, STORE_FILE), `${IMPORT.make(header)}\n${body}`, 'flushed');
}

function filesOf(cards: readonly ImportedCard[]): Map<string, string> {
  const definitions = cards.flatMap(({ verdict }) => verdict.definition ?? []);
  return new Map(definitions.map((definition) => [fileNameOf(slugOf(definition.name)), cardFileText(definition)]));
}

/** Brings a folder's card files up to date. Returns those that it left, since someone else wrote or changed them. */
export function writeCardFiles(
  folder: string,
  before: readonly ImportedCard[],
  after: readonly ImportedCard[],
): string[] {
  const [written, wanted] = [filesOf(before), filesOf(after)];
  const kept: string[] = [];
  for (const name of new Set([...written.keys(), ...wanted.keys()])) {
    const file = join(folder, name);
    const [present, content] = [existsSync(file) ? readFileSync(file, 'utf8') : undefined, wanted.get(name)];
    if (present === content) continue;
    if (present !== undefined && present !== written.get(name)) kept.push(file);
    else if (content === undefined) rmSync(file);
    else replaceFile(file, content, 'cached');
  }
  return kept;
}

import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, type Problem, quote } from '../input/input-error.ts';
import type { CardDefinition } from '../language/card.ts';
import { CARD_LIMITS } from '../language/limits.ts';
import { examineCard } from '../language/validate.ts';
import { type Finding, type Violation, violationOf } from '../language/violation.ts';
import { type Position, parseJson } from './json-document.ts';
import { slugOf } from './names.ts';
import { openStore } from './store/store.ts';
import { accessing, readTextFile } from './text-file.ts';

interface FileViolation extends Violation, Position {
  readonly file: string;
}

interface CardFiles {
  /** Every file that was read. */
  readonly files: string[];
  readonly cards: CardDefinition[];
  readonly violations: FileViolation[];
}

// What sits beside cards without being one: editors' schemas, packages, and hidden or backup files.
const NOT_A_CARD = /^\.|^node_modules$|^__MACOSX$|\.schema\.json$/;

interface Search {
  readonly skipped: ReadonlySet<string>;
  readonly seen: Set<string>;
  readonly files: string[];
}

function collectFiles(path: string, isNamed: boolean, search: Search): void {
  const { skipped, seen, files } = search;
  if (skipped.has(path)) return;
  const isJson = /\.json$/i.test(path);
  const stats = accessing(path, () => statSync(path, { throwIfNoEntry: isNamed || isJson }));
  if (stats === undefined || !(isNamed || stats.isDirectory() || (isJson && stats.isFile()))) return;
  // A link may lead back up the tree, and two paths may overlap.
  const identity = stats.isFIFO() ? path : accessing(path, () => realpathSync.native(path));
  if (seen.has(identity)) return;
  seen.add(identity);
  if (!stats.isDirectory()) {
    files.push(path);
    return;
  }
  for (const name of accessing(path, () => readdirSync(path)).sort()) {
    if (!NOT_A_CARD.test(name)) collectFiles(join(path, name), false, search);
  }
}

function locate(file: string, finding: Finding, { line, column }: Position): FileViolation {
  const { violation, path, message, hint } = violationOf(finding);
  return { violation, file, path, message, hint, line, column };
}

/** Reads files, and the `.json` files under folders. A path that cannot be read is an `InputError`. */
export function readCardFiles(paths: readonly string[], skipped: ReadonlySet<string> = new Set()): CardFiles {
  const read: CardFiles = { files: [], cards: [], violations: [] };
  const search: Search = { skipped, seen: new Set(), files: read.files };
  for (const path of paths) collectFiles(path, true, search);
  const fileOf = new Map<string, string>();
  for (const file of read.files) {
    const document = parseJson(readTextFile(file, CARD_LIMITS.fileBytes));
    for (const mistake of document.mistakes) read.violations.push(locate(file, mistake, mistake));
    if (document.mistakes.length > 0) continue;
    const { definition, findings } = examineCard(document.data);
    if (definition !== null) {
      const earlier = fileOf.get(slugOf(definition.name));
      if (earlier === undefined) {
        fileOf.set(slugOf(definition.name), file);
        read.cards.push(definition);
      } else {
        const message = `${quote(definition.name)} is also defined in ${earlier}.`;
        findings.push({ violation: 'DuplicateCard', path: ['name'], message, hint: 'Remove or rename one of them.' });
      }
    }
    for (const finding of findings) read.violations.push(locate(file, finding, document.positionOf(finding.path)));
  }
  return read;
}

/** Everything that is wrong with these card files and folders. Finding no file at all is an `InputError`. */
export function validateFiles(paths: readonly string[]): FileViolation[] {
  const { files, violations } = readCardFiles(paths);
  // An import may have accepted no card.
  const stores = paths.flatMap((path) => openStore(path) ?? []);
  if (files.length + stores.length === 0)
    throw new InputError(paths.map((file) => ({ file, message: 'It holds no .json file.' })));
  return violations;
}

/** For `describeProblem` and `InputError`. */
export function problemOf({ file, line, column, violation, path, message, hint }: FileViolation): Problem {
  return { file, line, column, message: `${violation} at ${path}: ${message}`, hint };
}

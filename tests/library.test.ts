// The public API, as a program that has installed the packed package meets it. docs/library.md is what pins it.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { EVENT_KINDS } from '../src/language/event.ts';

const [PAGE, VIEWS] = ['docs/library.md', 'docs/views.md'].map((page) =>
  readFileSync(packagePath(page), 'utf8').replaceAll('\r\n', '\n'),
);
const EXAMPLES = [...PAGE.matchAll(/```ts\n(.*?)```/gs)].map(([, code], index) => ({ name: `example-${index}`, code }));
const project = mkdtempSync(join(tmpdir(), 'manafold-library-'));
const installed = join(project, 'node_modules/manafold');
let program: ts.Program;

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  // The variable keeps the build, which other tests are using, from being made again.
  const env = { ...process.env, MANAFOLD_INSTALLING: '1', MANAFOLD_HOME: project };
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 24 })).stdout;
}

/** The names in the first column of the tables with that heading. */
function documented(heading: string, column = 1, page = PAGE): string[] {
  const tables = page.match(/(?:^\|.*\n)+/gm)?.filter((table) => table.split('|')[1].trim() === heading) ?? [];
  const cells = tables.flatMap((table) =>
    table
      .split('\n')
      .slice(2)
      .map((row) => row.split('|')[column] ?? ''),
  );
  return cells.flatMap((cell) => [...cell.matchAll(/`(?:Game\.)?(\w+)[^`]*`/g)].map(([, name]) => name)).sort();
}

function exported() {
  const checker = program.getTypeChecker();
  const index = program.getSourceFiles().find(({ fileName }) => fileName.endsWith('manafold/dist/index.d.ts'));
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(index));
  return new Map(symbols.map((symbol) => [symbol.name, checker.getAliasedSymbol(symbol)]));
}

beforeAll(async () => {
  const tarball = await run(packagePath('.'), 'npm', 'pack', '--silent', '--pack-destination', project);
  mkdirSync(installed, { recursive: true });
  await run(project, 'tar', '-xzf', tarball.trim(), '-C', installed, '--strip-components=1');
  // Only what an install would bring, so that no development dependency is leaned on.
  for (const name of Object.keys(JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).dependencies)) {
    mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
    symlinkSync(packagePath(`node_modules/${name}`), join(project, 'node_modules', name), 'junction');
  }
  for (const { name, code } of EXAMPLES) writeFileSync(join(project, `${name}.mts`), code);
  const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] };
  program = ts.createProgram(
    EXAMPLES.map(({ name }) => join(project, `${name}.mts`)),
    { ...options, skipDefaultLibCheck: true },
  );
}, 120_000);

afterAll(() => rmSync(project, { recursive: true }));

test("the examples compile strictly, and so do the package's own declarations", () => {
  const host = { getCanonicalFileName: String, getCurrentDirectory: () => project, getNewLine: () => '\n' };
  expect(EXAMPLES).toHaveLength(3);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
});

test("a consumer does not need Node's types", () => {
  const own = program.getSourceFiles().filter(({ fileName }) => fileName.includes('manafold/dist/'));
  expect(own.length).toBeGreaterThan(0);
  expect(
    own.filter(({ text }) => /\bBuffer\b|\bNodeJS\.|['"]node:/.test(text)).map(({ fileName }) => fileName),
  ).toEqual([]);
});

test.each(EXAMPLES)('$name prints what its comments say', async ({ name, code }) => {
  program.emit(program.getSourceFile(join(project, `${name}.mts`)));
  const said = [...code.matchAll(/^\/\/ (.*\n)/gm)].map(([, line]) => line).join('');
  expect(await run(project, process.execPath, `${name}.mjs`)).toBe(said);
});

test('the exports are exactly those that are documented', async () => {
  const script = "console.log(JSON.stringify(Object.keys(await import('manafold'))))";
  const values = JSON.parse(await run(project, process.execPath, '--input-type=module', '-e', script));
  expect(values).toEqual(['Game', ...documented('Export')].sort());
  expect([...exported().keys()].sort()).toEqual([...values, ...documented('Of', 2)].sort());
});

test('a game and a catalog show only their documented members', () => {
  const checker = program.getTypeChecker();
  const namesIn = (type: ts.Type) =>
    type
      .getProperties()
      .map(({ name }) => name)
      .filter((name) => !/#|^prototype$/.test(name));
  const [game, catalog] = ['Game', 'Catalog'].map((name) => exported().get(name));
  const members = [checker.getDeclaredTypeOfSymbol(game), checker.getTypeOfSymbol(game)].flatMap(namesIn);
  expect(members.sort()).toEqual(documented('Of `Game`'));
  expect(namesIn(checker.getDeclaredTypeOfSymbol(catalog))).toEqual(['find', 'get', 'all']);
});

test('views, reasons and log entries have exactly the fields and words that are documented', () => {
  const checker = program.getTypeChecker();
  const typeOf = (name: string) => checker.getDeclaredTypeOfSymbol(exported().get(name));
  const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
  const wordsOf = (name: string, field: string) =>
    membersOf(typeOf(name))
      .flatMap((member) => member.getProperty(field) ?? [])
      .flatMap((symbol) => membersOf(checker.getTypeOfSymbol(symbol)).map(({ value }) => value))
      .sort();
  const tables = { View: 'a view', PlayerView: 'a player', ObjectView: 'an object', LogEntry: 'an entry' };
  for (const [name, noun] of Object.entries(tables))
    expect(
      typeOf(name)
        .getProperties()
        .map((field) => field.name)
        .sort(),
    ).toEqual(documented(`Of ${noun}`, 1, VIEWS));
  expect(wordsOf('Decision', 'reason')).toEqual(documented('Reason', 1, VIEWS));
  expect(wordsOf('LogEntry', 'manner')).toEqual(documented('Manner', 1, VIEWS));
  expect(wordsOf('LogEntry', 'kind')).toEqual([...EVENT_KINDS, ...documented('Kind', 1, VIEWS)].sort());
});

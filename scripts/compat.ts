// Regenerates docs/compatibility.md, or with --check only holds it against the code: npx tsx scripts/compat.ts
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { bundledBoundary, checkCompatibility, makeReport } from '../src/catalog/compatibility.ts';
import { packagePath } from '../src/catalog/package-files.ts';
import { InputError } from '../src/input/input-error.ts';

const REPORT = packagePath('docs/compatibility.md');

function run(args: readonly string[]): void {
  if (args.some((arg) => arg !== '--check')) throw new InputError('Usage: npx tsx scripts/compat.ts [--check]');
  const boundary = bundledBoundary();
  if (args.length === 0) writeFileSync(REPORT, makeReport(boundary));
  const problems = checkCompatibility(boundary, existsSync(REPORT) ? readFileSync(REPORT, 'utf8') : null);
  if (problems.length > 0) throw new InputError(problems.map((message) => ({ message })));
}

try {
  run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

// The working tree is copied first, so that these neither touch its dist/ nor depend on what is committed.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';

const SOURCES = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  '.gitignore',
  'scripts',
  'src',
  'cards',
  'decks',
];
const SLOW_NETWORK_MS = 600_000;
const env = { ...process.env, npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };
const root = mkdtempSync(join(tmpdir(), 'manafold-package-'));

afterAll(() => rmSync(root, { recursive: true }), SLOW_NETWORK_MS);

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env: { ...env, MANAFOLD_HOME: root } })).stdout;
}

function freshClone(name: string): string {
  for (const source of SOURCES) cpSync(packagePath(source), join(root, name, source), { recursive: true });
  return join(root, name);
}

async function installAndUse(name: string, spec: string): Promise<void> {
  const project = join(root, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await run(project, 'npm', 'install', spec);
  const bin = join(project, 'node_modules/.bin/manafold');
  const report = await run(project, bin, 'sim', 'skyward', 'stampede', '--games', '2', '--threads', '2', '--json');
  expect(JSON.parse(report)).toMatchObject({ games: 2, errors: 0 });
  const script = "console.log(Object.keys(await import('manafold')).join())";
  expect(await run(project, process.execPath, '--input-type=module', '-e', script)).toMatch(
    /Game.*loadCatalog.*simulate/,
  );
}

test.concurrent('packed from a fresh clone and installed elsewhere, it runs a simulation', {
  timeout: SLOW_NETWORK_MS,
}, async () => {
  const clone = freshClone('packed');
  await run(clone, 'npm', 'pack');
  const [tarball] = readdirSync(clone).filter((file) => file.endsWith('.tgz'));
  await installAndUse('from-tarball', join(clone, tarball));
});

test.concurrent('installed from a git URL, it runs a simulation', { timeout: SLOW_NETWORK_MS }, async () => {
  const clone = freshClone('repository');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  await run(clone, 'git', 'init', '--quiet');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', ...author, 'commit', '--quiet', '--message', 'Copy the working tree');
  await installAndUse('from-git', `git+${pathToFileURL(clone)}`);
});

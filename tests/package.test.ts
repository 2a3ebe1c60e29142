// The working tree is copied first, so that these neither touch its dist/ nor depend on what is committed.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, type TestContext, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { serveProcess } from './support/serve-process.ts';

const SOURCES = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'vite.config.ts',
  '.gitignore',
  'scripts',
  'src',
  'cards',
  'decks',
  'formats',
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

async function expectClientFrom(bin: string, db: string, { onTestFinished }: TestContext): Promise<void> {
  const { url } = await serveProcess(bin, db, 0, onTestFinished);
  const [, path] = (await (await fetch(url)).text()).match(/<script[^>]* src="([^"]+)"/) ?? [];
  const script = await fetch(new URL(path, url));
  expect(script.headers.get('content-type')).toMatch('javascript');
  expect(await script.text()).toMatch('Play a bot');
}

async function installAndUse(name: string, spec: string, context: TestContext): Promise<void> {
  const project = join(root, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await run(project, 'npm', 'install', '--engine-strict', spec);
  const bin = join(project, 'node_modules/.bin/manafold');
  const report = await run(project, bin, 'sim', 'skyward', 'stampede', '--games', '2', '--threads', '2', '--json');
  expect(JSON.parse(report)).toMatchObject({ games: 2, errors: 0 });
  const script = "console.log(Object.keys(await import('manafold')).join())";
  expect(await run(project, process.execPath, '--input-type=module', '-e', script)).toMatch(
    /Game.*loadCatalog.*simulate/,
  );
  await expectClientFrom(bin, join(project, 'games.db'), context);
}

test.concurrent('packed from a fresh clone and installed elsewhere, it runs a simulation and serves the client', {
  timeout: SLOW_NETWORK_MS,
}, async (context) => {
  const clone = freshClone('packed');
  await run(clone, 'npm', 'pack');
  const [tarball] = readdirSync(clone).filter((file) => file.endsWith('.tgz'));
  await installAndUse('from-tarball', join(clone, tarball), context);
});

test.concurrent('installed from a git URL, it runs a simulation and serves the client', {
  timeout: SLOW_NETWORK_MS,
}, async (context) => {
  const clone = freshClone('repository');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  await run(clone, 'git', 'init', '--quiet');
  await run(clone, 'git', 'add', '.');
  await run(clone, 'git', ...author, 'commit', '--quiet', '--message', 'Copy the working tree');
  await installAndUse('from-git', `git+${pathToFileURL(clone)}`, context);
});

// Installs what is missing and builds what is stale. It runs on a fresh clone, so it may use only Node itself.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FINGERPRINT = 'dist/.fingerprint';
const BUILD_SETTINGS = [
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'vite.config.ts',
  'scripts/prepare.mjs',
];

function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Output goes to stderr, since stdout belongs to the command that follows. */
function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) fail(`Failed: ${[command, ...args].join(' ')}${error ? ` (${error.message})` : ''}`);
}

function checkNode({ engines }) {
  const least = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(least, 'en', { numeric: true }) < 0)
    fail(`Manafold needs Node ${least} or later, and this is ${process.versions.node}.`);
}

function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([path, { version, optional, devOptional }]) => {
    const manifest = join(path, 'package.json');
    return path === '' || optional || devOptional || (existsSync(manifest) && readJson(manifest).version === version);
  });
}

function install() {
  console.error('Installing dependencies...');
  const verb = existsSync('node_modules') ? ['install', '--no-save'] : ['ci'];
  // An enclosing npm command hands its own settings down, and some would send this install elsewhere.
  const settings = ['--include=dev', '--global=false', '--location=project', '--dry-run=false', '--prefix=.'];
  const options = { shell: process.platform === 'win32', env: { ...process.env, MANAFOLD_INSTALLING: '1' } };
  run('npm', [...verb, ...settings, '--no-audit', '--no-fund', '--loglevel=error'], options);
}

function fingerprint() {
  const sources = readdirSync('src', { recursive: true })
    .map((name) => join('src', name))
    .filter((file) => !file.endsWith('.test.ts') && statSync(file).isFile());
  const hash = createHash('sha256');
  for (const file of [...BUILD_SETTINGS, ...sources.sort()]) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

function build({ bin }, isForced) {
  const current = fingerprint();
  const isBuilt = existsSync(bin.manafold) && existsSync(FINGERPRINT) && readFileSync(FINGERPRINT, 'utf8') === current;
  if (isBuilt && !isForced) return;
  console.error('Building...');
  rmSync('dist', { recursive: true, force: true });
  // Checking types is most of the compiler's time, and is the job of `make verify`.
  run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck']);
  // Under any other NODE_ENV, such as a test runner's, the client would get React's development build.
  run(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  chmodSync(bin.manafold, 0o755);
  writeFileSync(FINGERPRINT, current);
}

// The install below runs this script again, as npm's `prepare`.
if (process.env.MANAFOLD_INSTALLING === undefined) {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  const manifest = readJson('package.json');
  checkNode(manifest);
  if (!isInstalled()) install();
  if (!process.argv.includes('--install-only')) build(manifest, process.argv.includes('--rebuild'));
}

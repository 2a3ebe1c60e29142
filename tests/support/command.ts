// The built `manafold` command, with a data folder of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../../src/catalog/package-files.ts';
import { scratchFolder } from '../scratch-folder.ts';

export const MAIN = packagePath('dist/cli/main.js');

export function environment(settings = {}): NodeJS.ProcessEnv {
  return { ...process.env, MANAFOLD_HOME: scratchFolder({}), NO_COLOR: undefined, FORCE_COLOR: undefined, ...settings };
}

/** Whatever it is given, it prints no stack. */
export function manafold(args: string[], { input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    encoding: 'utf8',
    env: environment(env),
    maxBuffer: 2 ** 26,
  });
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
  return { status, stdout, stderr };
}

export function json(args: string[], options = {}) {
  const { status, stdout } = manafold([...args, '--json'], options);
  return { status, ...JSON.parse(stdout) };
}

/** The report of a command that goes on after it, until the test ends. */
export async function started(args: string[]) {
  const child = spawn(process.execPath, [MAIN, ...args, '--json'], { env: environment() });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  let printed = '';
  for await (const chunk of child.stdout) {
    printed += chunk;
    if (printed.endsWith('\n}\n')) break;
  }
  return JSON.parse(printed);
}

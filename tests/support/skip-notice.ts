// Vitest's global set-up. What it returns runs last, where a notice is not lost among the results.
import { spawnSync } from 'node:child_process';
import { findChromium, NO_CHROMIUM } from '../../scripts/chromium.mjs';
import { findPostgres, NO_POSTGRES } from './postgres-cluster.ts';

export const skipsPostgres = findPostgres() === null && process.env.MANAFOLD_NO_SKIP !== '1';
export const skipsBrowser = findChromium() === null && process.env.MANAFOLD_NO_SKIP !== '1';
export const skipsPython = process.env.MANAFOLD_NO_SKIP !== '1' && spawnSync('python3', ['--version']).status !== 0;

export default function setup() {
  return () => {
    if (skipsBrowser) console.error(`The browser tests were SKIPPED. ${NO_CHROMIUM}\n`);
    if (skipsPostgres) console.error(`The tests on PostgreSQL were SKIPPED. ${NO_POSTGRES}\n`);
    if (skipsPython) console.error('The test of the Python example was SKIPPED: there is no python3 on PATH.\n');
  };
}

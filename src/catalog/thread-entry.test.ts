import { Piscina } from 'piscina';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFile } from '../../tests/scratch-folder.ts';
import { threadEntry } from './thread-entry.ts';

const TELLER = `
  import { createRequire } from 'node:module';
  export default () => import.meta.filename in createRequire(import.meta.url).cache ? 'required' : 'imported';`;

test("a thread's module is imported, which is safe to interrupt", async () => {
  const pool = new Piscina({ ...threadEntry(scratchFile('teller.mjs', TELLER)), minThreads: 1, maxThreads: 1 });
  onTestFinished(() => pool.destroy());
  expect(await pool.run(null)).toBe('imported');
});

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { heapFlagsFor } from './tune-runtime.ts';

const MODULE = JSON.stringify(new URL('../../dist/cli/tune-runtime.js', import.meta.url).href);

test('this V8 knows every flag that it is given', () => {
  const known = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' }).match(/^ {2}--[\w-]+/gm);
  const names = heapFlagsFor(process.versions.v8).map((flag) => flag.replace(/no-|=.*/g, ''));
  expect(known.map((line) => line.trim())).toEqual(expect.arrayContaining(names));
});

test('a tuned process lives through full collections', () => {
  const script = `import(${MODULE}).then(async ({ tuneRuntime }) => {
    tuneRuntime();
    const kept = [];
    for (let made = 0; made < 6e6; made++) {
      kept[made % 6e5] = { made: [made] };
      if (made % 5e4 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  })`;
  const trace = execFileSync(process.execPath, ['--trace-gc', '-e', script], { encoding: 'utf8' });
  expect(trace).toMatch(/Mark-Compact.*steps since start of marking/);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { environment, MAIN } from '../support/command.ts';

/** Loaded before the server. When told to, it sends SQLite's thread what is no list of calls, and the thread throws. */
const MISHAP = `process.on('worker', (worker) =>
  worker.once('message', ({ value }) => {
    if (value?.includes?.('appendAll')) process.once('message', () => worker.postMessage(null));
  }),
);`;

test('a server whose SQLite thread dies ends with a failure, and says why', async () => {
  const preload = pathToFileURL(join(scratchFolder({ 'mishap.mjs': MISHAP }), 'mishap.mjs')).href;
  const child = spawn(process.execPath, ['--import', preload, MAIN, 'serve', '--port', '0', '--log-level', 'warn'], {
    env: environment(),
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const [exited, logged] = [once(child, 'exit'), text(child.stderr)];
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  expect(String(await Promise.race([once(child.stdout, 'data'), logged]))).toMatch('http://127.0.0.1');
  child.send('now');
  expect(await exited).toEqual([1, null]);
  expect(await logged).toMatch(/not iterable.*sqlite-worker/s);
});

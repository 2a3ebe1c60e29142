// `manafold serve` as a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { onTestFinished } from 'vitest';

/** `main` is the command's script. It is killed when the test ends, if not before. */
export async function serveProcess(main: string, db: string, port = 0, finished = onTestFinished) {
  const child = spawn(
    process.execPath,
    [main, 'serve', '--db', db, '--port', `${port}`, '--bot-delay', '0', '--log-level', 'warn'],
    {
      env: { ...process.env, MANAFOLD_HOME: dirname(db), NO_COLOR: '1' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  finished(kill);
  const url = await new Promise<string>((resolve, reject) => {
    let printed = '';
    child.stdout.on('data', (chunk) => {
      printed += chunk;
      const [, address] = printed.match(/(http:\S+)\s/) ?? [];
      if (address !== undefined) resolve(address);
    });
    exited.then(() => reject(new Error(`The server ended after printing: ${printed}`)), reject);
  });
  return { url, port: Number(new URL(url).port), kill };
}

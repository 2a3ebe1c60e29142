// `manafold serve`, with its usual limits and pauses.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const COLLECT = new URL('./collect.mjs', import.meta.url).href;

async function firstJson(stream) {
  let text = '';
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (/}\n$/.test(text)) break;
  }
  if (!text.includes('"url"')) throw new Error(`The server did not start. ${text}`);
  return JSON.parse(text);
}

/** The generator is its proxy, so that each person is a client with a client's limits. */
export async function startNode(db, profileFolder) {
  const home = mkdtempSync(join(tmpdir(), 'manafold-home-'));
  const flags = ['--db', db, '--port', '0', '--metrics-port', '0', '--trust-proxy', '127.0.0.1', '--log-level', 'warn'];
  const profiling = profileFolder ? ['--cpu-prof', '--cpu-prof-dir', profileFolder] : [];
  const child = spawn(process.execPath, [...profiling, '--import', COLLECT, MAIN, 'serve', '--json', ...flags], {
    env: { ...process.env, MANAFOLD_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit').then(() => rmSync(home, { recursive: true, force: true }));
  const { url, metricsPort } = await firstJson(child.stdout);
  return {
    url: url.replace('localhost', '127.0.0.1'),
    pid: child.pid,
    async metric(series) {
      const lines = (await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()).split('\n');
      const line = lines.find((each) => each.startsWith(`${series} `));
      if (line === undefined) throw new Error(`The server has no metric ${series}.`);
      return Number(line.slice(series.length));
    },
    collect: () => child.kill('SIGUSR2'),
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}

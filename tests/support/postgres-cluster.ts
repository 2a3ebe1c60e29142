// A throwaway PostgreSQL on loopback, from the installed binaries.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';
const SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' } as const;
export const NO_POSTGRES = "Install PostgreSQL (Debian's `postgresql`), or put its initdb on PATH.";

/** The folder of its programs. */
export function findPostgres(): string | null {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((each) => join(DEBIAN, each, 'bin'))];
  const initdb = folders.map((folder) => join(folder, 'initdb')).find(existsSync);
  return initdb === undefined ? null : dirname(realpathSync(initdb));
}

/** It refuses to run as root. */
function runner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs one statement on a connection of its own. */
export async function query(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A new, empty database in the cluster of that URL. */
export async function createDatabase(cluster: string): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await query(cluster, `create database ${name}`);
  return new URL(`/${name}`, cluster).href;
}

/** The caller must `remove` it. `settings` are as in postgresql.conf. */
export async function startPostgres(settings: Record<string, string> = {}) {
  const bin = findPostgres();
  if (bin === null) throw new Error(NO_POSTGRES);
  const [folder, user, port] = [mkdtempSync(join(tmpdir(), 'manafold-pg-')), runner(), await freePort()];
  const [data, passwordFile, password] = [
    join(folder, 'data'),
    join(folder, 'password'),
    randomBytes(12).toString('hex'),
  ];
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(passwordFile, password);
  const initdb = ['-D', data, '-U', 'manafold', '--pwfile', passwordFile, '-A', 'password', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)(join(bin, 'initdb'), initdb, options);
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', max_connections: 300, ...settings };
  const flags = ['-D', data, ...Object.entries(all).map(([name, value]) => `--${name}=${value}`)];
  let stop = async (_: keyof typeof SIGNALS) => {};

  async function start(): Promise<void> {
    const child = spawn(join(bin ?? '', 'postgres'), flags, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    const exited = once(child, 'exit');
    const abandon = () => child.kill(SIGNALS.immediate);
    process.once('exit', abandon);
    stop = async (mode) => {
      process.off('exit', abandon);
      child.kill(SIGNALS[mode]);
      await exited;
    };
    await new Promise<void>((resolve, reject) => {
      let log = '';
      child.stderr.on('data', (chunk) => {
        log = (log + chunk).slice(-10_000);
        if (/ready to accept (read-only )?connections/.test(log)) resolve();
      });
      exited.then(() => reject(new Error(`PostgreSQL did not start: ${log}`)), reject);
    });
  }

  await start();
  return {
    url: `postgres://manafold:${password}@127.0.0.1:${port}/postgres`,
    bin,
    /** Again, on the same port and data. */
    start,
    /** `immediate` is a crash. */
    stop: (mode: keyof typeof SIGNALS = 'fast') => stop(mode),
    async remove() {
      await stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

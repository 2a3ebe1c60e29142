import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../src/catalog/package-files.ts';
import { makeSetFile } from '../src/sets/set.ts';
import { scratchFolder } from './scratch-folder.ts';
import { environment, MAIN } from './support/command.ts';
import { beast, setOf } from './support/custom-sets.ts';
import { LONG, labServer, SMALL, start } from './support/lab-client.ts';
import { freshPostgres, query, skipsPostgres, startPostgres } from './support/postgres.ts';
import { getJson } from './support/test-server.ts';

const LAB = ['lab', 'skyward', '--against', 'muster', '--bot', 'random', '--json'];
const SLOWLY = { timeout: 60_000, interval: 20 };

function manafold(args: string[], db = '', main = MAIN) {
  const env = environment({ MANAFOLD_DB: db });
  const child = spawn(process.execPath, [main, ...args], { env });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (chunk) => (printed[stream] += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, ...printed }));
  onTestFinished(() => void child.kill('SIGKILL'));
  const says = (stream: string, text: string) => expect.poll(() => printed[stream], SLOWLY).toContain(text);
  return { child, ended, says, printed };
}

async function worker(db: string, processes = 1, main = MAIN) {
  const running = manafold(['worker', '--processes', `${processes}`], db, main);
  await running.says('stdout', 'The worker is ready');
  return running;
}

/** The same code, installed as another version. */
function otherVersion(): string {
  const manifest = { ...JSON.parse(readFileSync(packagePath('package.json'), 'utf8')), version: '99.0.0' };
  const folder = scratchFolder({ 'package.json': JSON.stringify(manifest) });
  cpSync(packagePath('dist'), join(folder, 'dist'), { recursive: true, filter: (path) => !/\.(ts|map)$/.test(path) });
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
  return join(folder, 'dist/cli/main.js');
}

async function count(db: string, rows: string): Promise<number> {
  return Number((await query(db, `select count(*) from ${rows}`))[0].count);
}

const TAKEN = "pgboss.job where state = 'active'";

describe.skipIf(skipsPostgres)('manafold worker', { timeout: 180_000 }, () => {
  test('gives a command what it would have printed by itself, and leaves nothing behind', async () => {
    const db = await freshPostgres();
    const running = await worker(db, 2);
    const set = makeSetFile(setOf(beast('Boar', 9, '{G}'), beast('Lion', 8, '{W}')));
    for (const command of [
      [...LAB, '--games', '7'],
      ['set', 'balance', join(scratchFolder({ 'set.json': set }), 'set.json'), '--drafts', '1', '--json'],
    ]) {
      const local = await manafold([...command, '--threads', '1']).ended;
      expect(local.status).toBe(0);
      expect(await manafold([...command, '--db'], db).ended).toMatchObject({ status: 0, stdout: local.stdout });
    }
    for (const table of ['lab_jobs', 'lab_plans', 'lab_yields', 'pgboss.job']) expect(await count(db, table)).toBe(0);
    running.child.kill('SIGTERM');
    const { status, stdout, stderr } = await running.ended;
    const log = stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([status, log.map(({ level, msg }) => `${level} ${msg}`)]).toEqual([
      0,
      ['info Started', 'info Stopping', 'info Stopped'],
    ]);
    expect(stdout + stderr).not.toContain(new URL(db).password);
  });

  test('of another version takes nothing, and both it and the command say so', async () => {
    const db = await freshPostgres();
    const stranger = await worker(db, 1, otherVersion());
    const command = manafold([...LAB, '--db', db]);
    await command.says('stderr', 'No worker of Manafold');
    await stranger.says('stderr', '"version":"99.0.0","otherVersion":');
    command.child.kill('SIGINT');
    expect(JSON.parse((await command.ended).stdout)).toMatchObject({ played: 0 });
    expect(await count(db, 'pgboss.job')).toBe(0);
  });

  test('can be killed, and its database crash, without a change in the result', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const db = postgres.url;
    const { url } = await labServer({ db, playsLab: false, limits: { leaseMs: 2000, beatMs: 200 }, report() {} });
    const doomed = await worker(db);
    const job = await start(url, { ...SMALL, games: 12 });
    await expect.poll(() => count(db, TAKEN), SLOWLY).toBe(1);
    doomed.child.kill('SIGKILL');
    await doomed.ended;
    expect((await job.read()).status).toBe('running');

    const heir = await worker(db);
    await postgres.stop('immediate');
    await heir.says('stderr', '"level":"error"');
    await postgres.start();
    await expect.poll(async () => (await getJson(job.path)).status, { ...SLOWLY, interval: 200 }).toBe('done');
    const local = await manafold([...LAB, '--games', '12', '--threads', '1']).ended;
    expect(await getJson(`${job.path}/files/report.json`)).toEqual(JSON.parse(local.stdout));

    await start(url, LONG);
    await expect.poll(() => count(db, TAKEN), SLOWLY).toBe(1);
    heir.child.kill('SIGTERM');
    const { status, stderr } = await heir.ended;
    expect([status, await count(db, TAKEN)]).toEqual([0, 0]);
    expect(stderr).not.toContain(new URL(db).password);
  });

  test('answers probes and Prometheus, and is unready without its database', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const running = manafold(['worker', '--processes', '1', '--metrics-port', '0', '--json'], postgres.url);
    await running.says('stdout', '}');
    const { metricsPort } = JSON.parse(running.printed.stdout);
    const get = async (path: string) => (await fetch(`http://127.0.0.1:${metricsPort}${path}`)).text();
    expect(await get('/readyz')).toBe('{"ok":true}');
    await expect.poll(() => get('/metrics'), SLOWLY).toMatch(/store_duration_seconds_count.*openLabJobs.*ready 1/s);
    const rival = await manafold(['worker', '--metrics-port', `${metricsPort}`], postgres.url).ended;
    expect([rival.status, rival.stderr]).toEqual([2, expect.stringContaining('--metrics-port')]);

    await postgres.stop('immediate');
    await expect.poll(() => get('/readyz'), SLOWLY).toBe('{"ok":false,"reason":"database"}');
    expect(await get('/healthz')).toBe('{"ok":true}');
    expect(await get('/metrics')).toMatch(/manafold_faults_total [1-9].*manafold_ready 0/s);
    await postgres.start();
    await expect.poll(() => get('/readyz'), SLOWLY).toBe('{"ok":true}');
  });

  test('names what is wrong with its database, and never the password', async () => {
    const wrong = Object.assign(new URL(await freshPostgres()), { password: 'hunter2' }).href;
    for (const [args, reason] of [
      [['worker'], 'No database is named.'],
      [['worker', '--db', 'manafold.db'], 'Workers need a PostgreSQL database.'],
      [['worker', '--db', wrong], 'password authentication failed'],
    ]) {
      const { status, stderr } = await manafold(args).ended;
      expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
      expect(stderr).not.toContain('hunter2');
    }
  });
});

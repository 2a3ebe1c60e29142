// `manafold serve` as a real process, from dist.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/catalog/package-files.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFile, scratchFolder } from '../scratch-folder.ts';
import { Client, eager } from '../support/protocol-client.ts';
import { BOT, duel, host, newTable, testServer } from '../support/test-server.ts';

const BIN = packagePath('dist/cli/main.js');

interface Served {
  readonly url: string;
  stop(signal: NodeJS.Signals): Promise<unknown[]>;
}

async function serve(home: string, flags = ['--port', '0']): Promise<Served> {
  const env = { ...process.env, MANAFOLD_HOME: home, FORCE_COLOR: '' };
  const child = spawn(process.execPath, [BIN, 'serve', '--bot-delay', '0', '--log-level', 'warn', ...flags], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop: Served['stop'] = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  const [said] = await Promise.race([once(child.stdout, 'data'), exited]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(said)) ?? [];
  if (url === undefined) throw new Error(`The server gave no address: ${said}`);
  return { url, stop };
}

function refusal(...flags: string[]): string {
  const env = { ...process.env, MANAFOLD_HOME: scratchFolder({}) };
  const { status, stderr } = spawnSync(process.execPath, [BIN, 'serve', ...flags], {
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(status).toBe(2);
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr;
}

describe('after kill -9', () => {
  test('a game resumes at its last acknowledged move, which is not made twice', async () => {
    const home = scratchFolder({});
    const first = await serve(home);
    const seats = await duel(first.url);
    await seats[0].client.must({ type: 'chat', text: 'Good luck' });
    const mover = await Promise.any(
      seats.map((seat) => seat.client.play(eager, ({ view }) => view.turn > 8).then(() => seat)),
    );
    // Then nothing moves by itself.
    const pacing = { stops: { mine: [], theirs: [] }, fullControl: true };
    for (const { client } of seats) await client.must({ type: 'pacing', pacing });
    const { seq, decision } = mover.client.game;
    const last = { type: 'answer', id: 'last', seq, answer: decision?.suggested ?? { kind: 'pass' } } as const;
    await mover.client.must(last);
    await first.stop('SIGKILL');

    const { url } = await serve(home);
    const again = await Client.enter(url, mover.table, mover.token);
    expect(again.game).toEqual(mover.client.game);
    expect([again.log, again.chat, again.state.you]).toEqual([
      mover.client.log,
      mover.client.chat,
      mover.client.state.you,
    ]);
    await again.must(last);
    expect(again.game.seq).toBe(seq + 1);
  });

  test('in the middle of play, again and again, nothing that was shown is lost and the game ends', async () => {
    const home = scratchFolder({});
    let server = await serve(home);
    const seat = await host(server.url, newTable([BOT]));
    let { client } = seat;
    for (let kills = 0; kills < 3; kills++) {
      const { seq } = client.game;
      const playing = client.play().catch(() => {});
      await client.until(({ game }) => game !== null && (game.seq > seq + 8 || game.view.result));
      await server.stop('SIGKILL');
      await Promise.all([playing, client.closed]);
      server = await serve(home);
      const again = await Client.enter(server.url, seat.table, seat.token);
      expect(again.game.seq).toBeGreaterThanOrEqual(client.game.seq);
      expect(again.log.slice(0, client.log.length)).toEqual(client.log);
      client = again;
    }
    await client.play();
    expect(client.game.view.result?.kind).toBe('win');
  });
});

describe('serve', () => {
  test.each(['SIGINT', 'SIGTERM'] as const)(
    'stops cleanly on %s, and tells its clients to come back',
    async (signal) => {
      const { url, stop } = await serve(scratchFolder({}));
      const { client } = await host(url, newTable([BOT]));
      expect(await stop(signal)).toEqual([0, null]);
      expect(await client.closed).toBe(1012);
    },
  );

  test('takes the next free port when none is asked for', async () => {
    const [first, second] = [await testServer({ port: undefined }), await testServer({ port: undefined })];
    expect(first.port).toBeGreaterThanOrEqual(4747);
    expect(second.port).toBeGreaterThan(first.port);
  });

  test('says plainly that a port is taken, a URL is unfit or a database cannot be used', async () => {
    const { port } = await testServer();
    const notes = scratchFile('notes.txt', 'This is not a database. '.repeat(100));
    expect(refusal('--port', `${port}`)).toContain(`Port ${port} is taken`);
    expect(refusal('--port', '0', '--public-url', 'example.org')).toContain('cannot be the public URL');
    for (const db of [notes, join(notes, 'games.db')])
      expect(refusal('--port', '0', '--db', db)).toContain('cannot be opened');
  });

  test('refuses a database from a newer version, and leaves it untouched', async () => {
    const db = join(scratchFolder({}), 'games.db');
    await (await openSqlite(db)).close();
    const database = new Database(db);
    database.exec("insert into kysely_migration values ('999-future', ''); pragma wal_checkpoint(truncate)");
    database.close();
    const before = readFileSync(db);
    expect(refusal('--port', '0', '--db', db)).toContain('newer Manafold');
    expect(readFileSync(db).equals(before)).toBe(true);
  });
});

test('the example client of docs/protocol.md plays a game to its end', async () => {
  const [, example = ''] = /```js\r?\n([\s\S]*?)```/.exec(readFileSync(packagePath('docs/protocol.md'), 'utf8')) ?? [];
  const { url } = await testServer();
  const env = { ...process.env, MANAFOLD_URL: url };
  const child = spawn(process.execPath, ['--input-type=module', '--eval', example], {
    cwd: packagePath(''),
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill());
  expect(await text(child.stdout)).toMatch(/wins? the game\.\n$/);
});

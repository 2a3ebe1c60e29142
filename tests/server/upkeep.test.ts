// Backing up, restoring and pruning the database of a running server.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { backup } from '../../src/cli/backup.ts';
import { pruneDatabase } from '../../src/cli/prune.ts';
import { openLog } from '../../src/server/running/log.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { dump } from '../stored/rows.ts';
import { environment, MAIN } from '../support/command.ts';
import { beast, setOf } from '../support/custom-sets.ts';
import { DATABASES, freshPostgres, skipsPostgres } from '../support/postgres.ts';
import { findPostgres } from '../support/postgres-cluster.ts';
import { Client, eager } from '../support/protocol-client.ts';
import { Owner } from '../support/set-client.ts';
import { passDays, runSql, testStore } from '../support/stores.ts';
import { BOT, host, newTable, testServer } from '../support/test-server.ts';

const run = promisify(execFile);

async function manafold(db: string, ...words: string[]) {
  const env = environment({ MANAFOLD_DB: db });
  return JSON.parse((await run(process.execPath, [MAIN, ...words, '--json'], { env })).stdout);
}

/** `copy` gives the restored database. The server goes on storing changes all the while. */
async function expectRestorable(db: string, copy: () => Promise<string>): Promise<void> {
  const live = await testServer({ db, limits: { chatBurst: 1e6 } });
  const { client, table, token } = await host(live.url, newTable([BOT]));
  await client.play(eager, ({ view }) => view.turn >= 3);
  const { view, decision } = client.game;
  let [said, isCopied] = [0, false];
  const copying = copy().finally(() => (isCopied = true));
  while (!isCopied) {
    await client.must({ type: 'chat', text: `Line ${++said}` });
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await client.must({ type: 'concede', game: 1 });

  const restored = await copying;
  const { tables, changes } = (await dump(restored)).tables;
  expect(changes).toHaveLength(tables[0].seq);
  const { url } = await testServer({ db: restored });
  const again = await Client.enter(url, table, token);
  expect([again.game.view, again.game.decision]).toEqual([view, decision]);
  await again.play(eager);
  expect((await fetch(`${url}/api/replays/${again.state.table.replay}`)).status).toBe(200);
}

describe('a backup', () => {
  test('of SQLite is one private file, on which an unfinished game goes on', async () => {
    const [db, folder] = [joinPath(scratchFolder({}), 'manafold.db'), scratchFolder({})];
    const file = joinPath(folder, "it's a copy.db");
    await expectRestorable(db, async () => {
      expect(await manafold(db, 'backup', file)).toEqual({ version: 1, db, file, bytes: statSync(file).size });
      expect([readdirSync(folder), statSync(file).mode & 0o077]).toEqual([["it's a copy.db"], 0]);
      return file;
    });
  });

  test.skipIf(skipsPostgres)('of PostgreSQL, by pg_dump, restores an unfinished game too', async () => {
    const [db, restored, file] = [await freshPostgres(), await freshPostgres(), joinPath(scratchFolder({}), 'dump')];
    const tool = (name: string, ...words: string[]) => run(joinPath(findPostgres(), name), words);
    await expectRestorable(db, async () => {
      await tool('pg_dump', '--format=custom', `--file=${file}`, db);
      await tool('pg_restore', '--no-owner', '--single-transaction', `--dbname=${restored}`, file);
      return restored;
    });
  });

  test('that cannot be made says why, and changes no file', async () => {
    const files = {
      'old.db': 'Precious',
      'gone.db-wal': 'Left over',
      'notes.txt': 'No database. '.repeat(99),
      empty: '',
    };
    const folder = scratchFolder(files);
    const at = (name: string) => joinPath(folder, name);
    await testStore(at('live.db'));
    const before = readdirSync(folder);
    for (const [db, file, why] of [
      [at('live.db'), 'old.db', 'exists already'],
      [at('live.db'), 'live.db', 'exists already'],
      [at('live.db'), 'gone.db', 'gone.db-wal'],
      [at('live.db'), 'live.db-journal', "SQLite's own"],
      [at('live.db'), 'nowhere/new.db', 'no such file or directory'],
      [at('missing.db'), 'new.db', 'no such database'],
      [at('notes.txt'), 'new.db', 'not a database'],
      [at('empty'), 'new.db', 'never run'],
      ['postgres://ada:secret@127.0.0.1:1/games', 'new.db', /^(?!.*secret).*pg_dump/s],
    ])
      await expect(backup(at(file), { db })).rejects.toThrow(why);
    expect(readdirSync(folder)).toEqual(before);
    for (const [name, text] of Object.entries(files)) expect(readFileSync(at(name), 'utf8')).toBe(text);
  });
});

describe.each(DATABASES)('pruning $name', ({ fresh }) => {
  test('leaves no trace of an old table, and a kept one goes on with the cards of a deleted set', async () => {
    const db = await fresh();
    const store = await testStore(db);
    const first = await testServer({ db });
    const owner = await Owner.of(first.url, setOf(beast('Gone Beast')));
    const table = newTable([BOT], { set: owner.id }, { list: '30 Gone Beast\n30 Forest' });
    const [old, kept] = [await host(first.url, table), await host(first.url, table)];
    await old.client.must({ type: 'concede', game: 1 });
    const { replay } = old.client.state.table;
    await kept.client.decision();
    await owner.delete();
    await first.close();
    await passDays(db, 100);
    expect(await store.holderOf(old.table)).not.toBeNull();

    const lines = [];
    const log = openLog('info', { write: (line) => lines.push(JSON.parse(line)) });
    const { url } = await testServer({ db, log, retention: { finishedDays: 90 }, limits: { leaseMs: 3_600_000 } });
    await expect
      .poll(() => lines.find(({ msg }) => msg === 'Pruned'), { timeout: 30_000 })
      .toMatchObject({ tables: { finished: 1, abandoned: 0 }, editions: 0 });
    expect(JSON.stringify(await dump(db))).not.toContain(old.table);
    await expect(Client.enter(url, old.table, old.token)).rejects.toThrow('not_found');
    expect((await fetch(`${url}/api/replays/${replay}`)).status).toBe(404);
    const again = await Client.enter(url, kept.table, kept.token);
    await again.play(eager, ({ view }) => view.turn >= 2);
    await again.close();
    await expect.poll(() => store.attendance([kept.table], ''), { timeout: 30_000 }).toEqual([]);

    await passDays(db, 31);
    const flags = ['--keep-abandoned', '30d'];
    const counts = { tables: { finished: 0, abandoned: 1 }, editions: 1 };
    expect(await manafold(db, 'prune', ...flags, '--dry-run')).toMatchObject({ dryRun: true, ...counts });
    expect((await pruneDatabase({ db, keepAbandoned: 30 })).json).toMatchObject({ dryRun: false, ...counts });
    await expect(Client.enter(url, kept.table, kept.token)).rejects.toThrow('not_found');
    expect(lines.map(({ msg }) => msg)).toEqual(['Started', 'Pruned']);
  });

  test('is refused without a time, and on a database of another version', async () => {
    const db = await fresh();
    const flags = { db, keepFinished: 1 };
    await expect(pruneDatabase({ db })).rejects.toThrow('--keep-finished');
    await expect(pruneDatabase(flags)).rejects.toThrow(/no such database|never run/);
    await testStore(db);
    await runSql(db, "delete from kysely_migration where name like '002%'");
    await expect(pruneDatabase(flags)).rejects.toThrow('older Manafold');
    await runSql(db, "update kysely_migration set name = '999' where name like '003%'");
    await expect(pruneDatabase(flags)).rejects.toThrow('newer Manafold');
  });
});

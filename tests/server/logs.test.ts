// All that a real process prints at its most verbose, held against all that it should keep to itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/catalog/package-files.ts';
import { isPostgres } from '../../src/server/store/open.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { beast, beasts, setOf } from '../support/custom-sets.ts';
import { DRAFT, hostEvent, joinEvent } from '../support/event-client.ts';
import { DATABASES, freshPostgres, skipsPostgres } from '../support/postgres.ts';
import { Client, eager } from '../support/protocol-client.ts';
import { Owner } from '../support/set-client.ts';
import { runSql } from '../support/stores.ts';
import { getJson, host, join, newTable, PERSON, post, watch } from '../support/test-server.ts';

const CHAT = 'Meet me at the old mill';
const CARD = 'Unrevealed Horror';

async function verboseServer(db: string, ...flags: string[]) {
  const env = { ...process.env, MANAFOLD_HOME: scratchFolder({}), MANAFOLD_DB: db, NO_COLOR: '1' };
  const command = [packagePath('dist/cli/main.js'), 'serve', '--port', '0', '--bot-delay', '0', '--log-level', 'debug'];
  const child = spawn(process.execPath, [...command, '--limit', 'labNiceness=0', ...flags], { env });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) child[stream].on('data', (chunk) => (printed[stream] += chunk));
  const closed = once(child, 'close');
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => printed.stdout || child.exitCode, { timeout: 60_000 }).toMatch(/http:/);
  const stop = async () => {
    child.kill('SIGTERM');
    expect(await closed).toEqual([0, null]);
    const lines = printed.stderr.trimEnd().split('\n');
    return { all: printed.stdout + printed.stderr, lines: lines.map((line) => JSON.parse(line)) };
  };
  return { url: /http:[\d/.:]+/.exec(printed.stdout)?.[0] ?? '', stop };
}

/** PostgreSQL's error then holds the whole row. */
function refuseChat(db: string): Promise<void> {
  return runSql(
    db,
    isPostgres(db)
      ? 'alter table changes add check (chat is null) not valid'
      : "create trigger no_chat before insert on changes when new.chat is not null begin select raise(abort, 'No'); end",
  );
}

async function playSome(url: string, owner: Owner) {
  const deck = { list: `30 ${CARD}\n30 Forest` };
  const ada = await host(url, newTable([PERSON], { set: owner.id }, deck));
  const { inviteKey, watchKey } = ada.client.state.you ?? {};
  const ben = await join(url, ada, 'Ben', deck);
  await (await watch(url, ada)).must({ type: 'chat', text: CHAT });
  await Promise.all([ada, ben].map(({ client }) => client.play(eager)));
  const { replay } = ada.client.state.table;
  expect((await fetch(`${url}/api/replays/${replay}`)).status).toBe(200);
  return { ada, secrets: [ada.token, ben.token, inviteKey, watchKey, replay] };
}

async function draftSome(url: string, owner: Owner) {
  const ada = await hostEvent(url, { ...DRAFT, set: owner.id, isCustom: true });
  const ben = await joinEvent(ada);
  const { inviteKey } = ada.you;
  await ada.must({ type: 'start' });
  await Promise.all([ada.pickUpTo(2), ben.pickUpTo(2)]);
  expect(await ada.request({ type: 'pick', number: 2, card: CHAT })).not.toBe('ack');
  return [ada.token, ben.token, inviteKey, ...ada.you.pool];
}

async function runLab(url: string) {
  const job = { deck: { bundled: 'skyward' }, against: [{ bundled: 'muster' }], games: 2, bot: 'random' };
  const { id, token } = await (await post(`${url}/api/lab`, job)).json();
  await expect
    .poll(() => getJson(`${url}/api/lab/${id}`), { timeout: 60_000, interval: 200 })
    .toHaveProperty('status', 'done');
  await post(`${url}/api/lab/${id}/cancel`, { token });
  return [id, token];
}

async function beRefused(url: string, table: string, token: string): Promise<void> {
  const broken = { method: 'POST', headers: { 'content-type': 'application/json' }, body: `{"invite":${token}` };
  const responses = [
    await fetch(`${url}/api/nowhere/${token}?key=${token}`, { headers: { authorization: `Bearer ${token}` } }),
    await fetch(`${url}/api/cards/${CARD}`),
    await fetch(`${url}/api/%E0${token}`),
    await fetch(`${url}/api/tables/${table}/seats`, broken),
  ];
  expect(responses.map(({ status }) => status)).toEqual([404, 404, 400, 400]);
  await expect(Client.enter(url, table, `${token}x`)).rejects.toThrow('forbidden');
  await expect(Client.enter(url, token, token)).rejects.toThrow('not_found');
}

describe.each(DATABASES)('a server on $name', ({ fresh }) => {
  test('prints no key, password, chat or card, whatever it is asked and whatever goes wrong', async () => {
    const db = await fresh();
    const { url, stop } = await verboseServer(db);
    const owner = await Owner.of(url, setOf(beast(CARD, 9), ...beasts(3, 'uncommon'), ...beasts(1, 'rare')));
    const [{ ada, secrets }, ...others] = await Promise.all([playSome(url, owner), draftSome(url, owner), runLab(url)]);
    await beRefused(url, ada.table, ada.token);

    await refuseChat(db);
    for (let tries = 0; tries < 3; tries++)
      expect(await ada.client.request({ type: 'chat', text: CHAT })).toMatchObject({ code: 'fault' });
    await runSql(db, `update tables set seq = seq + 1, record = replace(record, '"watchKey":"', '"watchKey":x')`);
    await expect(Client.enter(url, ada.table, ada.token)).rejects.toThrow('unreadable');

    const { all, lines } = await stop();
    const password = isPostgres(db) ? [new URL(db).password] : [];
    for (const secret of [...secrets, ...others.flat(), owner.id, owner.key, ...password, CHAT, CARD]) {
      expect(secret.length).toBeGreaterThan(7);
      expect(all).not.toContain(secret.slice(0, 8));
    }
    expect([lines[0].msg, lines.at(-1).msg]).toEqual(['Started', 'Stopped']);
    expect(lines).toContainEqual(expect.objectContaining({ method: 'GET', route: '/api/replays/:id', status: 200 }));
    expect(lines.filter(({ msg }) => /could not be stored/.test(msg))).toMatchObject([
      { msg: expect.stringContaining(ada.table), fault: { code: expect.stringMatching(/^(23514|SQLITE_CONSTRAINT)/) } },
      { repeats: 2 },
    ]);
  });
});

test.skipIf(skipsPostgres)('a process whose database hangs still stops, with status 0', async () => {
  const db = await freshPostgres();
  const { url, stop } = await verboseServer(db, '--limit', 'stopMs=500');
  const { client } = await host(url, newTable([PERSON]));
  const blocker = new pg.Client(db);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query('begin; lock table tables, nodes');
  const asked = client.request({ type: 'chat', text: CHAT }).catch(() => 'unanswered');
  client.socket.ping();
  await once(client.socket, 'pong');
  const { lines } = await stop();
  expect([await asked, await client.closed]).toEqual(['unanswered', 1012]);
  expect(lines.map(({ msg }) => msg)).toContain('The server gave up closing the database');
});

// Probes, stopping and metrics.
import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import type { ServerOptions } from '../../src/server/index.ts';
import { openLog } from '../../src/server/running/log.ts';
import { scratchFile } from '../scratch-folder.ts';
import { Client } from '../support/protocol-client.ts';
import { testStore } from '../support/stores.ts';
import { BOT, duel, host, newTable, PERSON, post, testServer } from '../support/test-server.ts';

async function probe(url: string, headers = {}): Promise<string> {
  const [response] = await once(get(url, { headers, agent: false }), 'response');
  return `${response.statusCode} ${await text(response)}`;
}

/** A server whose calls to the database first pass `link.before`. */
async function linked(options: Partial<ServerOptions> = {}, db = ':memory:') {
  const store = await testStore(db);
  const link = { before: async (_: string): Promise<unknown> => null };
  const through = Object.entries({ ...store, close: async () => {} }).map(([name, method]) => [
    name,
    /hint|labQueue/i.test(name) ? method : (...given) => link.before(name).then(() => method(...given)),
  ]);
  const said: string[] = [];
  const log = openLog('info', { write: (line) => said.push(JSON.parse(line).msg) });
  return { ...(await testServer({ db: Object.fromEntries(through), log, ...options })), link, said, store };
}

async function scrape(port: number | null): Promise<Record<string, number>> {
  const lines = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split('\n');
  const samples = lines.filter((line) => /^\w/.test(line)).map((line) => line.split(' '));
  return Object.fromEntries(samples.map(([series, value]) => [series, Number(value)]));
}

describe('probes', () => {
  test('answer any host, however often', async () => {
    const { url } = await testServer({ limits: { readsPerMinute: 1 } });
    expect(await probe(`${url}/api/info`, { host: 'balancer' })).toMatch(/^403/);
    for (const path of ['healthz', 'readyz', 'healthz?again', 'readyz'])
      expect(await probe(`${url}/${path}`, { host: 'balancer' })).toBe('200 {"ok":true}');
  });

  test('say that a node without its database is alive and unready, until it is back', async () => {
    const { url, link, said } = await linked({ limits: { beatMs: 20 }, report: () => {} });
    link.before = () => Promise.reject(new Error('Away'));
    await expect.poll(() => probe(`${url}/readyz`)).toBe('503 {"ok":false,"reason":"database"}');
    expect(await probe(`${url}/healthz`)).toBe('200 {"ok":true}');
    link.before = async () => {};
    await expect.poll(() => probe(`${url}/readyz`)).toBe('200 {"ok":true}');
    expect(said).toEqual(['Started', 'In touch with the database again']);
  });
});

describe('a server that is stopping', () => {
  test('is unready first, and serves while it drains', async () => {
    const { url, close } = await testServer({ drainMs: 1500 });
    const { client } = await host(url, newTable([PERSON]));
    void close();
    const asked = [probe(`${url}/readyz`), probe(`${url}/healthz`), client.request({ type: 'chat', text: 'Here' })];
    expect(await Promise.all(asked)).toMatchObject([
      '503 {"ok":false,"reason":"stopping"}',
      '200 {"ok":true}',
      { type: 'ack' },
    ]);
    expect(await client.closed).toBe(1012);
  });

  test('answers what it has let in, and leaves later messages to the next', async () => {
    const { url, link, close, store, said } = await linked({ limits: { leaseMs: 3_600_000 } });
    const [{ client, table }] = await duel(url);
    const held: (() => void)[] = [];
    link.before = async (name) => name === 'append' && new Promise<void>((resolve) => held.push(resolve));
    const heard = async () => {
      client.socket.ping();
      await once(client.socket, 'pong');
    };
    const early = ['First', 'Queued'].map((words) => client.request({ type: 'chat', text: words }));
    const opening = post(`${url}/api/tables`, newTable([PERSON]));
    await expect.poll(() => held.length).toBe(2);
    await heard();

    const closing = close();
    const late = client.request({ type: 'chat', text: 'Late' }).catch(() => 'unanswered');
    await heard();
    await expect(probe(`${url}/api/info`)).rejects.toThrow('ECONNREFUSED');
    link.before = async () => {};
    for (const release of held) release();
    expect(await Promise.all([...early, late])).toMatchObject([{ type: 'ack' }, { type: 'ack' }, 'unanswered']);
    expect([(await opening).status, await client.closed]).toEqual([201, 1012]);
    await closing;
    expect((await store.load(table, 10))?.chat.map((line) => JSON.parse(line).text)).toEqual(['First', 'Queued']);
    expect(said).toEqual(['Started', 'Stopping', 'Stopped']);
  });

  test('gives up on a database that hangs, and acknowledges nothing', async () => {
    const { url, link, close, said } = await linked({ limits: { stopMs: 300 } });
    const { client } = await host(url, newTable([PERSON]));
    const hung = new Promise((resolve) => {
      link.before = (name) => new Promise(() => name === 'append' && resolve(null));
    });
    const asked = client.request({ type: 'chat', text: 'Hello?' }).catch(() => 'unanswered');
    await hung;
    await close();
    expect([await asked, await client.closed]).toEqual(['unanswered', 1012]);
    expect(said).toContain('The server gave up handing over its tables');
  });

  test('hands its bots to another node without waiting for its lease to end', async () => {
    const [db, limits] = [scratchFile('manafold.db', ''), { beatMs: 20, leaseMs: 3_600_000 }];
    const other = await testServer({ db, limits, metrics: { port: 0 } });
    let isThinking = false;
    const think = () => {
      isThinking = true;
      return new Promise<never>(() => {});
    };
    const stopped = await testServer({ db, limits, think });
    const { client, table, token } = await host(stopped.url, newTable([BOT]));
    void client.play().catch(() => {});
    await expect.poll(() => isThinking).toBe(true);
    await stopped.close();
    await expect.poll(async () => (await scrape(other.metricsPort))['manafold_takeovers_total{kind="tables"}']).toBe(1);
    await (await Client.enter(other.url, table, token)).decision();
  });
});

describe('metrics', () => {
  test('count what happened, by route and never by URL, on their own port alone', async () => {
    const { url, metricsPort, link } = await linked({ metrics: { port: 0 }, report: () => {} });
    const { client } = await host(url, newTable([PERSON]));
    await client.must({ type: 'chat', text: 'Hello' });
    await client.request({ type: 'answer', seq: 7, answer: { kind: 'pass' } });
    for (const id of ['one', 'two']) await probe(`${url}/api/replays/${id}`);
    link.before = async (name) => name === 'append' && Promise.reject(new Error('Full'));
    await client.request({ type: 'chat', text: 'Lost' });
    link.before = async () => {};
    await client.must({ type: 'chat', text: 'Again' });

    const samples = await scrape(metricsPort);
    expect(samples).toMatchObject({
      manafold_ready: 1,
      manafold_sockets: 1,
      manafold_tables_in_memory: 1,
      manafold_faults_total: 1,
      manafold_ack_duration_seconds_count: 2,
      'manafold_changes_total{kind="tables",result="stored"}': 3,
      'manafold_changes_total{kind="tables",result="failed"}': 1,
      'manafold_store_duration_seconds_count{operation="append"}': 4,
      'manafold_refusals_total{code="not_found"}': 2,
      'manafold_refusals_total{code="fault"}': 1,
      'manafold_http_requests_total{method="GET",route="/api/replays/:id",status="404"}': 2,
      'manafold_http_request_duration_seconds_count{route="/api/tables"}': 1,
    });
    expect(samples.process_resident_memory_bytes).toBeGreaterThan(0);
    expect(await probe(`${url}/metrics`)).not.toContain('manafold_ready');
    expect((await testServer()).metricsPort).toBeNull();
  });

  test('name their own flag when their port is taken', async () => {
    const { port } = await testServer();
    await expect(testServer({ metrics: { port } })).rejects.toThrow('--metrics-port');
  });
});

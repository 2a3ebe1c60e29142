import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { HERON, JUGGLER, jsonLines } from '../../../tests/support/printed-cards.ts';
import { scryfallStandIn } from '../../../tests/support/scryfall-stand-in.ts';
import { readCardStream } from '../printed/stream.ts';
import { downloadStream } from './download.ts';

const NAMES = [HERON.name, JUGGLER.name];
const LINES = jsonLines([HERON, JUGGLER]);
const ZIPPED = gzipSync(LINES);
const asLines = (url: string) => ({ jsonl_download_uri: `${url}/cards` });

async function download(serve: RequestListener, entry: (url: string) => object = asLines, waits: number[] = []) {
  const stream = await downloadStream(await scryfallStandIn(entry, serve), (seconds) => waits.push(seconds));
  return (await readCardStream(stream)).map(({ printed }) => printed.name);
}

test('gzipped JSON Lines are fetched through a redirect', async () => {
  const names = await download((request, response) =>
    request.url === '/cards' ? response.writeHead(302, { location: '/moved' }).end() : response.end(ZIPPED),
  );
  expect(names).toEqual(NAMES);
});

test("an older entry's array is fetched, with a content encoding", async () => {
  const body = gzipSync(JSON.stringify([HERON, JUGGLER]));
  const serve: RequestListener = (_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(body);
  expect(await download(serve, (url) => ({ download_uri: `${url}/cards` }))).toEqual(NAMES);
});

test('a 429 is waited out', async () => {
  const waits: number[] = [];
  const serve: RequestListener = (_, response) =>
    waits.length < 2 ? response.writeHead(429, { 'retry-after': '0' }).end() : response.end(ZIPPED);
  expect([await download(serve, asLines, waits), waits]).toEqual([NAMES, [0, 0]]);
});

function cutOff(part: string | Buffer): RequestListener {
  return (_, response) => response.writeHead(200, { 'content-length': 9999 }).write(part, () => response.destroy());
}

test.each<[string, RequestListener, RegExp]>([
  ['endless 429s', (_, response) => response.writeHead(429, { 'retry-after': '0' }).end(), /too many requests/],
  ['a wait of hours', (_, response) => response.writeHead(429, { 'retry-after': '9000' }).end(), /too many requests/],
  ['a server error', (_, response) => response.writeHead(503).end(), /\/cards: .*status 503/],
  ['a circle of redirects', (_, response) => response.writeHead(302, { location: '/cards' }).end(), /redirect/],
  ['a body cut off between lines', cutOff(jsonLines([HERON])), /\/cards: The download was cut off/],
  ['a gzipped body cut off', cutOff(ZIPPED.subarray(0, 200)), /\/cards: The download was cut off/],
  ['half of a gzip file', (_, response) => response.end(ZIPPED.subarray(0, 200)), /gzip data is cut short/],
])('%s is an error with its cause', async (_, serve, cause) => {
  await expect(download(serve)).rejects.toThrow(cause);
});

test('a listing without an HTTP address is refused', async () => {
  const names = download(
    (_, response) => response.end(),
    () => ({ download_uri: 'cards.json' }),
  );
  await expect(names).rejects.toThrow('It lists no file of Oracle cards');
});

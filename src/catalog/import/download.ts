// Scryfall's bulk file of Oracle cards, as a stream.
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { InputError } from '../../input/input-error.ts';
import { packageManifest } from '../package-files.ts';
import type { CardStream } from '../printed/stream.ts';

const ATTEMPTS = 3;
/** How long Scryfall shuts a client out after a 429. */
const LOCKOUT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 120;
const LARGEST_LISTING = 1024 * 1024;
const BY_HAND = 'Try again later, or download the file yourself and give it to "manafold cards import".';

const address = z.url({ protocol: /^https?$/ });
const listingSchema = z.object({ data: z.array(z.looseObject({ type: z.string() })) });
const entrySchema = z.object({ jsonl_download_uri: address.nullish(), download_uri: address.nullish() });

function failure(url: string, message: string, error?: unknown): InputError {
  // Fetch wraps what really happened.
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const detail = cause instanceof Error ? ` (${cause.message || cause.name})` : '';
  return new InputError({ file: url, message: `${message}${detail}.`, hint: BY_HAND });
}

function secondsToWait(response: Response): number {
  const asked = response.headers.get('retry-after') ?? '';
  return /^\d+$/.test(asked) ? Number(asked) : LOCKOUT_SECONDS;
}

async function request(url: string, onWait: (seconds: number) => void): Promise<Response> {
  const headers = { Accept: 'application/json;q=0.9,*/*;q=0.8', 'User-Agent': `Manafold/${packageManifest().version}` };
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url, { headers }).catch((error: unknown) => {
      throw failure(url, 'It cannot be reached', error);
    });
    if (response.ok) return response;
    await response.body?.cancel();
    if (response.status !== 429) throw failure(url, `The server answered with status ${response.status}`);
    const seconds = secondsToWait(response);
    if (attempt === ATTEMPTS || seconds > LONGEST_WAIT_SECONDS)
      throw failure(url, 'The server says that it gets too many requests (status 429)');
    onWait(seconds);
    await setTimeout(seconds * 1000);
  }
}

async function* bodyOf(response: Response, url: string): AsyncIterable<Uint8Array> {
  try {
    yield* response.body ?? [];
  } catch (error) {
    throw failure(url, 'The download was cut off', error);
  }
}

async function listedEntries(response: Response, url: string): Promise<z.infer<typeof listingSchema>['data']> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of bodyOf(response, url)) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > LARGEST_LISTING) break;
  }
  try {
    return listingSchema.parse(JSON.parse(bytes.toString())).data;
  } catch {
    throw failure(url, 'This is not a list of bulk files');
  }
}

/** `api` is where Scryfall's API is. `onWait` is told of each pause that the server asks for. */
export async function downloadStream(api: string, onWait: (seconds: number) => void): Promise<CardStream> {
  const listing = `${api.replace(/\/+$/, '')}/bulk-data`;
  if (!address.safeParse(listing).success) throw new InputError({ file: api, message: 'This is not an HTTP address.' });
  const entries = await listedEntries(await request(listing, onWait), listing);
  const entry = entrySchema.safeParse(entries.find(({ type }) => type === 'oracle_cards')).data;
  const url = entry?.jsonl_download_uri ?? entry?.download_uri;
  if (!url) throw failure(listing, 'It lists no file of Oracle cards');
  const response = await request(url, onWait);
  // Fetch undoes a content encoding, and then the stated length is not that of the stream.
  const size = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'));
  return { name: url, size, bytes: bodyOf(response, url) };
}

import { promisify } from 'node:util';
import { createGunzip, gunzip, gzip } from 'node:zlib';
import { Versioned } from '../../language/versioned.ts';
import type { Replay } from '../../protocol/wire/http.ts';
import { readable } from '../refusal.ts';

export const REPLAY = new Versioned<Omit<Replay, 'version'>>({
  noun: 'replay',
  fields: ['seats', 'frames'],
  steps: [],
});

/** Null if it fails its checksum. */
async function beginningOf(gzipped: Uint8Array): Promise<string | null> {
  let beginning: string | null = null;
  try {
    for await (const chunk of createGunzip().end(gzipped)) beginning ??= String(chunk);
    return beginning;
  } catch {
    return null;
  }
}

/** A stored replay in today's version. It is long, so one that is in that version already is not parsed. */
export async function currentReplay(gzipped: Uint8Array): Promise<Uint8Array> {
  const beginning = await beginningOf(gzipped);
  if (beginning?.startsWith(`{"version":${REPLAY.version},`)) return gzipped;
  const text = beginning === null ? '' : String(await promisify(gunzip)(gzipped));
  return promisify(gzip)(REPLAY.make(readable(() => REPLAY.parse(text))));
}

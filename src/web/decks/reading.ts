import type { Reading, Remark } from '../../protocol/wire/decks.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { ApiFailure, request } from '../net/api.ts';
import { withSet } from '../sets/scope.tsx';

export function described({ line, message, hint }: Remark): string {
  return [line !== undefined && `Line ${line}:`, message, hint].filter(Boolean).join(' ');
}

/** Has the server read a deck file or a pasted list. Without a format, it picks the likeliest. */
export async function readList(list: Blob, format?: string, signal?: AbortSignal, set?: string): Promise<Reading> {
  if (list.size > WIRE_LIMITS.deckFileBytes)
    throw new ApiFailure(`That is too large. A deck file has at most ${WIRE_LIMITS.deckFileBytes / 2 ** 20} MB.`);
  const body = await list.arrayBuffer().catch(() => {
    throw new ApiFailure('That file cannot be opened.');
  });
  const query = format === undefined ? '' : `?${new URLSearchParams({ format })}`;
  const headers = { 'content-type': 'application/octet-stream' };
  return (await request(withSet(`/api/decks/read${query}`, set), { method: 'POST', headers, body, signal })).json();
}

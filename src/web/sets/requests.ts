// What a page asks of the server about a set. Each answer brings this device's list of sets up to date.
import { useCallback, useEffect, useRef, useState } from 'react';
import type { MadeSet, SetChange, SetImport, SetSummary, SetView } from '../../protocol/wire/sets.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { ApiFailure, failureOf, post, request } from '../net/api.ts';
import { forgetSet, keepSet, keyOf } from './kept-sets.ts';
import { keepReport } from './report.ts';

export function apiOf(id: string): string {
  return `/api/sets/${encodeURIComponent(id)}`;
}

export function pageOf(id: string): string {
  return `/sets/${encodeURIComponent(id)}`;
}

function asOwner(key: string | undefined, type?: string): HeadersInit {
  return { ...(key && { authorization: `Bearer ${encodeURIComponent(key)}` }), ...(type && { 'content-type': type }) };
}

/** `offered` is kept as the owner's key if it turns out to be that. */
export async function loadSet(id: string, offered = keyOf(id)): Promise<SetView> {
  const set: SetView = await (await request(apiOf(id), { headers: asOwner(offered) })).json();
  keepSet(set, set.isOwner ? offered : undefined);
  return set;
}

export async function createSet(name: string, code = ''): Promise<SetView> {
  const { key, set } = await post<MadeSet>('/api/sets', { name, code });
  keepSet(set, key);
  return set;
}

export async function changeSet(id: string, change: SetChange): Promise<SetView> {
  const init = { method: 'POST', headers: asOwner(keyOf(id), 'application/json'), body: JSON.stringify(change) };
  const set: SetView = await (await request(`${apiOf(id)}/changes`, init)).json();
  keepSet(set);
  return set;
}

export async function deleteSet(id: string): Promise<void> {
  await request(apiOf(id), { method: 'DELETE', headers: asOwner(keyOf(id)) });
  forgetSet(id);
  keepReport(id, null);
}

/** Into that set, or as a new one. The report is kept on the device. */
export async function importFiles([file, second]: readonly File[], into?: SetView): Promise<SetView> {
  if (file === undefined || second !== undefined) throw new ApiFailure('Import one file at a time.');
  if (file.size > WIRE_LIMITS.setFileBytes)
    throw new ApiFailure(`That is too large. A set's file has at most ${WIRE_LIMITS.setFileBytes / 2 ** 20} MB.`);
  const body = await file.arrayBuffer().catch(() => {
    throw new ApiFailure('That file cannot be opened.');
  });
  const path = into
    ? `${apiOf(into.id)}/import?edition=${into.edition}`
    : `/api/sets/import?${new URLSearchParams({ name: file.name.replace(/\.\w+$/, '') })}`;
  const headers = asOwner(into && keyOf(into.id), 'application/octet-stream');
  const { key, set, outcomes, notes }: SetImport = await (
    await request(path, { method: 'POST', headers, body })
  ).json();
  keepSet(set, key);
  keepReport(set.id, { file: file.name, outcomes, notes });
  return set;
}

export interface LiveSet {
  readonly set: SetView | null;
  readonly failure: ApiFailure | null;
  /** Shows what the request answers. If it is refused, the set is read again, since it may have changed elsewhere. */
  readonly follow: (answer: Promise<SetView>) => Promise<SetView>;
}

/** It is read again whenever the window comes to the front. */
export function useSet(id: string | undefined): LiveSet {
  const [loaded, setLoaded] = useState<Omit<LiveSet, 'follow'> & { id?: string }>({ set: null, failure: null });
  /** A reading that was asked for before a change was answered may be older than that answer. */
  const answers = useRef(0);
  const load = useCallback(async (): Promise<void> => {
    if (id === undefined) return;
    try {
      const before = answers.current;
      const set = await loadSet(id);
      if (answers.current === before) setLoaded({ id, set, failure: null });
    } catch (thrown) {
      setLoaded(({ set }) => ({ id, set: set?.id === id ? set : null, failure: failureOf(thrown) }));
    }
  }, [id]);
  useEffect(() => {
    void load();
    window.addEventListener('focus', load);
    return () => window.removeEventListener('focus', load);
  }, [load]);
  const follow: LiveSet['follow'] = async (answer) => {
    try {
      const set = await answer;
      answers.current++;
      setLoaded({ id, set, failure: null });
      return set;
    } catch (thrown) {
      await load();
      throw thrown;
    }
  };
  return loaded.id === id ? { ...loaded, follow } : { set: null, failure: null, follow };
}

export function useSummary(id: string | undefined): { summary: SetSummary | null; failure: ApiFailure | null } {
  const [loaded, setLoaded] = useState<{ id?: string; summary: SetSummary | null; failure: ApiFailure | null }>();
  useEffect(() => {
    if (id === undefined) return;
    const abort = new AbortController();
    request(`${apiOf(id)}/summary`, { signal: abort.signal })
      .then((response) => response.json())
      .then(
        (summary: SetSummary) => setLoaded({ id, summary, failure: null }),
        (thrown) => abort.signal.aborted || setLoaded({ id, summary: null, failure: failureOf(thrown) }),
      );
    return () => abort.abort();
  }, [id]);
  return loaded !== undefined && loaded.id === id ? loaded : { summary: null, failure: null };
}

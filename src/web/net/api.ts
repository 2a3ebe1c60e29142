import { useEffect, useState } from 'react';
import type { ApiError } from '../../protocol/wire/http.ts';

export class ApiFailure extends Error {
  readonly problems: readonly string[];

  constructor(message: string, problems: readonly string[] = []) {
    super(message);
    this.problems = problems;
  }
}

export function failureOf(thrown: unknown): ApiFailure {
  return thrown instanceof ApiFailure ? thrown : new ApiFailure('The server cannot be reached. Is it still running?');
}

export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init);
  if (response.ok) return response;
  const body: Partial<ApiError> = await response.json().catch(() => ({}));
  throw new ApiFailure(body.error ?? `The server answered with status ${response.status}.`, body.problems);
}

export async function post<Reply>(path: string, body: unknown): Promise<Reply> {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return (await request(path, init)).json();
}

export interface Loaded<T> {
  readonly data: T | null;
  readonly failure: ApiFailure | null;
}

/** Keeps the last data on show while the next is fetched. */
export function useGet<T>(path: string, refreshMs?: number): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({ data: null, failure: null });
  useEffect(() => {
    const abort = new AbortController();
    const load = async (): Promise<void> => {
      try {
        setLoaded({ data: await (await request(path, { signal: abort.signal })).json(), failure: null });
      } catch (thrown) {
        if (!abort.signal.aborted) setLoaded(({ data }) => ({ data, failure: failureOf(thrown) }));
      }
    };
    void load();
    const timer = refreshMs === undefined ? undefined : setInterval(load, refreshMs);
    return () => {
      abort.abort();
      clearInterval(timer);
    };
  }, [path, refreshMs]);
  return loaded;
}

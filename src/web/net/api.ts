import { useEffect, useState } from 'react';
import type { ApiError } from '../../protocol/wire/http.ts';
import { pauseAfter, randomKey } from './retrying.ts';

const TOKEN_BYTES = 32;
const SEAT_ATTEMPTS = 20;
const SEAT_MS = 10_000;
const SERVER_ERROR = 500;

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
  return accepted(await fetch(path, init));
}

async function accepted(response: Response): Promise<Response> {
  if (response.ok) return response;
  const body: Partial<ApiError> = await response.json().catch(() => ({}));
  throw new ApiFailure(body.error ?? `The server answered with status ${response.status}.`, body.problems);
}

function posting(json: string): RequestInit {
  return { method: 'POST', headers: { 'content-type': 'application/json' }, body: json };
}

export async function post<Reply>(path: string, body: unknown, signal?: AbortSignal): Promise<Reply> {
  return (await request(path, { ...posting(JSON.stringify(body)), signal })).json();
}

/** The seat may have been taken though no reply came. With a token of its own, asking again gives the same one. */
export async function takeSeat<Reply>(path: string, body: object): Promise<Reply> {
  const init = posting(JSON.stringify({ ...body, token: randomKey(TOKEN_BYTES) }));
  for (let failures = 0; ; failures++) {
    let isRefused = false;
    try {
      const response = await fetch(path, { ...init, signal: AbortSignal.timeout(SEAT_MS) });
      isRefused = !response.ok && response.status < SERVER_ERROR;
      return await (await accepted(response)).json();
    } catch (thrown) {
      if (isRefused || failures === SEAT_ATTEMPTS) throw thrown;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseAfter(failures)));
  }
}

export interface Loaded<T> {
  readonly data: T | null;
  readonly failure: ApiFailure | null;
  /** False while these still answer an earlier request. */
  readonly isCurrent: boolean;
}

function useReply<T>(path: string, json?: string, refreshMs?: number): Loaded<T> {
  const [loaded, setLoaded] = useState<Omit<Loaded<T>, 'isCurrent'> & { answers?: string }>({
    data: null,
    failure: null,
  });
  const answers = `${path} ${json}`;
  useEffect(() => {
    const abort = new AbortController();
    const load = async (): Promise<void> => {
      try {
        const response = await request(path, { ...(json !== undefined && posting(json)), signal: abort.signal });
        setLoaded({ data: await response.json(), failure: null, answers });
      } catch (thrown) {
        if (!abort.signal.aborted) setLoaded(({ data }) => ({ data, failure: failureOf(thrown), answers }));
      }
    };
    void load();
    const timer = refreshMs === undefined ? undefined : setInterval(load, refreshMs);
    return () => {
      abort.abort();
      clearInterval(timer);
    };
  }, [path, json, answers, refreshMs]);
  return { data: loaded.data, failure: loaded.failure, isCurrent: loaded.answers === answers };
}

/** Keeps the last data on show while the next is fetched. */
export function useGet<T>(path: string, refreshMs?: number): Loaded<T> {
  return useReply(path, undefined, refreshMs);
}

/** As `useGet`, for a route that changes nothing but takes a body. */
export function usePost<T>(path: string, body: object): Loaded<T> {
  return useReply(path, JSON.stringify(body));
}

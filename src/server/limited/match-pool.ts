// Matches between bots have a thread of their own, so that no person's game waits behind one.
import { Piscina } from 'piscina';
import { packagePath } from '../../catalog/package-files.ts';
import { threadEntry } from '../../catalog/thread-entry.ts';
import type { BotMatch } from '../../limited/bot-match.ts';
import type { Result } from '../../limited/standings.ts';
import type { House } from '../house.ts';

const IDLE_THREAD_MS = 60_000;

export type PlayMatch = (match: BotMatch) => Promise<Result>;

interface MatchPool {
  readonly play: PlayMatch;
  close(): Promise<void>;
}

export function openMatchPool(matchMs: number, report: House['report']): MatchPool {
  const pool = new Piscina<BotMatch, Result>({
    ...threadEntry(packagePath('dist/server/limited/match-worker.js')),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_MS,
  });
  pool.on('error', (error) => report("The thread of bots' matches failed", error));
  return {
    play: (match) => pool.run(match, { signal: AbortSignal.timeout(matchMs) }),
    close: () => pool.destroy(),
  };
}

// Matches between bots have a thread of their own, so that no person's game waits behind one.
import { packagePath } from '../../catalog/package-files.ts';
import type { BotMatch } from '../../limited/bot-match.ts';
import type { Result } from '../../limited/standings.ts';
import type { House } from '../house.ts';
import { SharedThreads, type Ticket } from '../quotas/shared-threads.ts';

export type PlayMatch = (match: BotMatch, ticket: Ticket) => Promise<Result>;

interface MatchPool {
  readonly play: PlayMatch;
  close(): Promise<void>;
}

export function openMatchPool(matchMs: number, report: House['report']): MatchPool {
  const thread = new SharedThreads<BotMatch, Result>({
    file: packagePath('dist/server/limited/match-worker.js'),
    least: 0,
    most: 1,
    taskMs: matchMs,
    onError: (error) => report("The thread of bots' matches failed", error),
  });
  return { play: (match, ticket) => thread.run(match, ticket), close: () => thread.close() };
}

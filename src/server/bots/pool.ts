import { availableParallelism } from 'node:os';
import { packagePath } from '../../catalog/package-files.ts';
import type { Answer } from '../../engine/index.ts';
import { SharedThreads, type Ticket } from '../quotas/shared-threads.ts';
import type { Puzzle } from './worker.ts';

export type Think = (puzzle: Puzzle, ticket: Ticket) => Promise<Answer>;

interface BotPool {
  readonly think: Think;
  close(): Promise<void>;
}

const MOST_THREADS = 4;

export function openBotPool(thinkingMs: number, report: (what: string, error: unknown) => void): BotPool {
  const threads = new SharedThreads<Puzzle, Answer>({
    file: packagePath('dist/server/bots/worker.js'),
    least: 1,
    most: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)),
    taskMs: thinkingMs,
    onError: (error) => report("A bots' thread failed", error),
  });
  return { think: (puzzle, ticket) => threads.run(puzzle, ticket), close: () => threads.close() };
}

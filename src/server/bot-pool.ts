import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { packagePath } from '../catalog/package-files.ts';
import { threadEntry } from '../catalog/thread-entry.ts';
import type { Answer } from '../engine/index.ts';
import type { Puzzle } from './bot-worker.ts';

export type Think = (puzzle: Puzzle) => Promise<Answer>;

interface BotPool {
  readonly think: Think;
  close(): Promise<void>;
}

const MOST_THREADS = 4;
const IDLE_THREAD_MS = 60_000;

export function openBotPool(thinkingMs: number, report: (what: string, error: unknown) => void): BotPool {
  const pool = new Piscina<Puzzle, Answer>({
    // A thread cannot load TypeScript, so even a server that runs from source uses the built worker.
    ...threadEntry(packagePath('dist/server/bot-worker.js')),
    minThreads: 1,
    maxThreads: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: IDLE_THREAD_MS,
  });
  pool.on('error', (error) => report("A bots' thread failed", error));
  return {
    think: (puzzle) => pool.run(puzzle, { signal: AbortSignal.timeout(thinkingMs) }),
    close: () => pool.destroy(),
  };
}

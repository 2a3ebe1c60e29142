// Threads that parties take in turn. A task's time runs only from its turn, so a queue spoils nobody's answer.
import { Piscina } from 'piscina';
import { threadEntry } from '../../catalog/thread-entry.ts';
import { stopping } from '../refusal.ts';

const IDLE_THREAD_MS = 60_000;

interface Threads {
  /** A thread cannot load TypeScript, so even a server that runs from source gives a built module. */
  readonly file: string;
  readonly least: number;
  readonly most: number;
  readonly taskMs: number;
  readonly onError: (error: unknown) => void;
}

export interface Ticket {
  /** However many tasks one party has waiting, it is given one turn in each round. */
  readonly party: string;
  /** A task that is no longer wanted when its turn comes is not run. */
  readonly signal?: AbortSignal;
}

export class SharedThreads<Task, Result> {
  readonly #threads: Threads;
  readonly #pool: Piscina<Task, Result>;
  /** By party, the next to go first. */
  readonly #waiting = new Map<string, (() => void)[]>();
  #running = 0;
  #isClosed = false;

  constructor(threads: Threads) {
    this.#threads = threads;
    this.#pool = new Piscina({
      ...threadEntry(threads.file),
      minThreads: threads.least,
      maxThreads: threads.most,
      idleTimeout: IDLE_THREAD_MS,
    });
    this.#pool.on('error', threads.onError);
  }

  async run(task: Task, { party, signal }: Ticket): Promise<Result> {
    if (this.#running < this.#threads.most) this.#running++;
    else await new Promise<void>((go) => this.#waiting.set(party, [...(this.#waiting.get(party) ?? []), go]));
    try {
      if (this.#isClosed) throw stopping();
      signal?.throwIfAborted();
      return await this.#pool.run(task, { signal: AbortSignal.timeout(this.#threads.taskMs) });
    } finally {
      this.#handOn(party);
    }
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  #handOn(from: string): void {
    this.#sendToBack(from);
    const [next] = this.#waiting;
    if (next === undefined) {
      this.#running--;
      return;
    }
    const [party, tasks] = next;
    tasks.shift()?.();
    this.#sendToBack(party);
  }

  #sendToBack(party: string): void {
    const tasks = this.#waiting.get(party) ?? [];
    this.#waiting.delete(party);
    if (tasks.length > 0) this.#waiting.set(party, tasks);
  }
}

// Custom cards are read, validated, printed and rated on a thread, a card at a time, and each against the clock.
import { Piscina } from 'piscina';
import { packagePath } from '../../catalog/package-files.ts';
import { threadEntry } from '../../catalog/thread-entry.ts';
import { InputError } from '../../input/input-error.ts';
import { findExcess } from '../../language/limits.ts';
import type { House } from '../house.ts';
import { Refusal } from '../refusal.ts';
import type { Copy, Listed, Proven } from './press-worker.ts';

const MOST_WAITING = 16;
const IDLE_THREAD_MS = 60_000;
const HEAP_MB = 384;

export class Press {
  readonly #pool = new Piscina({
    ...threadEntry(packagePath('dist/server/sets/press-worker.js')),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  readonly #taskMs: number;
  readonly #report: House['report'];
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #isClosed = false;

  constructor(taskMs: number, report: House['report']) {
    this.#taskMs = taskMs;
    this.#report = report;
    this.#pool.on('error', (error) => report("The custom cards' thread failed", error));
  }

  async list(bytes: Uint8Array): Promise<Exclude<Listed, { problems: unknown }>> {
    const listed = await this.#run<Listed>('list', bytes, (why) => ({
      problems: [{ message: `Reading the file ${why}.` }],
    }));
    if ('problems' in listed) throw new InputError(listed.problems);
    return listed;
  }

  async prove(copy: Copy): Promise<Proven> {
    // What is nested without end could not even be sent to the thread.
    const excess = 'json' in copy.manuscript ? findExcess(copy.manuscript.json) : null;
    if (excess !== null) return { reason: `${excess.violation}: ${excess.message}` };
    return this.#run<Proven>('prove', copy, (why) => ({ reason: `Reading and trying the card ${why}.` }));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  #run<T>(name: string, task: unknown, failed: (why: string) => T): Promise<T> {
    if (this.#waiting >= MOST_WAITING)
      throw new Refusal('rate', 'The server is busy reading other cards. Try again in a moment.');
    this.#waiting++;
    const done = this.#queue.then(() => this.#timed(name, task, failed)).finally(() => this.#waiting--);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** The clock starts once the thread is free and loaded. */
  async #timed<T>(name: string, task: unknown, failed: (why: string) => T): Promise<T> {
    let signal: AbortSignal | undefined;
    try {
      if (this.#isClosed) throw new Error('The press is closed.');
      await this.#pool.run(null);
      signal = AbortSignal.timeout(this.#taskMs);
      return await this.#pool.run(task, { name, signal });
    } catch (error) {
      if (this.#isClosed) throw new Refusal('fault', 'The server is stopping.');
      if (signal === undefined) throw error;
      if (signal.aborted) return failed(`took longer than the limit of ${this.#taskMs / 1000} s`);
      this.#report('A custom card or its file could not be read', error);
      return failed('ran into a fault in Manafold');
    }
  }
}

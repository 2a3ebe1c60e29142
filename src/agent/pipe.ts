import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { AgentFault } from './fault.ts';
import { linesOf, parseMessage } from './lines.ts';
import type { FromAgent, ToAgent } from './messages.ts';
import { endGroup, HAS_GROUPS, watchOver } from './orphans.ts';

/** A program's output closes a moment before it is seen to exit. */
const EXIT_WAIT_MS = 1000;
const START_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such program',
  EACCES: 'it is not an executable file',
};

function notStarted({ code = '', message }: NodeJS.ErrnoException): string {
  return `could not be started: ${START_PROBLEMS[code] ?? message}.`;
}

function spawned(program: string, args: readonly string[]): ChildProcessByStdio<Writable, Readable, null> {
  try {
    return spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'], detached: HAS_GROUPS });
  } catch (error) {
    throw error instanceof Error ? new AgentFault(notStarted(error)) : error;
  }
}

/** A running agent. Every wait on it belongs inside `inTime`. */
export class Pipe {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #lines: AsyncGenerator<string, void>;
  /** Says how it ended. */
  readonly #ended: Promise<string>;
  readonly #seconds: number;
  #written: Promise<unknown> = Promise.resolve();

  constructor([program = '', ...args]: readonly string[], seconds: number) {
    const child = spawned(program, args);
    watchOver(child);
    this.#child = child;
    this.#seconds = seconds;
    this.#lines = linesOf(child.stdout);
    // A broken pipe is reported by what follows it: the exit, or silence.
    child.stdin.on('error', () => {});
    this.#ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(notStarted(error)));
      child.on('exit', (status, signal) =>
        resolve(signal ? `was ended by ${signal}.` : `exited with status ${status} before the games were over.`),
      );
    }).finally(() => endGroup(child));
  }

  send(message: ToAgent): void {
    this.#written = new Promise((resolve) => this.#child.stdin.write(`${JSON.stringify(message)}\n`, resolve));
  }

  async ask(message: ToAgent): Promise<FromAgent> {
    this.send(message);
    // An agent that asks without reading must not fill memory with replies.
    await this.#written;
    const { value } = await this.#lines.next();
    if (value !== undefined) return parseMessage(value);
    const stillRuns = sleep(EXIT_WAIT_MS, 'closed its standard output before the games were over.', { ref: false });
    throw new AgentFault(await Promise.race([this.#ended, stillRuns]));
  }

  async inTime<T>(awaited: string, work: Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      const cause = `sent no ${awaited} within ${this.#seconds} s. Does it end each line, and flush its output?`;
      timer = setTimeout(() => reject(new AgentFault(cause)), this.#seconds * 1000);
    });
    try {
      return await Promise.race([work, late]);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends its input, and gives it the time limit to save its work and exit. */
  async finish(): Promise<void> {
    this.#child.stdin.end();
    await Promise.race([this.#ended, sleep(this.#seconds * 1000, null, { ref: false })]);
  }

  async kill(): Promise<void> {
    endGroup(this.#child);
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    await this.#ended;
  }
}

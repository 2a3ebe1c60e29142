// Lab games are played in a process of their own, one at a time. A thread would share the server's garbage collector's
// threads, and on macOS its priority too.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
import { packagePath } from '../../catalog/package-files.ts';
import type { Batch, Plan, TrialId } from '../../lab/index.ts';
import type { House } from '../house.ts';
import { SIZE_UNITS } from '../units.ts';
import type { Order, Task } from './child.ts';
import type { AnyPlan, AnyYield } from './work.ts';

const IDLE_MS = 60_000;
/** The process stops its own games by processor time. The clock is for one that hangs, and allows for its waiting. */
const PATIENCE_TIMES = 4;
/** Drawing each moment takes longer than playing it. */
const REPLAY_TIMES = 2;
/** Enough for V8's last words, with their stack. */
const STDERR_KEPT = 16_384;

type Needs = Pick<House, 'limits' | 'report'>;

export class Bench {
  readonly #house: Needs;
  #child: ChildProcess | null = null;
  /** The plan that the process already has. */
  #sent: AnyPlan | null = null;
  #last: Promise<unknown> = Promise.resolve();
  /** The end of what the process has written, which would break the lines of the server's log. */
  #stderr = '';
  #idle: NodeJS.Timeout | undefined;

  constructor(house: Needs) {
    this.#house = house;
  }

  play(plan: AnyPlan, batch: Batch, cpuMs: number, signal: AbortSignal): Promise<AnyYield> {
    return this.#inTurn(plan, { batch }, cpuMs, signal);
  }

  /** Compressed. */
  replay(plan: Plan, id: TrialId, signal: AbortSignal): Promise<Uint8Array> {
    return this.#inTurn(plan, { replay: id }, REPLAY_TIMES * this.#house.limits.labGameMs, signal);
  }

  /** Ends the process. The next task starts another. */
  clear(): void {
    clearTimeout(this.#idle);
    this.#child?.kill('SIGKILL');
    this.#child = null;
    this.#sent = null;
  }

  get #heapMiB(): number {
    return Math.ceil(this.#house.limits.labHeapBytes / SIZE_UNITS.MiB);
  }

  #inTurn<T>(plan: AnyPlan, task: Task, cpuMs: number, signal: AbortSignal): Promise<T> {
    const done = this.#last.then(() => this.#carryOut<T>(plan, task, cpuMs, signal));
    this.#last = done.catch(() => {});
    return done;
  }

  #start(): ChildProcess {
    const { labNiceness } = this.#house.limits;
    const child = fork(packagePath('dist/server/lab/child.js'), {
      execArgv: [`--max-old-space-size=${this.#heapMiB}`, '--single-threaded-gc'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#stderr = '';
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    });
    child.on('error', (error) => this.#house.report("The lab's process failed", error));
    child.on('exit', () => this.#child === child && this.clear());
    this.#child = child;
    if (child.pid !== undefined && labNiceness > getPriority()) setPriority(child.pid, labNiceness);
    return child;
  }

  #causeOfDeath(): Error {
    if (/out of memory/i.test(this.#stderr)) return new Error(`The process outgrew its heap of ${this.#heapMiB} MiB.`);
    return new Error(`The process ended. ${this.#stderr}`.trim());
  }

  async #carryOut<T>(plan: AnyPlan, task: Task, cpuMs: number, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    const versions = 'versions' in plan ? plan.versions.length : 1;
    const games = 'batch' in task ? (task.batch.to - task.batch.from) * versions : 1;
    const failure = new AbortController();
    const fail = (why: string) => (): void => failure.abort(new Error(why));
    const onAbort = fail('The task was called off.');
    const onClose = (): void => failure.abort(this.#causeOfDeath());
    const patienceMs = this.#house.limits.labPatienceMs + PATIENCE_TIMES * games * cpuMs;
    const watchdog = setTimeout(fail('The process hung.'), patienceMs);
    let child: ChildProcess | undefined;
    try {
      signal.addEventListener('abort', onAbort);
      child = (this.#child ?? this.#start()).once('close', onClose);
      const order: Order = { task, cpuMs, ...(plan !== this.#sent && { plan }) };
      this.#sent = plan;
      // A send fails only if the process is ending, which is heard of with its cause.
      child.send(order, () => {});
      const [reply] = await once(child, 'message', { signal: failure.signal });
      this.#idle = setTimeout(() => this.clear(), IDLE_MS).unref();
      return reply;
    } catch (error) {
      this.clear();
      throw failure.signal.reason ?? error;
    } finally {
      clearTimeout(watchdog);
      signal.removeEventListener('abort', onAbort);
      child?.off('close', onClose);
    }
  }
}

// SQLite holds its thread while it waits for the disk or for a lock, so a file is given a thread of its own.
import { Worker } from 'node:worker_threads';
import { packagePath } from '../../catalog/package-files.ts';
import { isRecord } from '../../language/nodes.ts';
import { errorOf, type Failure } from './failure.ts';
import { bufferOf } from './schema.ts';
import type { SqliteStore } from './sqlite-store.ts';

/** All that it makes is soon garbage. */
const YOUNG_HEAP_MB = 4;

export interface Call {
  readonly id: number;
  readonly name: keyof SqliteStore;
  readonly given: readonly unknown[];
}

/** Number 0 says that the file is open, and names the store's methods. */
export interface Reply {
  readonly id: number;
  readonly value?: unknown;
  readonly failure?: Failure;
}

interface Awaited {
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: Error) => void;
}

/** Between threads a `Buffer` becomes a plain `Uint8Array`, whose `toString` says something else. */
function withBuffers(value: unknown): unknown {
  if (value instanceof Uint8Array) return bufferOf(value);
  if (Array.isArray(value)) return value.map(withBuffers);
  if (!isRecord(value) || value instanceof Map) return value;
  return Object.fromEntries(Object.entries(value).map(([field, each]) => [field, withBuffers(each)]));
}

/** It keeps the process alive only while an answer is awaited. */
class Thread {
  readonly opened: Promise<unknown>;
  readonly #worker: Worker;
  readonly #awaited = new Map<number, Awaited>();
  readonly #unsent: Call[] = [];
  #calls = 0;
  #end: Error | null = null;

  constructor(path: string) {
    this.#worker = new Worker(packagePath('dist/server/store/sqlite-worker.js'), {
      workerData: path,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    this.#worker.on('message', (reply: Reply) => this.#settle(reply));
    this.#worker.on('error', (error) => {
      this.#fail(error);
      // Nothing could be stored any more, so the process is better ended and started again.
      if (this.#calls > 0) throw error;
    });
    this.#worker.on('exit', () => this.#fail(new Error('The database has been closed.')));
    this.opened = this.#reply(0).catch(async (error) => {
      // Until the thread has ended, it may hold the file's lock.
      await this.#worker.terminate();
      throw error;
    });
  }

  async call(name: Call['name'], given: readonly unknown[]): Promise<unknown> {
    if (this.#end !== null) throw this.#end;
    const id = ++this.#calls;
    if (this.#unsent.push({ id, name, given }) === 1) queueMicrotask(() => this.#send());
    return this.#reply(id);
  }

  async close(): Promise<void> {
    if (this.#end !== null) return;
    await this.call('close', []);
    await this.#worker.terminate();
  }

  /** Waking the thread costs more than a call does, so those that are made together go together. */
  #send(): void {
    const calls = this.#unsent.splice(0);
    try {
      this.#worker.postMessage(calls);
    } catch (error) {
      for (const { id } of calls) this.#settle({ id, failure: { message: `A call could not be sent: ${error}` } });
    }
  }

  #reply(id: number): Promise<unknown> {
    if (this.#awaited.size === 0) this.#worker.ref();
    return new Promise((resolve, reject) => this.#awaited.set(id, { resolve, reject }));
  }

  #settle({ id, value, failure }: Reply): void {
    const awaited = this.#awaited.get(id);
    this.#awaited.delete(id);
    if (this.#awaited.size === 0) this.#worker.unref();
    if (failure === undefined) awaited?.resolve(withBuffers(value));
    else awaited?.reject(errorOf(failure));
  }

  #fail(error: Error): void {
    this.#end ??= error;
    for (const { reject } of this.#awaited.values()) reject(error);
    this.#awaited.clear();
  }
}

function isStore(methods: object): methods is SqliteStore {
  return 'appendAll' in methods && 'close' in methods;
}

export async function threadedStore(path: string): Promise<SqliteStore> {
  const thread = new Thread(path);
  const names = await thread.opened;
  const methods = Object.fromEntries(
    (Array.isArray(names) ? names : []).map((name) => [name, (...given: unknown[]) => thread.call(name, given)]),
  );
  if (!isStore(methods)) throw new Error("The database's thread offers no store.");
  return { ...methods, close: () => thread.close() };
}

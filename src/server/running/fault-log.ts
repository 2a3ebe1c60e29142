import { faultOf } from './fault.ts';
import type { Log } from './log.ts';

const QUIET_MS = 60_000;
const MOST_KINDS = 20;
const ID = /[\w-]{22,}/g;
const OTHERS = 'Faults of further kinds';

/** Writes the first fault of each kind in a minute, and at the minute's end how many more there were. */
export class FaultLog {
  readonly #log: Log;
  readonly #repeats = new Map<string, { readonly what: string; count: number }>();
  #timer: NodeJS.Timeout | undefined;

  constructor(log: Log) {
    this.#log = log;
  }

  report(what: string, error: unknown): void {
    const fault = faultOf(error);
    const anywhere = what.replace(ID, '*');
    const kind = [anywhere, fault.type, fault.code, fault.message, fault.stack[0]].join('\n');
    this.#timer ??= setTimeout(() => this.flush(), QUIET_MS).unref();
    const known = this.#repeats.get(kind) ?? (this.#repeats.size < MOST_KINDS ? undefined : this.#others());
    if (known === undefined) {
      this.#repeats.set(kind, { what: anywhere, count: 0 });
      this.#log.error({ fault }, what);
    } else known.count++;
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const { what, count } of this.#repeats.values()) if (count > 0) this.#log.error({ repeats: count }, what);
    this.#repeats.clear();
  }

  #others(): { count: number } {
    const others = this.#repeats.get(OTHERS) ?? { what: OTHERS, count: 0 };
    this.#repeats.set(OTHERS, others);
    return others;
  }
}

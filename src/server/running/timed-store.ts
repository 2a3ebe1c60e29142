import type { Store } from '../store/store.ts';
import { type Metrics, secondsSince } from './metrics.ts';

const KIND_CHANGED_BY: Readonly<Record<string, string>> = { append: 'tables', saveEvent: 'events', saveSet: 'sets' };

function observe(call: Promise<unknown>, operation: string, startedAt: number, metrics: Metrics): void {
  const kind = KIND_CHANGED_BY[operation];
  const ended = (result: unknown): void => {
    metrics.store.observe({ operation }, secondsSince(startedAt));
    if (kind !== undefined) metrics.changes.inc({ kind, result: String(result) });
  };
  call.then(ended, () => ended('failed'));
}

/** The same store, with each of its calls measured. */
export function timedStore(store: Store, metrics: Metrics): Store {
  return new Proxy(store, {
    get(_, name): unknown {
      const member: unknown = Reflect.get(store, name);
      if (typeof member !== 'function') return member;
      return (...given: unknown[]): unknown => {
        const startedAt = performance.now();
        const result: unknown = member.apply(store, given);
        if (result instanceof Promise) observe(result, String(name), startedAt, metrics);
        return result;
      };
    },
  });
}

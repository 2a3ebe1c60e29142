import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { keptTests } from './tests.ts';

/** `under` leaves only those whose pages begin with it. */
export function RecentTests({ keptMs, under = '' }: { keptMs: number; under?: string }): ReactNode {
  const tests = keptTests().filter(
    ({ startedAt, path = '' }) => path.startsWith(under) && Date.now() - startedAt < keptMs,
  );
  if (tests.length === 0) return null;
  return (
    <section className="column">
      <h2 className="eyebrow">Your recent tests</h2>
      <ul className="row">
        {tests.map(({ id, title, startedAt, path = `/lab/${id}` }) => (
          <li key={id}>
            <Link href={path} className="button small lab-recent">
              {title}{' '}
              <span className="quiet">{new Date(startedAt).toLocaleTimeString([], { timeStyle: 'short' })}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

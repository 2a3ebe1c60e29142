import type { ReactNode } from 'react';
import type { ApiFailure } from '../net/api.ts';

export function Failure({ of }: { of: ApiFailure | null }): ReactNode {
  if (of === null) return null;
  return (
    <div className="problem" role="alert">
      <p>{of.message}</p>
      <ul className="quiet">
        {[...new Set(of.problems)].map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </div>
  );
}

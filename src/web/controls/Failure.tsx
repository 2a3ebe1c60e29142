import type { ReactNode } from 'react';

interface Reason {
  readonly message: string;
  readonly problems?: readonly string[];
}

export function Failure({ of }: { of: Reason | null }): ReactNode {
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

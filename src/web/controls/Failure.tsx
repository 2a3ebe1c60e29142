import type { ReactNode } from 'react';
import { Remarks } from './Remarks.tsx';

interface Reason {
  readonly message: string;
  readonly problems?: readonly string[];
}

export function Failure({ of }: { of: Reason | null }): ReactNode {
  if (of === null) return null;
  return (
    <div className="problem" role="alert">
      <p>{of.message}</p>
      <Remarks texts={of.problems ?? []} />
    </div>
  );
}

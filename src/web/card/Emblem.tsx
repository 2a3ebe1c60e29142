import { memo, type ReactNode } from 'react';
import { emblemFor } from './emblem-paths.ts';

export const Emblem = memo(function Emblem({ name, isLand }: { name: string; isLand: boolean }): ReactNode {
  const { faint, solid, line } = emblemFor(name, isLand);
  return (
    <svg
      className={isLand ? 'emblem landscape' : 'emblem'}
      viewBox={isLand ? '0 15 100 70' : '0 0 100 100'}
      aria-hidden="true"
    >
      <path className="emblem-faint" d={faint} />
      <path className="emblem-line" d={line} />
      <path className="emblem-solid" d={solid} />
    </svg>
  );
});

import './match.css';
import type { ReactNode } from 'react';

export function GamesWon({ count }: { count: number }): ReactNode {
  const words = `${count} of 2 games won`;
  return (
    <span className="games-won" role="img" aria-label={words} title={words}>
      <i data-won={count > 0 || undefined} />
      <i data-won={count > 1 || undefined} />
    </span>
  );
}

import type { ReactNode } from 'react';
import { Pip } from '../card/Mana.tsx';

export function Colors({ letters }: { letters: string }): ReactNode {
  return (
    <span className="balance-colors">
      {[...letters].map((letter) => (
        <Pip key={letter} symbol={letter} />
      ))}
    </span>
  );
}

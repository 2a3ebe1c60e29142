import type { ReactNode } from 'react';
import type { WireObject } from '../../protocol/wire/view.ts';
import { ManaText } from './Mana.tsx';

/** What its less common keywords do. */
export function Glossary({ of: { glossary } }: { of: WireObject }): ReactNode {
  if (glossary.length === 0) return null;
  return (
    <ul className="glossary">
      {glossary.map(({ keyword, text }) => (
        <li key={keyword + text}>
          <b>{keyword}:</b> <ManaText text={text} />
        </li>
      ))}
    </ul>
  );
}

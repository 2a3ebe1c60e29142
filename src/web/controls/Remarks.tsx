import './remarks.css';
import type { ReactNode } from 'react';

const SHOWN_AT_ONCE = 4;

function items(texts: readonly string[]): ReactNode {
  return (
    <ul className="remarks">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

/** A long list folds its tail away. */
export function Remarks({ texts }: { texts: readonly string[] }): ReactNode {
  const distinct = [...new Set(texts)];
  if (distinct.length === 0) return null;
  if (distinct.length <= SHOWN_AT_ONCE + 1) return items(distinct);
  return (
    <>
      {items(distinct.slice(0, SHOWN_AT_ONCE))}
      <details className="more-remarks">
        <summary>{distinct.length - SHOWN_AT_ONCE} more</summary>
        {items(distinct.slice(SHOWN_AT_ONCE))}
      </details>
    </>
  );
}

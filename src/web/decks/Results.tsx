import { type ReactNode, useState } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { CardPage } from '../../protocol/wire/http.ts';
import { Card } from '../card/Card.tsx';

interface PageProps {
  readonly page: CardPage | null;
  readonly offset: number;
}

export function Found({ page, offset }: PageProps): ReactNode {
  return (
    <p className="quiet" role="status">
      {page === null ? 'Searching…' : page.total === 1 ? '1 card' : `${page.total.toLocaleString('en-US')} cards`}
      {page &&
        page.cards.length > 0 &&
        page.total > page.cards.length &&
        `, showing ${offset + 1} to ${offset + page.cards.length}`}
    </p>
  );
}

export function Pager({
  page,
  offset,
  size,
  onTurn,
}: PageProps & { size: number; onTurn: (offset: number) => void }): ReactNode {
  if (page === null || (offset === 0 && page.total <= size)) return null;
  return (
    <nav className="row" aria-label="Pages">
      <button
        type="button"
        className="button"
        disabled={offset === 0}
        onClick={() => onTurn(Math.max(0, offset - size))}
      >
        Previous
      </button>
      <button
        type="button"
        className="button"
        disabled={offset + size >= page.total}
        onClick={() => onTurn(offset + size)}
      >
        Next
      </button>
    </nav>
  );
}

/** An item of a `card-grid`. Its children stand under the card. */
export function GridCard({ card, children }: { card: WireCard; children: ReactNode }): ReactNode {
  const [isTurned, setTurned] = useState(false);
  return (
    <li>
      <Card face={(isTurned && card.back) || card} />
      <span className="copies under-card">
        {children}
        {card.back && (
          <button type="button" className="button small" onClick={() => setTurned(!isTurned)}>
            Turn over
          </button>
        )}
      </span>
    </li>
  );
}

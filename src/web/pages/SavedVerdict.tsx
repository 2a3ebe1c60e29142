import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Failure } from '../controls/Failure.tsx';
import { titleOf } from '../decks/deck.ts';
import type { KeptDeck } from '../decks/kept-decks.ts';
import { Legality } from '../decks/Remarks.tsx';
import { useReview } from '../decks/review.ts';

export function SavedVerdict({ kept: { id, deck }, format }: { kept: KeptDeck; format: string }): ReactNode {
  const { verdict, failure } = useReview(deck.cards, format);
  return (
    <div className="row spread">
      <Failure of={failure} />
      <Legality verdict={verdict} format={format} />
      <Link href={`/decks/${id}`} className="button small">
        Open {titleOf(deck)} in the builder
      </Link>
    </div>
  );
}

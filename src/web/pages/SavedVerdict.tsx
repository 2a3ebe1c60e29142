import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Failure } from '../controls/Failure.tsx';
import { titleOf } from '../decks/deck.ts';
import type { KeptDeck } from '../decks/kept-decks.ts';
import { useReview } from '../decks/review.ts';
import { Legality } from '../decks/Verdict.tsx';
import { useScope } from '../sets/scope.tsx';

export function SavedVerdict({ kept: { id, deck }, format }: { kept: KeptDeck; format: string }): ReactNode {
  const { verdict, failure } = useReview(deck.cards, format);
  const { set } = useScope();
  return (
    <div className="row spread">
      {deck.set !== undefined && deck.set !== set && (
        <p className="problem">This deck was built with a custom set that is not in use here.</p>
      )}
      <Failure of={failure} />
      <Legality verdict={verdict} format={format} />
      <Link href={`/decks/${id}`} className="button small">
        Open {titleOf(deck)} in the builder
      </Link>
    </div>
  );
}

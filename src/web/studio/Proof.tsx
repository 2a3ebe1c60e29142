import type { ReactNode } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import { Card } from '../card/Card.tsx';
import { Failure } from '../controls/Failure.tsx';
import type { Reviewed } from './review.ts';

function verdictOn({ review, isCurrent, failure }: Reviewed): { words: string; state: string } {
  if (review === null || (failure !== null && !isCurrent)) return { words: 'Not read yet', state: 'waiting' };
  const faults = review.remarks.filter(({ violation }) => violation !== null).length;
  if (faults === 0) return { words: 'Ready to play', state: 'ready' };
  return { words: faults === 1 ? '1 thing to fix' : `${faults} things to fix`, state: 'fault' };
}

function Faces({ card }: { card: WireCard }): ReactNode {
  const isTwoSided = card.layout === 'transform' || card.layout === 'modal';
  return (
    <>
      <Card face={isTwoSided ? { ...card, back: null, layout: null } : card} drawn />
      {isTwoSided && card.back && <Card face={card.back} drawn />}
    </>
  );
}

/** The card as players will see it, and what can be done with it. */
export function Proof({ reviewed, children }: { reviewed: Reviewed; children: ReactNode }): ReactNode {
  const { words, state } = verdictOn(reviewed);
  return (
    <section className="proof" aria-label="Preview" aria-busy={!reviewed.isCurrent} data-state={state}>
      <div className="proof-faces">{reviewed.shown && <Faces card={reviewed.shown} />}</div>
      <p className="verdict-line" role="status">
        {words}
      </p>
      <Failure of={reviewed.failure} />
      <div className="proof-actions">{children}</div>
    </section>
  );
}

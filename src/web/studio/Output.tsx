import type { ReactNode } from 'react';
import type { StudioReview } from '../../protocol/wire/studio.ts';
import { ManaText } from '../card/Mana.tsx';
import type { Mode } from './draft.ts';

/** What was understood: the generated text, and beside a typed card its definition. */
export function Output({ review, mode }: { review: StudioReview | null; mode: Mode }): ReactNode {
  const faces = review?.card ? [review.card, ...(review.card.back ? [review.card.back] : [])] : [];
  const text = faces.map((face) => face.text.map(({ line }) => line).join('\n')).join('\n//\n');
  const soFar = review?.definition === null && review.card !== null ? ', so far' : '';
  return (
    <div className="studio-output">
      <section className="panel column" aria-label="Generated text">
        <h2 className="eyebrow">As the engine reads it{soFar}</h2>
        {text === '' ? (
          <p className="quiet">{review?.card ? 'No abilities.' : 'Nothing yet.'}</p>
        ) : (
          <p className="generated">
            <ManaText text={text} />
          </p>
        )}
      </section>
      {mode === 'text' && review?.json && (
        <section className="panel column" aria-label="Definition">
          <h2 className="eyebrow">Definition{soFar}</h2>
          <pre>{review.json}</pre>
        </section>
      )}
    </div>
  );
}

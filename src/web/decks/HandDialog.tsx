import { type ReactNode, useState } from 'react';
import { counted } from '../../input/wording.ts';
import type { DeckCards } from '../../protocol/wire/decks.ts';
import { Card } from '../card/Card.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useFaces } from './review.ts';
import { dealt, HAND_SIZE, withBottomed, withDrawn } from './sample-hand.ts';

export function HandDialog({ main, onClose }: { main: DeckCards['main']; onClose: () => void }): ReactNode {
  const faces = useFaces();
  const [sample, setSample] = useState(() => dealt(main));
  const { hand, library, mulligans, owed, draws } = sample;
  const lands = hand.filter(({ name }) => faces.get(name)?.types.includes('land')).length;
  const mayMulligan = draws === 0 && mulligans < HAND_SIZE;
  const footer = (
    <>
      <button type="button" className="button" onClick={() => setSample(dealt(main))}>
        New hand
      </button>
      <button
        type="button"
        className="button"
        aria-disabled={!mayMulligan}
        onClick={() => mayMulligan && setSample(dealt(main, mulligans + 1))}
      >
        Mulligan
      </button>
      <button
        type="button"
        className="button primary"
        data-autofocus
        aria-disabled={owed > 0 || library.length === 0}
        onClick={() => setSample(withDrawn(sample))}
      >
        Draw
      </button>
    </>
  );
  return (
    <Dialog title="Sample hand" onClose={onClose} footer={footer} wide>
      <p className="quiet" role="status">
        {counted(hand.length, 'card')} with {counted(lands, 'land')}
        {mulligans > 0 && `, after ${counted(mulligans, 'mulligan')}`}
        {draws > 0 && `, ${draws} drawn`}.{' '}
        {owed > 0 ? <strong>Put {owed} on the bottom.</strong> : `${library.length} left in the library.`}
      </p>
      <ul className="card-grid sample-hand">
        {hand.map((drawn) => {
          const card = faces.get(drawn.name);
          return (
            <li key={drawn.id}>
              {card === undefined ? <span className="faceless">{drawn.name}</span> : <Card face={card} />}
              {owed > 0 && (
                <button type="button" className="button small" onClick={() => setSample(withBottomed(sample, drawn))}>
                  Bottom <span className="unseen">{drawn.name}</span>
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

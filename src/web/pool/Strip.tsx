import type { ReactNode } from 'react';
import { Emblem } from '../card/Emblem.tsx';
import { frameOf } from '../card/frame.ts';
import { ManaText } from '../card/Mana.tsx';
import { Size } from '../card/Size.tsx';
import type { Copies } from './pool.ts';

/** As much of a card as shows in a spread pile. It is made of spans so that it can stand in a button. */
export function Strip({ count, card }: Copies): ReactNode {
  return (
    <span className="strip" style={frameOf(card)}>
      <span className="strip-art">
        <Emblem name={card.name} isLand={card.types.includes('land')} />
      </span>
      <span className="strip-name">
        {count > 1 && <span className="strip-count">{count}× </span>}
        {card.name}
      </span>{' '}
      <span className="strip-facts">
        <span className="card-cost">
          <ManaText text={card.cost ?? card.produces.map((letter) => `{${letter}}`).join('')} />
        </span>{' '}
        <Size of={card} />
        {card.printedPower === null && card.printedLoyalty === null && (
          <span className="strip-type">{card.types.at(-1)}</span>
        )}
      </span>
    </span>
  );
}

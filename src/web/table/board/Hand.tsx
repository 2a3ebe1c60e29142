import type { ReactNode } from 'react';
import type { WireObject, WireView } from '../../../protocol/wire/view.ts';
import { Card } from '../../card/Card.tsx';
import { describe } from '../../card/words.ts';
import type { Choice } from '../choice/choice.ts';
import { pressable } from './marks.ts';
import { objectsOf } from './piles.ts';

function byCurve(a: WireObject, b: WireObject): number {
  return (
    Number(b.types.includes('land')) - Number(a.types.includes('land')) ||
    a.manaValue - b.manaValue ||
    a.name.localeCompare(b.name)
  );
}

/** The hand, and after it whatever can be played from another zone, so that nobody has to go looking. */
export function Hand({ view, seat, choice }: { view: WireView; seat: number; choice: Choice }): ReactNode {
  const hand = objectsOf(view, view.players[seat]?.hand ?? []).sort(byCurve);
  const elsewhere = Object.values(view.objects).filter(
    (object) =>
      !['battlefield', 'command', 'stack'].includes(object.zone) &&
      !hand.includes(object) &&
      choice.markOf(object.id) === 'playable',
  );
  return (
    <section className="hand" aria-label="Hand">
      <ul>
        {[...hand, ...elsewhere].map((card) => {
          const from = elsewhere.includes(card) && `in ${card.zone}`;
          return (
            <li key={card.id}>
              {from && <span className="hand-from">{from}</span>}
              <button {...pressable([card.id], choice.markOf(card.id), [describe(card), from])} data-moves={card.name}>
                <Card face={card} brief />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

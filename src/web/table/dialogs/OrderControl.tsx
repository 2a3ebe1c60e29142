import type { ReactNode } from 'react';
import type { WireView } from '../../../protocol/wire/view.ts';
import { frameOf } from '../../card/frame.ts';
import { ManaText, spoken } from '../../card/Mana.tsx';
import type { DecisionOf } from '../choice/choice.ts';

interface OrderControlProps {
  readonly decision: DecisionOf<'order'>;
  readonly view: WireView;
  readonly order: readonly number[];
  readonly onChange: (order: number[]) => void;
}

export function OrderControl({ decision: { items, reason }, view, order, onChange }: OrderControlProps): ReactNode {
  const [first, last] =
    reason === 'triggers' ? ['Resolves first', 'Resolves last'] : ['Nearest the top', 'Nearest the bottom'];
  const mover = (item: number, place: number, by: -1 | 1, label: string): ReactNode => {
    const isAtEnd = order[place + by] === undefined;
    const move = (): void => onChange(order.toSpliced(place, 1).toSpliced(place + by, 0, item));
    return (
      <button
        type="button"
        className="button"
        aria-label={`Move ${by < 0 ? 'up' : 'down'}: ${spoken(label)}`}
        aria-disabled={isAtEnd}
        onClick={isAtEnd ? undefined : move}
      >
        {by < 0 ? '↑' : '↓'}
      </button>
    );
  };
  return (
    <div className="ordering">
      <p className="eyebrow">{first}</p>
      <ol>
        {order.map((item, place) => {
          const { label = '', object = -1 } = items[item] ?? {};
          const card = view.objects[object];
          return (
            <li key={item} style={card && frameOf(card)}>
              <span>
                <ManaText text={label} />
              </span>
              {mover(item, place, -1, label)}
              {mover(item, place, 1, label)}
            </li>
          );
        })}
      </ol>
      <p className="eyebrow">{last}</p>
    </div>
  );
}

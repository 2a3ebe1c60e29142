import './pool.css';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import { cardsWithin, followArrowKey } from './arrow-keys.ts';
import { columnsOf, type Grouping } from './columns.ts';
import { usePeek } from './Peek.tsx';
import { type Copies, sizeOf } from './pool.ts';
import { Strip } from './Strip.tsx';

const GROUPINGS = [
  { grouping: 'cost', label: 'By cost' },
  { grouping: 'color', label: 'By color' },
] as const;

interface CardColumnsProps {
  readonly title: string;
  /** Beside the title. Default: how many cards there are. */
  readonly summary?: ReactNode;
  readonly cards: readonly Copies[];
  /** What to say when there are none. */
  readonly empty: string;
  readonly firstGrouping?: Grouping;
  /** Without it, a press shows the whole card. */
  readonly onPress?: (card: WireCard) => void;
  readonly children?: ReactNode;
}

/** Cards spread out in columns. They are one stop for the Tab key, and arrow keys move among them. */
export function CardColumns(props: CardColumnsProps): ReactNode {
  const { title, summary, cards, empty, firstGrouping = 'cost', onPress, children } = props;
  const titleId = useId();
  const area = useRef<HTMLElement>(null);
  const pressed = useRef<{ cards: readonly Copies[]; place: number; top: number } | null>(null);
  const [grouping, setGrouping] = useState(firstGrouping);
  const [visited, setVisited] = useState('');
  const peek = usePeek();
  const columns = columnsOf(cards, grouping);
  const names = columns.flatMap((column) => column.cards.map(({ card }) => card.name));
  const tabStop = names.includes(visited) ? visited : names[0];

  // After a move, these cards stay under the pointer while those above them grow, and a neighbour takes lost focus.
  useLayoutEffect(() => {
    if (pressed.current === null || pressed.current.cards === cards || area.current === null) return;
    const { place, top } = pressed.current;
    pressed.current = null;
    const scroller = area.current.closest('.dialog-body') ?? window;
    scroller.scrollBy(0, area.current.getBoundingClientRect().top - top);
    const left = cardsWithin(area.current);
    if (document.activeElement === document.body)
      (left[place] ?? left.at(-1) ?? area.current).focus({ preventScroll: true });
  }, [cards]);
  const press = (card: WireCard): void => {
    pressed.current = { cards, place: names.indexOf(card.name), top: area.current?.getBoundingClientRect().top ?? 0 };
    onPress?.(card);
  };

  return (
    <section ref={area} className="spread-cards" aria-labelledby={titleId} tabIndex={-1} data-cards>
      <header className="row">
        <h2 id={titleId}>{title}</h2>
        <p className="quiet">{summary ?? `${sizeOf(cards)} ${sizeOf(cards) === 1 ? 'card' : 'cards'}`}</p>
        <fieldset className="groupings">
          <legend className="unseen">Arrange {title}</legend>
          {GROUPINGS.map((each) => (
            <button
              key={each.grouping}
              type="button"
              className="button small"
              aria-pressed={each.grouping === grouping}
              onClick={() => setGrouping(each.grouping)}
            >
              {each.label}
            </button>
          ))}
        </fieldset>
      </header>
      {cards.length === 0 ? (
        <p className="no-cards quiet">{empty}</p>
      ) : (
        <div className="card-columns">
          {columns.map((column) => (
            <div key={column.title} className="card-column" data-empty={column.cards.length === 0 || undefined}>
              <h3 className="eyebrow">
                {column.title} <span>{sizeOf(column.cards)}</span>
              </h3>
              <ul>
                {column.cards.map(({ card, count }) => (
                  <li key={card.name} onFocus={() => setVisited(card.name)}>
                    <button
                      type="button"
                      data-card={card.name}
                      tabIndex={card.name === tabStop ? 0 : -1}
                      {...peek.on(card, onPress && (() => press(card)))}
                      onKeyDown={(event) => (event.key === 'i' ? peek.open(card) : followArrowKey(event))}
                    >
                      <Strip card={card} count={count} />
                    </button>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      )}
      {children}
      {peek.shown}
    </section>
  );
}

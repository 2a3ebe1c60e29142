import { type ReactNode, useState } from 'react';
import type { BalanceReport, CardBalance } from '../../protocol/wire/balance.ts';
import { percent, whole } from '../lab/figures.ts';
import { RateTable, type Sorting, WHOLE_SCALE } from '../lab/RateTable.tsx';
import { Colors } from './Colors.tsx';

const FIRST_ROWS = 40;

type Order = Omit<Sorting, 'onPress'>;

function deckShare({ inDecks, opened }: CardBalance): number | null {
  return opened === 0 ? null : inDecks / opened;
}

/** By heading. The name's column has no figure. */
const FIGURES: Readonly<Record<string, (card: CardBalance) => number | null>> = {
  'Win rate': ({ drawn }) => drawn.rate,
  Pick: ({ meanPick }) => meanPick,
  'In decks': deckShare,
  Games: ({ drawn }) => drawn.games,
};
const RISING_AT_FIRST = ['Card', 'Pick'];

/** A card without the figure comes last either way, and so does one with too few games for a win rate. */
function sorted(cards: readonly CardBalance[], { heading, isRising }: Order, rankedFrom: number): CardBalance[] {
  const figure = FIGURES[heading];
  const sign = isRising ? 1 : -1;
  const isThin = ({ drawn }: CardBalance): boolean => heading === 'Win rate' && drawn.games < rankedFrom;
  return [...cards].sort((a, b) => {
    if (isThin(a) !== isThin(b)) return isThin(a) ? 1 : -1;
    if (figure === undefined) return sign * a.name.localeCompare(b.name);
    const [first, second] = [figure(a), figure(b)];
    return first === null || second === null
      ? Number(first === null) - Number(second === null)
      : sign * (first - second);
  });
}

export function CardTable({ report: { cards, usualRate, rankedFrom } }: { report: BalanceReport }): ReactNode {
  const [order, setOrder] = useState<Order>({ heading: 'Win rate', isRising: false });
  const [search, setSearch] = useState('');
  const [isWhole, showAll] = useState(false);
  const onPress = (heading: string): void =>
    setOrder({ heading, isRising: heading === order.heading ? !order.isRising : RISING_AT_FIRST.includes(heading) });
  const wanted = search.trim().toLowerCase();
  const found = cards.filter(({ name, rarity }) => rarity === wanted || name.toLowerCase().includes(wanted));
  const rows = sorted(found, order, rankedFrom)
    .slice(0, isWhole ? undefined : FIRST_ROWS)
    .map((card) => ({
      name: card.name,
      detail: (
        <>
          <Colors letters={card.colors} /> <small>{card.rarity}</small>
        </>
      ),
      main: card.drawn,
      others: [
        card.meanPick?.toFixed(1) ?? '–',
        <span key="decks">
          {percent({ rate: deckShare(card) }, 0)} <small>of {whole(card.opened)}</small>
        </span>,
      ],
    }));
  return (
    <RateTable
      title="Cards"
      about={`A card counts the games in which a copy was in the opening hand that was kept, or was drawn later. The dashed line is all cards together. Pick is the average, where 1 is first in its pack, and In decks is of the copies opened. By win rate, cards with fewer than ${rankedFrom} games come last.`}
      headings={['Card', 'Games', 'Pick', 'In decks']}
      rows={rows}
      scale={{ ...WHOLE_SCALE, mark: usualRate ?? WHOLE_SCALE.mark }}
      sorting={{ ...order, onPress }}
      tools={
        <label className="field balance-search">
          <span>Name or rarity</span>
          <input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
        </label>
      }
    >
      {found.length === 0 && <p className="quiet">No card matches.</p>}
      {found.length > FIRST_ROWS && (
        <p>
          <button type="button" className="button small" onClick={() => showAll(!isWhole)}>
            {isWhole ? 'Show fewer cards' : `Show all ${whole(found.length)} cards`}
          </button>
        </p>
      )}
    </RateTable>
  );
}

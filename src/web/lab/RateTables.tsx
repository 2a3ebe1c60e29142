import type { ReactNode } from 'react';
import type { LabResults } from '../../protocol/wire/lab.ts';
import { Rate, RateTable, WHOLE_SCALE } from './RateTable.tsx';

export function Matchups({ results: { opponents } }: { results: LabResults }): ReactNode {
  return (
    <RateTable
      title="Matchups"
      about="The dot is the win rate, and the line and small figures are its 95% interval. A line that crosses 50% could be an even matchup."
      headings={['Opponent', 'Games', 'On the play', 'On the draw']}
      rows={opponents.map(({ name, overall, onThePlay, onTheDraw }) => ({
        name,
        main: overall,
        others: [<Rate key="play" of={onThePlay} />, <Rate key="draw" of={onTheDraw} />],
      }))}
      scale={WHOLE_SCALE}
    />
  );
}

export function CardRates({ results: { cards, overall } }: { results: LabResults }): ReactNode {
  const mark = overall.rate ?? WHOLE_SCALE.mark;
  const seen = cards.flatMap(({ drawn }) => (drawn.rate === null ? [] : [drawn.low, drawn.high]));
  const from = Math.max(0, Math.floor(10 * Math.min(mark - 0.05, ...seen)) / 10);
  const to = Math.min(1, Math.ceil(10 * Math.max(mark + 0.05, ...seen)) / 10);
  return (
    <RateTable
      title="Cards, when drawn"
      about="Drawn means that a copy was in the opening hand that was kept, or was drawn later. The dashed line is the deck's own win rate. Long games draw more cards, so hold a card against the others, and confirm with a swap."
      headings={['Card', 'Games drawn', 'When not drawn']}
      rows={cards.map(({ name, copies, drawn, notDrawn }) => ({
        name,
        detail: `×${copies}`,
        main: drawn,
        others: [<Rate key="not" of={notDrawn} />],
      }))}
      scale={{ from, to, mark }}
    />
  );
}

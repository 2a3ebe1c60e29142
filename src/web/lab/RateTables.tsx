import type { ReactNode } from 'react';
import type { LabResults, WinRate } from '../../protocol/wire/lab.ts';
import { percent, range, whole } from './figures.ts';
import { Axis, IntervalBar, type Scale } from './IntervalBar.tsx';

const WHOLE_SCALE: Scale = { from: 0, to: 1, mark: 0.5 };

interface Row {
  readonly name: string;
  readonly copies?: number;
  readonly main: WinRate;
  readonly others: readonly WinRate[];
}

interface RateTableProps {
  readonly title: string;
  readonly about: string;
  /** Of the name, the count, and then the other rates. */
  readonly headings: readonly [string, string, ...string[]];
  readonly rows: readonly Row[];
  readonly scale: Scale;
}

function Rate({ of }: { of: WinRate }): ReactNode {
  return (
    <>
      {percent(of)} <small>{range(of)}</small>
    </>
  );
}

function RateTable({ title, about, headings: [named, count, ...others], rows, scale }: RateTableProps): ReactNode {
  return (
    <section className="panel column" aria-label={title}>
      <h2>{title}</h2>
      <p className="quiet lab-about">{about}</p>
      <table className="lab-table lab-rates">
        <thead>
          <tr>
            <th scope="col">{named}</th>
            <th scope="col" className="lab-plot">
              <span className="unseen">Chart</span>
              <Axis scale={scale} label={(value) => `${Math.round(100 * value)}%`} />
            </th>
            {['Win rate', ...others, count].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, copies, main, others: rates }) => (
            <tr key={name}>
              <th scope="row">
                {name} {copies !== undefined && <span className="quiet">×{copies}</span>}
              </th>
              <td className="lab-plot">
                <IntervalBar value={main.rate} low={main.low} high={main.high} scale={scale} />
              </td>
              <td className="lab-main">
                <Rate of={main} />
              </td>
              {rates.map((rate, index) => (
                <td key={others[index]}>
                  <Rate of={rate} />
                </td>
              ))}
              <td>
                {whole(main.games)} {main.noResult > 0 && <small>+{whole(main.noResult)} no result</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Matchups({ results: { opponents } }: { results: LabResults }): ReactNode {
  return (
    <RateTable
      title="Matchups"
      about="The dot is the win rate, and the line and small figures are its 95% interval. A line that crosses 50% could be an even matchup."
      headings={['Opponent', 'Games', 'On the play', 'On the draw']}
      rows={opponents.map(({ name, overall, onThePlay, onTheDraw }) => ({
        name,
        main: overall,
        others: [onThePlay, onTheDraw],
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
      rows={cards.map(({ name, copies, drawn, notDrawn }) => ({ name, copies, main: drawn, others: [notDrawn] }))}
      scale={{ from, to, mark }}
    />
  );
}

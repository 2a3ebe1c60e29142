import type { ReactNode } from 'react';
import type { WinRate } from '../../protocol/wire/lab.ts';
import { percent, range, whole } from './figures.ts';
import { Axis, IntervalBar, type Scale } from './IntervalBar.tsx';

export const WHOLE_SCALE: Scale = { from: 0, to: 1, mark: 0.5 };

interface Row {
  readonly name: string;
  /** Beside the name. */
  readonly detail?: ReactNode;
  readonly main: WinRate;
  readonly others: readonly ReactNode[];
}

export interface Sorting {
  /** The column that the rows are in the order of. */
  readonly heading: string;
  readonly isRising: boolean;
  readonly onPress: (heading: string) => void;
}

interface RateTableProps {
  readonly title: string;
  readonly about: string;
  /** Of the name, the count, and then the other figures. */
  readonly headings: readonly [string, string, ...string[]];
  readonly rows: readonly Row[];
  readonly scale: Scale;
  readonly sorting?: Sorting;
  /** Above the table, and below it. */
  readonly tools?: ReactNode;
  readonly children?: ReactNode;
}

export function Rate({ of }: { of: WinRate }): ReactNode {
  return (
    <>
      {percent(of)} <small>{range(of)}</small>
    </>
  );
}

function Heading({ text, sorting }: { text: string; sorting: Sorting | undefined }): ReactNode {
  if (sorting === undefined) return <th scope="col">{text}</th>;
  const order = sorting.isRising ? 'ascending' : 'descending';
  return (
    <th scope="col" aria-sort={sorting.heading === text ? order : undefined}>
      <button type="button" className="lab-sort" onClick={() => sorting.onPress(text)}>
        {text}
      </button>
    </th>
  );
}

export function RateTable({
  title,
  about,
  headings,
  rows,
  scale,
  sorting,
  tools,
  children,
}: RateTableProps): ReactNode {
  const [named, count, ...others] = headings;
  return (
    <section className="panel column" aria-label={title}>
      <h2>{title}</h2>
      <p className="quiet lab-about">{about}</p>
      {tools}
      <table className="lab-table lab-rates">
        <thead>
          <tr>
            <Heading text={named} sorting={sorting} />
            <th scope="col" className="lab-plot">
              <span className="unseen">Chart</span>
              <Axis scale={scale} label={(value) => `${Math.round(100 * value)}%`} />
            </th>
            {['Win rate', ...others, count].map((heading) => (
              <Heading key={heading} text={heading} sorting={sorting} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, detail, main, others: figures }) => (
            <tr key={name}>
              <th scope="row">
                {name} {detail !== undefined && <span className="quiet">{detail}</span>}
              </th>
              <td className="lab-plot">
                <IntervalBar value={main.rate} low={main.low} high={main.high} scale={scale} />
              </td>
              <td className="lab-main">
                <Rate of={main} />
              </td>
              {figures.map((figure, index) => (
                <td key={others[index]}>{figure}</td>
              ))}
              <td>
                {whole(main.games)} {main.noResult > 0 && <small>+{whole(main.noResult)} no result</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </section>
  );
}

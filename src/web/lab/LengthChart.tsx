import type { ReactNode } from 'react';
import type { LabResults } from '../../protocol/wire/lab.ts';
import { games, whole } from './figures.ts';

const MOST_COLUMNS = 32;
const MOST_LABELS = 8;
const PLOT = { top: 18, height: 150, bottom: 22 };

interface Column {
  readonly from: number;
  readonly label: string;
  readonly games: number;
  readonly wins: number;
}

/** A column is at least two turns wide, since who is on the play decides whether a win comes in an odd turn. */
function columnsOf(counts: LabResults['length']['counts']): Column[] {
  const least = counts[0]?.turns ?? 0;
  const first = least - (least % 2 === 0 ? 1 : 0);
  const span = (counts.at(-1)?.turns ?? 0) - first + 1;
  const width = 2 * Math.ceil(span / MOST_COLUMNS / 2);
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = first + index * width;
    const inside = counts.filter(({ turns }) => turns >= from && turns < from + width);
    const sum = (key: 'games' | 'wins'): number => inside.reduce((total, count) => total + count[key], 0);
    return { from, label: `${from} to ${from + width - 1}`, games: sum('games'), wins: sum('wins') };
  });
}

export function LengthChart({ results: { length } }: { results: LabResults }): ReactNode {
  if (length.mean === null) return null;
  const columns = columnsOf(length.counts);
  const tallest = Math.max(...columns.map((column) => column.games));
  const floor = PLOT.top + PLOT.height;
  const across = (place: number): string => `${(100 * place) / columns.length}%`;
  const heightOf = (count: number): number => (PLOT.height * count) / tallest;
  const told = (column: Column): string => `Turns ${column.label}: ${games(column.games)}, ${whole(column.wins)} won`;
  return (
    <section className="panel column" aria-label="Game length">
      <h2>Game length</h2>
      <p className="quiet lab-about">Games by the turn in which they ended, counting both players' turns.</p>
      <svg
        className="lab-lengths"
        height={floor + PLOT.bottom}
        role="img"
        aria-label={columns
          .filter((column) => column.games > 0)
          .map(told)
          .join('. ')}
      >
        <line className="lab-mark" x1="0" x2="100%" y1={PLOT.top} y2={PLOT.top} />
        <text x="100%" y={PLOT.top - 6} textAnchor="end">
          {games(tallest)}
        </text>
        {columns.map((column, index) => {
          const bar = { x: across(index + 0.08), width: across(0.84) };
          return (
            <g key={column.from}>
              <title>{told(column)}</title>
              <rect
                {...bar}
                className="lab-others"
                y={floor - heightOf(column.games)}
                height={heightOf(column.games)}
              />
              <rect {...bar} className="lab-wins" y={floor - heightOf(column.wins)} height={heightOf(column.wins)} />
              {index % Math.ceil(columns.length / MOST_LABELS) === 0 && (
                <text x={bar.x} y={floor + 16}>
                  {column.from}
                </text>
              )}
            </g>
          );
        })}
        <line className="lab-track" x1="0" x2="100%" y1={floor} y2={floor} />
      </svg>
      <p className="chart-key lab-key">
        <span className="lab-wins" /> Won <span className="lab-others" /> Lost or drawn
      </p>
    </section>
  );
}

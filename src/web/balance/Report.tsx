import type { ReactNode } from 'react';
import { counted } from '../../input/wording.ts';
import type { BalanceJob, BalanceReport, ColorBalance } from '../../protocol/wire/balance.ts';
import type { SetView } from '../../protocol/wire/sets.ts';
import { Failure } from '../controls/Failure.tsx';
import { Downloads } from '../lab/Downloads.tsx';
import { games, whole } from '../lab/figures.ts';
import { useJob } from '../lab/job.ts';
import { Progress } from '../lab/Progress.tsx';
import { RateTable, WHOLE_SCALE } from '../lab/RateTable.tsx';
import { CardTable } from './CardTable.tsx';
import { Colors } from './Colors.tsx';
import { NeverCast, Standouts, Stopped } from './Findings.tsx';

const REFRESH_MS = 1500;
const FILES = [
  { file: 'cards.csv', label: 'Cards (CSV)' },
  { file: 'colors.csv', label: 'Colors (CSV)' },
  { file: 'stopped.csv', label: 'Games without a result (CSV)' },
  { file: 'report.json', label: 'Everything (JSON)' },
] as const;

function ColorTable({ title, about, groups }: { title: string; about: string; groups: ColorBalance[] }): ReactNode {
  const rows = groups.map(({ name, colors, decks, played }) => ({
    name,
    detail: <Colors letters={colors} />,
    main: played,
    others: [whole(decks)],
  }));
  return (
    <RateTable title={title} about={about} headings={['Color', 'Games', 'Decks']} rows={rows} scale={WHOLE_SCALE} />
  );
}

function Results({ route, report }: { route: string; report: BalanceReport }): ReactNode {
  const { stopped, colors, pairs, seed, meanTurns, draws } = report;
  return (
    <>
      <Stopped stopped={stopped} />
      <div className="panels">
        <Standouts report={report} />
        <NeverCast cards={report.cards} />
      </div>
      <ColorTable
        title="Colors"
        about="Every game of every deck with the color. The dot is the win rate, and the line and small figures are its 95% interval. A draft's games share decks, so the intervals take only drafts as independent, and are wide when those are few."
        groups={colors}
      />
      <ColorTable
        title="Color pairs"
        about="Decks by exactly their colors. A pair that no bot built is not listed."
        groups={pairs}
      />
      <CardTable report={report} />
      <Downloads route={route} files={FILES.filter(({ file }) => file !== 'stopped.csv' || stopped.count > 0)}>
        {meanTurns !== null &&
          `A game lasts ${meanTurns.toFixed(1)} turns, counting both players'; ${games(draws)} ended in a draw. `}
        The server keeps a report only for a while. The same cards and the seed “{seed}” give the same games again.
      </Downloads>
    </>
  );
}

export function Report({ id, set }: { id: string; set: SetView }): ReactNode {
  const route = `/api/balance/${encodeURIComponent(id)}`;
  const { data: job, failure } = useJob<BalanceJob>(route, REFRESH_MS);
  if (job === null) return failure === null ? <p className="quiet">Loading…</p> : <Failure of={failure} />;
  const { report } = job;
  return (
    <>
      <Progress id={id} route={route} job={job} detail={` from ${counted(report.drafts, 'draft')}`} />
      <Failure of={failure} />
      <p className="lab-note">{report.note}</p>
      {report.edition !== set.edition && (
        <p className="problem">
          The set has changed since this report began. These numbers are for its cards as they were.
        </p>
      )}
      {report.played > 0 && <Results route={route} report={report} />}
    </>
  );
}

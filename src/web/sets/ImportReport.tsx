import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ImportOutcome } from '../../protocol/wire/sets.ts';
import { keepReport, useReport } from './report.ts';
import { pageOf } from './requests.ts';

const STATUSES: readonly ImportOutcome['status'][] = ['accepted', 'replaced', 'unchanged', 'refused', 'skipped'];

function Outcomes({ id, of }: { id: string; of: readonly (readonly [number, ImportOutcome])[] }): ReactNode {
  return (
    <ul className="outcomes">
      {of.map(([index, { place, name, status, reason, manuscript }]) => (
        <li key={index} data-status={status}>
          <span className="outcome-place">{place}</span>
          <span>
            <bdi className="outcome-name">{name || 'No name'}</bdi> <span className="outcome-status">{status}</span>
            {reason && <span className="outcome-reason">{reason}</span>}
          </span>
          {manuscript && (
            <Link href={`${pageOf(id)}/card?mend=${index}`} className="button small">
              Mend <span className="unseen">{name} in the studio</span>
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}

export function ImportReport({ id }: { id: string }): ReactNode {
  const report = useReport(id);
  if (report === null) return null;
  const numbered = [...report.outcomes.entries()];
  const refused = numbered.filter(([, { status }]) => status === 'refused');
  const others = numbered.filter(([, { status }]) => status !== 'refused');
  const totals = STATUSES.flatMap((wanted) => {
    const { length } = report.outcomes.filter(({ status }) => status === wanted);
    return length === 0 ? [] : `${length} ${wanted}`;
  });
  return (
    <section className="panel column set-report" aria-label="How the file was read">
      <header className="listing">
        <div>
          <h2>
            How <bdi>{report.file}</bdi> was read
          </h2>
          <p className="quiet" role="status">
            {totals.join(' · ')}
          </p>
        </div>
        <button type="button" className="button small" onClick={() => keepReport(id, null)}>
          Dismiss
        </button>
      </header>
      {report.notes.length > 0 && <p className="quiet">{report.notes.join(' ')}</p>}
      {refused.length > 0 && <Outcomes id={id} of={refused} />}
      {others.length > 0 && (
        <details>
          <summary>{refused.length > 0 ? 'The other cards' : 'Card by card'}</summary>
          <Outcomes id={id} of={others} />
        </details>
      )}
    </section>
  );
}

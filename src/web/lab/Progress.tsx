import { type ReactNode, useState } from 'react';
import { counted } from '../../input/wording.ts';
import type { LabStanding } from '../../protocol/wire/lab.ts';
import { Failure } from '../controls/Failure.tsx';
import { type ApiFailure, failureOf, post } from '../net/api.ts';
import { games, whole } from './figures.ts';
import { isOver } from './job.ts';
import { keptTests } from './tests.ts';

type Job = LabStanding & { readonly report: { readonly played: number; readonly planned: number } };

interface ProgressProps {
  readonly id: string;
  readonly route: string;
  readonly job: Job;
  /** It follows the number of games, once they are finished. */
  readonly detail: string;
}

/** It changes only with the status, so that a screen reader is not told of every game. */
function statusText({ status, ahead, report: { played, planned } }: Job, detail: string): string {
  const part = `${whole(played)} of ${games(planned)}`;
  switch (status) {
    case 'waiting':
      return `Waiting behind ${counted(ahead, 'other test')}.`;
    case 'running':
      return 'Playing.';
    case 'done':
      return `Finished: ${games(played)}${detail}.`;
    case 'cancelled':
      return `Stopped after ${part}.`;
    case 'out_of_time':
      return `Stopped after ${part}, at this server's limit on time.`;
  }
}

export function Progress({ id, route, job, detail }: ProgressProps): ReactNode {
  const [token] = useState(() => keptTests().find((test) => test.id === id)?.token);
  const [failure, setFailure] = useState<ApiFailure | null>(null);
  const { played, planned } = job.report;
  const stop = (): void => void post(`${route}/cancel`, { token }).catch((thrown) => setFailure(failureOf(thrown)));
  return (
    <>
      <div className="row lab-progress">
        <p role="status">{statusText(job, detail)}</p>
        {!isOver(job) && (
          <>
            <progress aria-label="Games played" value={played} max={planned} />
            <span className="quiet">
              {whole(played)} of {whole(planned)}
            </span>
            {token !== undefined && (
              <button type="button" className="button danger" onClick={stop}>
                Stop
              </button>
            )}
          </>
        )}
      </div>
      <Failure of={failure} />
    </>
  );
}

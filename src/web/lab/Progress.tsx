import { type ReactNode, useState } from 'react';
import type { LabJob } from '../../protocol/wire/lab.ts';
import { Failure } from '../controls/Failure.tsx';
import { counted } from '../decks/deck.ts';
import { type ApiFailure, failureOf, post } from '../net/api.ts';
import { games, whole } from './figures.ts';
import { keptTests, routeOf } from './tests.ts';

export function isOver({ status }: LabJob): boolean {
  return status !== 'waiting' && status !== 'running';
}

/** It changes only with the status, so that a screen reader is not told of every game. */
function statusText({ status, ahead, report: { played, planned, swap } }: LabJob): string {
  const part = `${whole(played)} of ${games(planned)}`;
  switch (status) {
    case 'waiting':
      return `Waiting behind ${counted(ahead, 'other test')}.`;
    case 'running':
      return 'Playing.';
    case 'done':
      return `Finished: ${games(played)}${swap ? ', each played with and without the swap' : ''}.`;
    case 'cancelled':
      return `Stopped after ${part}.`;
    case 'out_of_time':
      return `Stopped after ${part}, at this server's limit on time.`;
  }
}

export function Progress({ id, job }: { id: string; job: LabJob }): ReactNode {
  const [token] = useState(() => keptTests().find((test) => test.id === id)?.token);
  const [failure, setFailure] = useState<ApiFailure | null>(null);
  const { played, planned } = job.report;
  const stop = (): void =>
    void post(`${routeOf(id)}/cancel`, { token }).catch((thrown) => setFailure(failureOf(thrown)));
  return (
    <>
      <div className="row lab-progress">
        <p role="status">{statusText(job)}</p>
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

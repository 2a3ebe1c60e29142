// What a button has asked of the server: whether it is under way, and how it failed.
import { useState } from 'react';
import { type ApiFailure, failureOf } from './api.ts';

export interface WorkStatus {
  readonly isBusy: boolean;
  readonly failure: ApiFailure | null;
}

interface Work extends WorkStatus {
  /** It does nothing while other work is under way. */
  readonly run: (work: () => Promise<unknown>) => void;
}

const IDLE: WorkStatus = { isBusy: false, failure: null };

/** Work that leaves the page `staysBusy` once it is done, so that it cannot be done again while the next page loads. */
export function useWork({ staysBusy = false } = {}): Work {
  const [status, setStatus] = useState(IDLE);
  const run: Work['run'] = (work) => {
    if (status.isBusy) return;
    setStatus({ isBusy: true, failure: null });
    work().then(
      () => staysBusy || setStatus(IDLE),
      (thrown) => setStatus({ isBusy: false, failure: failureOf(thrown) }),
    );
  };
  return { ...status, run };
}

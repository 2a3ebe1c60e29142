import { type FormEvent, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { counted } from '../../input/wording.ts';
import type { BalanceLimits, NewBalanceJob } from '../../protocol/wire/balance.ts';
import type { LabTicket } from '../../protocol/wire/lab.ts';
import type { SetView } from '../../protocol/wire/sets.ts';
import { Failure } from '../controls/Failure.tsx';
import { games } from '../lab/figures.ts';
import { RecentTests } from '../lab/RecentTests.tsx';
import { SeedField } from '../lab/SeedField.tsx';
import { keepTest } from '../lab/tests.ts';
import { post, useGet } from '../net/api.ts';
import { useWork } from '../net/work.ts';
import { pageOf } from '../sets/requests.ts';

const DRAFT_COUNTS = [10, 25, 50, 100, 200];
const USUAL_DRAFTS = 50;

function Form({ set, limits }: { set: SetView; limits: BalanceLimits }): ReactNode {
  const [, navigate] = useLocation();
  const [drafts, setDrafts] = useState(Math.min(USUAL_DRAFTS, limits.drafts));
  const [seed, setSeed] = useState('1');
  const { isBusy, failure, run } = useWork();
  const page = `${pageOf(set.id)}/balance`;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    run(async () => {
      const ticket = await post<LabTicket>('/api/balance', { set: set.id, drafts, seed } satisfies NewBalanceJob);
      const path = `${page}?report=${ticket.id}`;
      keepTest({ ...ticket, path, title: `${set.name}, ${counted(drafts, 'draft')}`, startedAt: Date.now() });
      navigate(path);
    });
  };
  return (
    <>
      <Failure of={failure} />
      <form className="panel lab-run" onSubmit={submit}>
        <label className="field">
          <span>Drafts</span>
          <select value={drafts} onChange={({ target }) => setDrafts(Number(target.value))}>
            {[...new Set(DRAFT_COUNTS.map((count) => Math.min(count, limits.drafts)))].map((count) => (
              <option key={count} value={count}>
                {count} ({games(count * limits.gamesPerDraft)})
              </option>
            ))}
          </select>
        </label>
        <SeedField seed={seed} onChange={setSeed} />
        <button type="submit" className="button primary large" disabled={isBusy}>
          Run the report
        </button>
      </form>
      <RecentTests keptMs={limits.keptMs} under={page} />
    </>
  );
}

export function NewReport({ set }: { set: SetView }): ReactNode {
  const { data: limits, failure } = useGet<BalanceLimits>('/api/balance');
  return (
    <>
      <p className="lead balance-lead">
        Eight bots draft the set, build decks and play, again and again. The report shows which colors and cards win,
        and which cards were never cast. The numbers describe bot play, and people play differently.
      </p>
      <Failure of={failure} />
      {limits && <Form set={set} limits={limits} />}
    </>
  );
}

import '../lab/form.css';
import '../lab/results.css';
import './balance.css';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { SetView } from '../../protocol/wire/sets.ts';
import { Page } from '../pages/Page.tsx';
import { pageOf } from '../sets/requests.ts';
import { NewReport } from './NewReport.tsx';
import { Report } from './Report.tsx';

export default function BalancePage({ set }: { set: SetView }): ReactNode {
  const id = useSearchParams()[0].get('report');
  const heading = (
    <header className="row spread lab-heading">
      <div>
        <p className="eyebrow">Balance report</p>
        <h1>{set.name}</h1>
      </div>
      <div className="row">
        {id !== null && (
          <Link href={`${pageOf(set.id)}/balance`} className="button">
            Run another
          </Link>
        )}
        <Link href={pageOf(set.id)} className="button">
          Back to the set
        </Link>
      </div>
    </header>
  );
  return (
    <Page title={`Balance of ${set.name}`} heading={heading}>
      {id === null ? <NewReport set={set} /> : <Report key={id} id={id} set={set} />}
    </Page>
  );
}

import './form.css';
import './results.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ReplayPage } from '../pages/ReplayPage.tsx';
import { NewTestPage } from './NewTestPage.tsx';
import { TestPage } from './TestPage.tsx';
import { routeOf } from './tests.ts';

export default function LabRoute({ id, game }: { id?: string; game?: string }): ReactNode {
  if (id === undefined) return <NewTestPage />;
  if (game === undefined) return <TestPage key={id} id={id} />;
  const source = `${routeOf(id)}/replays/${encodeURIComponent(game)}`;
  const back = (
    <Link href={`/lab/${id}`} className="button small lab-back">
      Results
    </Link>
  );
  return <ReplayPage key={source} source={source} back={back} />;
}

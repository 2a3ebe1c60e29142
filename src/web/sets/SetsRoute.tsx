import '../decks/decks.css';
import './set-note.css';
import './sets.css';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Notice, Page } from '../pages/Page.tsx';
import { forgetSet, useKeptSets } from './kept-sets.ts';
import { loadSet, useSet } from './requests.ts';
import { SetPage } from './SetPage.tsx';
import { SetsPage } from './SetsPage.tsx';

const BalancePage = lazy(() => import('../balance/BalancePage.tsx'));
const CardPage = lazy(() => import('./CardPage.tsx'));

function Unopened({ id, reason }: { id: string; reason: string }): ReactNode {
  const isKept = useKeptSets().some((set) => set.id === id);
  return (
    <Page title="This set cannot be opened">
      <p className="quiet">{reason}</p>
      <p className="row">
        <Link href="/sets" className="button">
          Custom sets
        </Link>
        {isKept && (
          <button type="button" className="button danger" onClick={() => forgetSet(id)}>
            Forget it in this browser
          </button>
        )}
      </p>
    </Page>
  );
}

/** The owner's key comes after the #, which a browser sends to no server. Once kept, it leaves the address. */
function OneSet({ id, part }: { id: string; part: string | undefined }): ReactNode {
  const isWriting = part === 'card';
  const offered = useLocationProperty(() => new URLSearchParams(location.hash.slice(1)).get('owner') ?? '');
  const [trial, setTrial] = useState({ key: '', isWrong: false });
  useEffect(() => {
    if (offered === '') return;
    loadSet(id, offered).then(
      ({ isOwner }) => {
        setTrial({ key: offered, isWrong: !isOwner });
        history.replaceState(null, '', location.pathname + location.search);
      },
      () => setTrial({ key: offered, isWrong: false }),
    );
  }, [id, offered]);
  const live = useSet(offered === '' || offered === trial.key ? id : undefined);
  const { set, failure } = live;
  if (set === null && failure !== null) return <Unopened id={id} reason={failure.message} />;
  if (set === null) return <Page title="">{null}</Page>;
  if (part === 'balance') return <BalancePage set={set} />;
  if (isWriting && !set.isOwner)
    return <Notice title="This set is not yours">Only its owner's link can change it.</Notice>;
  if (isWriting) return <CardPage set={set} follow={live.follow} />;
  const note = trial.isWrong && !set.isOwner && (
    <p className="problem" role="alert">
      That is not the owner's link of this set, or it was cut short. You can still read and play the set.
    </p>
  );
  return <SetPage {...live} set={set} note={note} />;
}

export default function SetsRoute({ id, part }: { id?: string; part?: string }): ReactNode {
  return id === undefined ? <SetsPage /> : <OneSet key={id} id={id} part={part} />;
}

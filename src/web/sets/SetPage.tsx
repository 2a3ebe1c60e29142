import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { counted } from '../../input/wording.ts';
import type { SetView } from '../../protocol/wire/sets.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { ShareLinks } from '../controls/ShareLinks.tsx';
import { BLANK } from '../decks/deck.ts';
import { keepDeck } from '../decks/kept-decks.ts';
import { Page } from '../pages/Page.tsx';
import { ImportReport } from './ImportReport.tsx';
import { keyOf } from './kept-sets.ts';
import { OwnerTools } from './OwnerTools.tsx';
import { apiOf, changeSet, type LiveSet, pageOf } from './requests.ts';
import { SetCards } from './SetCards.tsx';
import { withSet } from './scope.tsx';
import { boosterText, shadowText } from './words.ts';

function ShareDialog({ set: { id, isOwner }, onClose }: { set: SetView; onClose: () => void }): ReactNode {
  const owners = { label: "Owner's link: keep it to yourself", path: `${pageOf(id)}#owner=${keyOf(id)}` };
  return (
    <Dialog title="Share the set" onClose={onClose}>
      <p className="quiet">
        With the link to share, anyone can read the cards, build decks with them and draft them.
        {isOwner && " The owner's link can also change or delete the set. Only this browser has it, so save a copy."}
      </p>
      <ShareLinks links={[{ label: 'Link to share', path: pageOf(id) }, ...(isOwner ? [owners] : [])]} />
    </Dialog>
  );
}

function WaysToPlay({ set: { id, name } }: { set: SetView }): ReactNode {
  const [, navigate] = useLocation();
  const build = (): void =>
    navigate(`/decks/${keepDeck({ ...BLANK, name: `${name} deck`, format: 'casual', set: id })}`);
  return (
    <nav className="row" aria-label="Play with this set">
      <Link href={withSet('/limited', id)} className="button primary">
        Draft or sealed
      </Link>
      <button type="button" className="button" onClick={build}>
        Build a deck
      </button>
      <Link href={withSet('/new', id)} className="button">
        Set up a table
      </Link>
      <Link href={`${pageOf(id)}/balance`} className="button">
        Balance report
      </Link>
    </nav>
  );
}

export function SetPage({ set, failure, follow, note }: LiveSet & { set: SetView; note: ReactNode }): ReactNode {
  const [isSharing, setSharing] = useState(false);
  const { id, name, code, size, isOwner } = set;
  const heading = (
    <header className="set-heading">
      <div className="set-title">
        <p className="eyebrow">
          {isOwner ? 'Your set' : 'A custom set'} · {code} · {counted(size, 'card')}
        </p>
        <h1>{name}</h1>
      </div>
      {size > 0 && <WaysToPlay set={set} />}
    </header>
  );
  return (
    <Page title={name} heading={heading}>
      <div className="row">
        <button type="button" className="button small" onClick={() => setSharing(true)}>
          Share
        </button>
        <a className="button small" href={`${apiOf(id)}/file`} download>
          Export JSON
        </a>
        {isOwner && <OwnerTools set={set} follow={follow} />}
      </div>
      {note}
      <Failure of={failure} />
      {set.shadows.count > 0 && (
        <p className="set-note" data-shadows>
          {shadowText(set)} That holds only where this set is played.
        </p>
      )}
      {isOwner && <ImportReport id={id} />}
      {size === 0 ? (
        <p className="panel quiet">This set has no cards yet.{isOwner && ' Add one, or import a file of them.'}</p>
      ) : (
        <p className="quiet">{boosterText(set)}</p>
      )}
      <SetCards set={set} onChange={(change) => follow(changeSet(id, change))} />
      {isSharing && <ShareDialog set={set} onClose={() => setSharing(false)} />}
    </Page>
  );
}

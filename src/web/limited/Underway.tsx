// An event from its first booster to its final standings.

import { type ReactNode, useEffect, useState } from 'react';
import { Page } from '../pages/Page.tsx';
import { SetNote } from '../sets/SetNote.tsx';
import { Building } from './Building.tsx';
import type { Seated } from './connection.ts';
import { Drafting } from './Drafting.tsx';
import { Players } from './Players.tsx';
import { Rounds } from './Rounds.tsx';
import { callTo, termsOf, titleOf } from './words.ts';

function Absence({ event, you, send }: Seated): ReactNode {
  const own = event.seats[you.seat];
  if (event.stage === 'finished' || own === undefined) return null;
  if (own.hasDropped) return <p className="event-notice">You have dropped out. The others play on.</p>;
  if (own.kind === 'person') return null;
  return (
    <p className="event-notice listing">
      A bot is playing in your place.
      <button type="button" className="button primary" onClick={() => send({ type: 'take_back' })}>
        Take my seat back
      </button>
    </p>
  );
}

export function Underway(seated: Seated): ReactNode {
  const { event, you } = seated;
  const own = event.seats[you.seat];
  const played = event.rounds.length;
  const [arePlayersShown, showPlayers] = useState(false);
  const [editingAfter, setEditingAfter] = useState<number | null>(0);
  const isPlaying = own?.kind === 'person' && !own.hasDropped;
  const isBuilding = event.stage === 'playing' && isPlaying && editingAfter === played;
  const screen = event.stage === 'drafting' ? 'draft' : isBuilding ? 'deck' : 'rounds';
  const [title, call] = [titleOf(event), callTo(event, you)];
  // biome-ignore lint/correctness/useExhaustiveDependencies: each screen starts at its top
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [screen]);

  return (
    <Page title={call === null ? title : `${call} · ${title}`} heading={<h1>{title}</h1>}>
      <div className="row event-terms">
        <p className="quiet">{termsOf(event)}</p>
        <button type="button" className="button small" onClick={() => showPlayers(true)}>
          Players
        </button>
      </div>
      <SetNote of={event.customSet} />
      <Absence {...seated} />
      {screen === 'draft' && <Drafting {...seated} />}
      {screen === 'deck' && <Building {...seated} onBack={played > 0 ? () => setEditingAfter(null) : undefined} />}
      {screen === 'rounds' && <Rounds {...seated} isPlaying={isPlaying} onEdit={() => setEditingAfter(played)} />}
      {arePlayersShown && <Players {...seated} onClose={() => showPlayers(false)} />}
    </Page>
  );
}

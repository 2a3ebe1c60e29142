import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { Redirect } from 'wouter';
import type { WireEvent } from '../../protocol/wire/limited.ts';
import { Failure } from '../controls/Failure.tsx';
import { Notice, Page } from '../pages/Page.tsx';
import { Outage } from '../table/Outage.tsx';
import { Refusal } from '../table/Refusal.tsx';
import { EventConnection } from './connection.ts';
import { dropEntry, keepEntry, keptEntries } from './entries.ts';
import { Underway } from './Underway.tsx';
import { Doorway, WaitingRoom } from './WaitingRoom.tsx';
import { progressOf, titleOf } from './words.ts';

/** Keys travel after the #, which a browser sends to no server. A seat that this browser holds outranks an invitation. */
function keyFor(id: string): string | null {
  const link = new URLSearchParams(location.hash.slice(1));
  return link.get('seat') || keptEntries().find(({ event }) => event === id)?.token || link.get('invite') || null;
}

/** Keeps this device's list of events true. */
function useKeptEntry(id: string, token: string, event: WireEvent | null, isGone: boolean): void {
  const title = event && titleOf(event);
  const progress = event ? progressOf(event) : '';
  const isOver = event?.stage === 'finished';
  useEffect(() => {
    if (isGone && keptEntries().some((entry) => entry.token === token)) dropEntry(id);
    else if (!isGone && title !== null) keepEntry({ event: id, token, title, progress, isOver });
  }, [id, token, title, progress, isOver, isGone]);
}

interface VisitProps {
  readonly id: string;
  readonly accessKey: string;
  readonly onSeated: (token: string) => void;
}

function Visit({ id, accessKey, onSeated }: VisitProps): ReactNode {
  const connection = useMemo(() => new EventConnection(id, accessKey), [id, accessKey]);
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  const snapshot = useSyncExternalStore(connection.subscribe, connection.get);
  const { state, cards, pending, rejection } = snapshot;
  const isGone = rejection?.code === 'not_found' || rejection?.code === 'forbidden';
  useKeptEntry(id, accessKey, state?.you ? state.event : null, isGone);

  if (isGone && pending.some(({ type }) => type === 'leave')) return <Redirect to="/limited" replace />;
  if (rejection !== null) return <Notice title="This event cannot be opened">{rejection.message}</Notice>;
  if (state === null) {
    return (
      <Page title="">
        <p className="quiet" role="status">
          Connecting to the event…
        </p>
        <Failure of={snapshot.refusal} />
      </Page>
    );
  }
  const { event, you } = state;
  const seated = you && { event, you, cards, pending, token: accessKey, send: connection.send };
  return (
    <>
      {seated === null && <Doorway event={event} invite={accessKey} onSeated={onSeated} />}
      {seated !== null && (event.stage === 'waiting' ? <WaitingRoom {...seated} /> : <Underway {...seated} />)}
      <Outage of={snapshot} kept="Your cards are kept" />
      <Refusal of={snapshot.refusal} />
    </>
  );
}

export function EventPage({ id }: { id: string }): ReactNode {
  const [key, setKey] = useState(() => keyFor(id));
  useEffect(() => {
    const onNewLink = (): void => setKey(keyFor(id));
    window.addEventListener('hashchange', onNewLink);
    return () => window.removeEventListener('hashchange', onNewLink);
  }, [id]);
  if (key === null) return <Notice title="This event is by invitation">Ask its host for a link.</Notice>;
  return <Visit id={id} accessKey={key} onSeated={setKey} />;
}

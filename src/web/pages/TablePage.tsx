import { type ReactNode, useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { Redirect } from 'wouter';
import type { StateMessage } from '../../protocol/wire/messages.ts';
import { Failure } from '../controls/Failure.tsx';
import { Connection, type Send } from '../net/connection.ts';
import { playerName, usePreferences } from '../net/device.ts';
import { dropSeat, keepSeat, keptSeats } from '../net/kept-seats.ts';
import { LiveGame } from '../table/LiveGame.tsx';
import { keptPlan } from '../table/match/plan.ts';
import { SideboardPage } from '../table/match/SideboardPage.tsx';
import { Outage } from '../table/Outage.tsx';
import { Refusal } from '../table/Refusal.tsx';
import { Notice, Page } from './Page.tsx';
import { Doorway, WaitingRoom } from './WaitingRoom.tsx';

interface Keys {
  readonly token?: string;
  readonly invite?: string;
  readonly watch?: string;
}

/** Keys travel after the #, which a browser sends to no server. A seat that this browser holds outranks an invitation. */
function keysFor(table: string): Keys {
  const link = new URLSearchParams(location.hash.slice(1));
  const [seat, invite, watch] = ['seat', 'invite', 'watch'].map((name) => link.get(name) ?? undefined);
  if (watch !== undefined) return { watch };
  return { token: seat ?? keptSeats().find((kept) => kept.table === table)?.token, invite };
}

/** Keeps this device's list of games true, and brings its stops to a new table. */
function useKeptSeat(state: StateMessage | null, token: string | undefined, send: Send): void {
  const { stops } = usePreferences();
  const hasSentStops = useRef(false);
  const { table, you = null } = state ?? {};
  const others = table?.seats
    .flatMap(({ name, kind }, seat) => (kind === 'empty' || seat === you?.seat ? [] : [name]))
    .join(', ');
  const [id, status] = [table?.id, table?.status];
  const title = table?.sandbox ? `Trying ${table.sandbox.card}` : others ? `Against ${others}` : 'Waiting for players';
  useEffect(() => {
    if (id !== undefined && token !== undefined)
      keepSeat({
        table: id,
        token,
        title,
        isOver: status === 'finished',
      });
  }, [id, token, title, status]);
  useEffect(() => {
    if (you === null || hasSentStops.current) return;
    hasSentStops.current = true;
    if (stops !== null && JSON.stringify(stops) !== JSON.stringify(you.pacing.stops))
      send({ type: 'pacing', pacing: { ...you.pacing, stops } });
  }, [you, stops, send]);
}

export function TablePage({ id }: { id: string }): ReactNode {
  const [keys, setKeys] = useState(() => keysFor(id));
  const accessKey = keys.token ?? keys.invite ?? keys.watch;
  const connection = useMemo(() => new Connection(id, accessKey, playerName()), [id, accessKey]);
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  useEffect(() => {
    const onNewLink = (): void => setKeys(keysFor(id));
    window.addEventListener('hashchange', onNewLink);
    return () => window.removeEventListener('hashchange', onNewLink);
  }, [id]);
  /** Between games, whether the sideboard or the last game is in front, once the player has said. */
  const [front, setFront] = useState({ game: 0, isSideboard: false });
  const snapshot = useSyncExternalStore(connection.subscribe, connection.get);
  const { state, rejection } = snapshot;
  const { send } = connection;
  useKeptSeat(state, keys.token, send);
  useEffect(() => {
    // A token that opens nothing would outrank every later invitation to this table.
    const isGone = rejection?.code === 'not_found' || rejection?.code === 'forbidden';
    if (isGone && keptSeats().some(({ token }) => token === keys.token)) dropSeat(id);
  }, [rejection, keys, id]);

  const hasLeft =
    state?.table.status === 'waiting' &&
    state.you !== null &&
    rejection?.code === (state.you.seat === 0 ? 'not_found' : 'forbidden');
  if (hasLeft) return <Redirect to="/" replace />;
  if (rejection !== null) return <Notice title="This table cannot be opened">{rejection.message}</Notice>;
  if (state === null) {
    return (
      <Page title="">
        <p className="quiet" role="status">
          Connecting to the table…
        </p>
        <Failure of={snapshot.refusal} />
      </Page>
    );
  }
  const { game, table, you } = state;
  const show = (isSideboard: boolean) => (): void => setFront({ game: table.game, isSideboard });
  const isSideboarding =
    you?.sideboarding && (front.game === table.game ? front.isSideboard : keptPlan(table, you.seat) !== undefined);
  return (
    <>
      {isSideboarding && you.sideboarding && (
        <SideboardPage
          key={table.game}
          snapshot={snapshot}
          table={table}
          seat={you.seat}
          sideboarding={you.sideboarding}
          send={send}
          onBack={show(false)}
        />
      )}
      {game !== null && !isSideboarding && (
        <LiveGame
          key={table.game}
          snapshot={snapshot}
          state={state}
          game={game}
          accessKey={accessKey}
          send={send}
          onSideboard={show(true)}
        />
      )}
      {game === null && you !== null && <WaitingRoom table={table} you={you} chat={snapshot.chat} send={send} />}
      {game === null && you === null && (
        <Doorway state={state} invite={keys.invite} onSeated={({ token }) => setKeys({ token })} />
      )}
      <Outage of={snapshot} kept="Your game is kept" />
      <Refusal of={snapshot.refusal} />
    </>
  );
}

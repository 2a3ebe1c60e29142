import './board.css';
import { type ReactNode, useRef, useState } from 'react';
import type { Step } from '../../../language/vocabulary.ts';
import type { Offer, WireDecision } from '../../../protocol/wire/decision.ts';
import type { WirePlayer, WireView } from '../../../protocol/wire/view.ts';
import { nameOf } from '../../card/words.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { Store } from '../../net/store.ts';
import type { Choice } from '../choice/choice.ts';
import { Arrows, arrowsIn } from './Arrows.tsx';
import { AttentionContext, NO_ATTENTION } from './attention.ts';
import { Battlefield } from './Battlefield.tsx';
import { useGestures } from './gestures.ts';
import { Hand } from './Hand.tsx';
import { HoverInspection, Inspection, isInspectable } from './Inspection.tsx';
import { useMotion } from './motion.ts';
import { Plaque, type Sitter, type ZoneAddress } from './Plaque.tsx';
import { rowsOf } from './piles.ts';
import { Stack } from './Stack.tsx';
import { TurnTrack } from './TurnTrack.tsx';
import { ZoneDialog } from './ZoneDialog.tsx';

interface BoardProps {
  readonly view: WireView;
  readonly sitters: readonly Sitter[];
  /** The seat at the bottom, and whether it is the viewer's own. */
  readonly near: number;
  readonly isOwn: boolean;
  readonly choice: Choice;
  readonly decision?: WireDecision | null;
  readonly stops?: readonly Step[];
  readonly bar: ReactNode;
  readonly journal: ReactNode;
  readonly prompt: ReactNode;
  readonly actions: ReactNode;
  readonly children?: ReactNode;
}

/** The table itself, for players, spectators and replays alike. */
export function Board({
  view,
  sitters,
  near,
  isOwn,
  choice,
  decision,
  stops = [],
  bar,
  journal,
  prompt,
  actions,
  children,
}: BoardProps): ReactNode {
  const root = useRef<HTMLElement>(null);
  const [attention] = useState(() => new Store(NO_ATTENTION));
  const [zone, setZone] = useState<ZoneAddress | null>(null);
  const [inspected, inspect] = useState<number | null>(null);
  const offers = decision?.kind === 'priority' ? decision.offers : [];
  const offerOn = (id: number): Offer | undefined =>
    offers.find(({ object, taps }) => object === id && taps.length > 0);
  const gestures = useGestures({ choice, attention, offerOn, inspect });
  useMotion(root, view);

  const arrows = [...arrowsIn(view), ...choice.arrows];
  const singled = new Set(arrows.map(({ to }) => to));
  const [own, ...far] = [...view.players.slice(near), ...view.players.slice(0, near)];
  // The server gives reasons only with a decision, and a replay has no decision at all.
  const isIdle = isOwn && decision !== undefined && decision?.kind !== 'priority' && view.result === null;
  const permanents = decision === null ? view.battlefield.filter((id) => view.objects[id]?.controller === near) : [];
  const commanders = view.command.filter((id) => view.objects[id]?.isCommander && view.objects[id].owner === near);
  const inReach = Object.values(view.objects).flatMap((card) => (card.inReach && card.owner === near ? [card.id] : []));
  const idleCards = isIdle
    ? [...commanders, ...(own?.hand ?? []), ...inReach, ...permanents].filter(
        (id) => choice.markOf(id) === null && id !== decision?.source,
      )
    : [];
  const whyNot = {
    ...Object.fromEntries(idleCards.map((id) => [id, 'You do not have priority.'])),
    ...decision?.whyNot,
  };
  const sitter = (seat: number): Sitter => sitters[seat] ?? { name: `Seat ${seat + 1}` };
  const names = view.players.map(({ seat }) => sitter(seat).name);
  const usable = offers.flatMap(({ object }) => view.objects[object] ?? []);
  const plaque = (player: WirePlayer | undefined): ReactNode =>
    player && (
      <Plaque
        player={player}
        sitter={sitter(player.seat)}
        names={names}
        view={view}
        mark={choice.markOf(player.seat)}
        inviting={usable.filter(({ owner }) => owner === player.seat).map((card) => card.zone)}
        onZone={setZone}
      />
    );
  const battlefield = (seat: number): ReactNode => (
    <Battlefield
      label={`Battlefield of ${sitter(seat).name}, seat ${seat + 1}`}
      rows={{ ...rowsOf(view, seat, choice, singled), ...(isOwn && seat === near && { command: [] }) }}
      isFar={seat !== near}
      takesPiles={choice.takesPiles ?? false}
    />
  );
  const inspectedObject = view.objects[inspected ?? -1];

  return (
    <AttentionContext value={attention}>
      <main
        ref={root}
        className="table"
        data-duel={far.length === 1 || undefined}
        data-handless={own?.hand.length === 0 && !isOwn ? true : undefined}
        {...gestures}
      >
        <h1 className="unseen">Manafold table</h1>
        <div className="table-bar">{bar}</div>
        <div className="opponents">
          {far.map((player) => (
            <div key={player.seat} className="opponent">
              {battlefield(player.seat)}
              {far.length > 1 && plaque(player)}
            </div>
          ))}
        </div>
        <section className="centre" aria-label="Players and turn">
          {far.length === 1 && plaque(far[0])}
          <TurnTrack
            view={view}
            whose={isOwn && view.active === near ? 'Your turn' : sitter(view.active).name}
            stops={stops}
          />
          {plaque(own)}
        </section>
        <div className="own">{battlefield(near)}</div>
        <Hand view={view} seat={near} isOwn={isOwn} choice={choice} />
        <div className="prompt">{prompt}</div>
        <div className="actions">{actions}</div>
        <div className="rail">
          <Stack view={view} choice={choice} />
          <div className="journal-place">
            <HoverInspection view={view} names={names} whyNot={whyNot} />
            {journal}
          </div>
        </div>
        <Arrows arrows={arrows} />
        {zone && (
          <ZoneDialog
            view={view}
            address={zone}
            owner={sitter(zone.seat).name}
            choice={choice}
            onClose={() => setZone(null)}
          />
        )}
        {inspected !== null && isInspectable(view, inspected) && (
          <Dialog
            title={inspectedObject ? nameOf(inspectedObject) : sitter(inspected).name}
            onClose={() => inspect(null)}
          >
            <Inspection view={view} id={inspected} names={names} whyNot={whyNot} />
          </Dialog>
        )}
        {children}
      </main>
    </AttentionContext>
  );
}

import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Replay } from '../../protocol/wire/http.ts';
import type { LogLine, WireView } from '../../protocol/wire/view.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { ShareLinks } from '../controls/ShareLinks.tsx';
import { useGet } from '../net/api.ts';
import { Board } from '../table/board/Board.tsx';
import { CommandButton } from '../table/CommandButton.tsx';
import { type Command, idle } from '../table/choice/choice.ts';
import { Journal } from '../table/Journal.tsx';
import { useKeys } from '../table/keyboard.ts';
import { Brand, Notice, Page } from './Page.tsx';

const FRAME_MS = 900;

function viewsOf({ frames }: Replay): WireView[] {
  let objects: WireView['objects'] = {};
  return frames.map(({ view, changed, removed }) => {
    objects = { ...objects, ...Object.fromEntries(changed.map((object) => [object.id, object])) };
    for (const id of removed) delete objects[id];
    return { ...view, objects };
  });
}

interface ReplayProps {
  /** The route that gives the replay. */
  readonly source: string;
  /** A link to where it came from, in place of the one home. */
  readonly back?: ReactNode;
}

/** An address counts seats and moments from 1. Anything else there means the first. */
function linkedIndex(text: string | null, last: number): number {
  return Math.max(0, Math.min(last, Math.trunc(Number(text)) - 1 || 0));
}

function Player({ replay, back }: Pick<ReplayProps, 'back'> & { replay: Replay }): ReactNode {
  const views = useMemo(() => viewsOf(replay), [replay]);
  const lines = useMemo(
    () => replay.frames.flatMap(({ log }, seq) => log.map((line): LogLine => ({ ...line, seq }))),
    [replay],
  );
  const last = views.length - 1;
  const [at, setAt] = useState(() => linkedIndex(location.hash.slice(1), last));
  const [near, setNear] = useState(() =>
    linkedIndex(new URLSearchParams(location.search).get('seat'), replay.seats.length - 1),
  );
  const [isPlaying, setPlaying] = useState(false);
  const [isSharing, setSharing] = useState(false);
  useEffect(() => {
    document.title = 'Replay · Manafold';
    const timer = isPlaying && at < last ? setTimeout(() => setAt(at + 1), FRAME_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, at, last]);

  const view = views[at];
  const go = (label: string, key: string, to: number): Command => {
    const run = (): void => {
      setPlaying(false);
      setAt(to);
    };
    return { label, key, run: to >= 0 && to <= last && to !== at ? run : undefined };
  };
  const startOf = (turn: number | undefined): number => views.findIndex((other) => other.turn === turn);
  const steps = [
    go('Turn back', 'ArrowUp', startOf(views[at - 1]?.turn)),
    go('Back', 'ArrowLeft', at - 1),
    go('Forward', 'ArrowRight', at + 1),
    go(
      'Next turn',
      'ArrowDown',
      views.findIndex(({ turn }) => turn > (view?.turn ?? 0)),
    ),
  ];
  const play: Command =
    at === last
      ? go('From the start', 'p', 0)
      : { label: isPlaying ? 'Pause' : 'Play', key: 'p', run: () => setPlaying(!isPlaying) };
  useKeys([...steps, play]);
  if (view === undefined) return <Notice title="Replay">This replay is empty.</Notice>;
  return (
    <Board
      view={view}
      sitters={replay.seats}
      near={near}
      isOwn={false}
      choice={idle('', play)}
      bar={
        <>
          {back ?? <Brand />}
          <CommandButton
            command={{ label: 'Other seat', run: () => setNear((near + 1) % replay.seats.length) }}
            look="small"
          />
          <CommandButton command={{ label: 'Share', run: () => setSharing(true) }} look="small" />
        </>
      }
      journal={<Journal log={lines.filter(({ seq }) => seq <= at)} since={at - 1} />}
      prompt={
        <>
          <input
            className="scrubber"
            type="range"
            aria-label="Moment of the game"
            min={0}
            max={last}
            value={at}
            onChange={({ target }) => setAt(target.valueAsNumber)}
          />
          <p className="prompt-text" role="status">
            {view.result?.text ?? `${at + 1} of ${last + 1}`}
          </p>
        </>
      }
      actions={
        <>
          <div className="other-commands replay-steps">
            {steps.map((command) => (
              <CommandButton key={command.label} command={command} look="small" />
            ))}
          </div>
          <div className="main-command">
            <CommandButton command={play} look="primary large" />
          </div>
        </>
      }
    >
      {isSharing && (
        <Dialog title="Share this replay" onClose={() => setSharing(false)}>
          <ShareLinks
            links={[
              { label: 'From the start. It shows every hand.', path: location.pathname },
              ...(at > 0
                ? [{ label: 'From this moment', path: `${location.pathname}?seat=${near + 1}#${at + 1}` }]
                : []),
            ]}
          />
        </Dialog>
      )}
    </Board>
  );
}

export function ReplayPage({ source, back }: ReplayProps): ReactNode {
  const { data, failure } = useGet<Replay>(source);
  if (failure !== null) return <Notice title="This replay cannot be opened">{failure.message}</Notice>;
  if (data !== null) return <Player replay={data} back={back} />;
  return (
    <Page title="Replay">
      <p className="quiet">Loading…</p>
    </Page>
  );
}

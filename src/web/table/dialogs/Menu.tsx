import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { StateMessage } from '../../../protocol/wire/messages.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { ImagesSwitch } from '../../controls/ImagesSwitch.tsx';
import { ShareLinks } from '../../controls/ShareLinks.tsx';
import type { Send } from '../../net/connection.ts';
import { optionsText } from '../../pages/options-text.ts';
import { SetNote } from '../../sets/SetNote.tsx';
import { Concession } from '../match/Concession.tsx';
import { Help } from './Help.tsx';
import { Report } from './Report.tsx';
import { Stops } from './Stops.tsx';

type Panel = 'menu' | 'stops' | 'help' | 'share' | 'report' | 'game' | 'match';

interface MenuProps {
  readonly state: StateMessage;
  readonly accessKey: string | undefined;
  readonly send: Send;
}

export function Menu({ state: { table, you, game }, accessKey, send }: MenuProps): ReactNode {
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = (): void => setPanel(null);
  const isPlaying = you !== null && table.status === 'playing' && game?.view.players[you.seat]?.lost === false;
  const isInMatch = you !== null && table.options.bestOf > 1 && table.status !== 'finished';
  const opener = (to: Panel, label: string, look = ''): ReactNode => (
    <button type="button" className={`button ${look}`} onClick={() => setPanel(to)}>
      {label}
    </button>
  );
  return (
    <>
      {you !== null && opener('stops', you.pacing.fullControl ? 'Full control' : 'Stops', 'small')}
      {opener('menu', 'Menu', 'small')}
      {panel === 'menu' && (
        <Dialog title="Menu" onClose={close}>
          <p className="quiet">{optionsText(table)}</p>
          <SetNote of={table.customSet} />
          <div className="options">
            {opener('help', 'How to play, and keys')}
            {you !== null &&
              opener('share', `Invite spectators${table.spectators > 0 ? ` (${table.spectators} watching)` : ''}`)}
            {opener('report', 'Report a problem')}
            <Link className="button" href="/">
              {isPlaying ? 'Home (your seat is kept)' : 'Home'}
            </Link>
            {table.event !== null && (
              <Link className="button" href={`/limited/${table.event}`}>
                Back to the event
              </Link>
            )}
            {isPlaying && opener('game', isInMatch ? 'Concede the game' : 'Concede', 'danger')}
            {isInMatch && opener('match', 'Concede the match', 'danger')}
          </div>
          <ImagesSwitch />
        </Dialog>
      )}
      {panel === 'help' && <Help onClose={close} />}
      {panel === 'report' && <Report table={table.id} accessKey={accessKey} onClose={close} />}
      {panel === 'stops' && you !== null && <Stops you={you} send={send} onClose={close} />}
      {panel === 'share' && you !== null && (
        <Dialog title="Invite spectators" onClose={close}>
          <ShareLinks
            links={[{ label: 'Link to watch. It shows no hidden card.', path: `/t/${table.id}#watch=${you.watchKey}` }]}
          />
        </Dialog>
      )}
      {(panel === 'game' || panel === 'match') && <Concession of={panel} table={table} send={send} onClose={close} />}
    </>
  );
}

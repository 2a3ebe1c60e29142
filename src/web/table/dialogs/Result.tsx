import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Table } from '../../../protocol/wire/table.ts';
import type { WireResult, WireView } from '../../../protocol/wire/view.ts';
import { Emblem } from '../../card/Emblem.tsx';
import { frameOfColors } from '../../card/frame.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { CommandButton } from '../CommandButton.tsx';
import type { Command } from '../choice/choice.ts';

interface ResultProps {
  readonly result: WireResult;
  readonly view: WireView;
  readonly table: Table;
  readonly seat: number | null;
  readonly rematch: Command | null;
  readonly onClose: () => void;
}

function titleOf({ kind, winner }: WireResult, seat: number | null): string {
  if (kind === 'draw') return 'A draw';
  if (kind !== 'win' || seat === null) return 'Game over';
  return winner === seat ? 'Victory' : 'Defeat';
}

export function Result({ result, view, table, seat, rematch, onClose }: ResultProps): ReactNode {
  const deck = table.seats[result.winner ?? -1]?.deck;
  const footer = (
    <>
      <Link className="button" href="/">
        Home
      </Link>
      {table.replay !== null && (
        <Link className="button" href={`/replay/${table.replay}`}>
          Watch the replay
        </Link>
      )}
      {rematch && <CommandButton command={rematch} look="primary" takesFocus />}
    </>
  );
  return (
    <Dialog title={titleOf(result, seat)} onClose={onClose} closeLabel="See the table" footer={footer}>
      <div className="result">
        <div className="result-emblem" style={frameOfColors(deck?.colors ?? [])}>
          <Emblem name={deck?.name ?? 'Manafold'} isLand={false} />
        </div>
        <p>
          {result.text} <span className="quiet">Turn {view.turn}.</span>
        </p>
        <ul className="standings">
          {view.players.map((player) => {
            const { name, deck: own, wantsRematch, kind } = table.seats[player.seat] ?? {};
            return (
              <li key={player.seat}>
                <span>
                  <bdi>{name}</bdi> {player.seat === result.winner && <b className="turn-step">won</b>}{' '}
                  {wantsRematch && kind === 'person' && <span className="quiet">wants a rematch</span>}
                </span>
                <span className="quiet">{own?.name}</span>
                <span>{player.life} life</span>
              </li>
            );
          })}
        </ul>
      </div>
    </Dialog>
  );
}

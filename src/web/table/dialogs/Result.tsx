import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Table } from '../../../protocol/wire/table.ts';
import type { WireResult, WireView } from '../../../protocol/wire/view.ts';
import { Emblem } from '../../card/Emblem.tsx';
import { frameOfColors } from '../../card/frame.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { BackToStudio } from '../../sandbox/BackToStudio.tsx';
import { Clock } from '../board/Clock.tsx';
import { CommandButton } from '../CommandButton.tsx';
import type { Command } from '../choice/choice.ts';
import { scoreText } from '../match/score.ts';

interface ResultProps {
  readonly result: WireResult;
  readonly view: WireView;
  readonly table: Table;
  readonly seat: number | null;
  readonly sequel: Command | null;
  /** When the table's state arrived. */
  readonly receivedAt: number;
  readonly onClose: () => void;
}

function titleOf({ kind, winner }: WireResult, { status, options, match }: Table, seat: number | null): string {
  if (options.bestOf > 1 && status === 'finished') {
    if (match.winner === null) return 'Match drawn';
    return seat === null ? 'Match over' : match.winner === seat ? 'Match won' : 'Match lost';
  }
  if (kind === 'draw') return 'A draw';
  if (kind === 'exhausted') return 'Game stopped';
  if (kind !== 'win' || seat === null) return 'Game over';
  return winner === seat ? 'Victory' : 'Defeat';
}

export function Result({ result, view, table, seat, sequel, receivedAt, onClose }: ResultProps): ReactNode {
  const { match, event } = table;
  const isMatch = table.options.bestOf > 1;
  const deck = table.seats[match.winner ?? result.winner ?? -1]?.deck;
  const footer = (
    <>
      {table.sandbox !== null && seat !== null ? (
        <BackToStudio />
      ) : (
        <Link className="button" href="/">
          Home
        </Link>
      )}
      {match.games.map(
        ({ replay }, index) =>
          replay !== null && (
            <Link key={replay} className="button" href={`/replay/${replay}?seat=${(seat ?? 0) + 1}`}>
              {isMatch ? `Replay game ${index + 1}` : 'Watch the replay'}
            </Link>
          ),
      )}
      {event !== null && sequel === null && (
        <Link className="button primary" href={`/limited/${event}`} data-autofocus>
          Back to the event
        </Link>
      )}
      {sequel && <CommandButton command={sequel} look="primary" takesFocus />}
    </>
  );
  return (
    <Dialog title={titleOf(result, table, seat)} onClose={onClose} closeLabel="See the table" footer={footer}>
      <div className="result">
        <div className="result-emblem" style={frameOfColors(deck?.colors ?? [])}>
          <Emblem name={deck?.name ?? 'Manafold'} isLand={false} />
        </div>
        {isMatch && (
          <p className="match-score">
            {scoreText(table, seat)} {match.timeLeft !== null && <Clock left={match.timeLeft} since={receivedAt} />}
          </p>
        )}
        <p>
          {isMatch && `Game ${match.games.length}: `}
          {result.text} {view.turn > 0 && <span className="quiet">Turn {view.turn}.</span>}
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

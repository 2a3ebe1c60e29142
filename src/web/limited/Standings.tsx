import type { ReactNode } from 'react';
import type { WireEvent } from '../../protocol/wire/limited.ts';

const TIE_BREAKS = [
  { key: 'opponentsMatchWins', label: 'OMW', meaning: "opponents' match wins" },
  { key: 'gameWins', label: 'GW', meaning: 'game wins' },
  { key: 'opponentsGameWins', label: 'OGW', meaning: "opponents' game wins" },
] as const;

export function Standings({ event, you }: { event: WireEvent; you: number }): ReactNode {
  return (
    <div className="panel column event-standings">
      <table>
        <caption className="eyebrow">Standings</caption>
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">Player</th>
            <th scope="col">Points</th>
            <th scope="col">W–L–D</th>
            {TIE_BREAKS.map(({ key, label, meaning }) => (
              <th key={key} scope="col">
                <abbr title={meaning}>{label}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {event.standings.map((standing) => {
            const { seat, rank, points, won, lost, drawn } = standing;
            const { name, kind, hasDropped } = event.seats[seat] ?? {};
            return (
              <tr key={seat} aria-current={seat === you || undefined}>
                <td>{rank}</td>
                <th scope="row">
                  <bdi>{name}</bdi>{' '}
                  <small>{hasDropped ? 'dropped' : seat === you ? 'you' : kind === 'bot' && 'bot'}</small>
                </th>
                <td>
                  <strong>{points}</strong>
                </td>
                <td>{[won, lost, drawn].join('–')}</td>
                {TIE_BREAKS.map(({ key }) => (
                  <td key={key}>{standing[key] === 0 ? '–' : `${Math.round(100 * standing[key])}%`}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="quiet">
        A win is 3 points and a draw is 1. Ties go by {TIE_BREAKS.map(({ meaning }) => meaning).join(', then ')}.
      </p>
    </div>
  );
}

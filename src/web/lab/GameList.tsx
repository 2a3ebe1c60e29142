import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../input/wording.ts';
import type { LabGames, LabReport, LabTrial } from '../../protocol/wire/lab.ts';
import { Failure } from '../controls/Failure.tsx';
import { useGet } from '../net/api.ts';
import { whole } from './figures.ts';
import { routeOf } from './tests.ts';

const PAGE = 10;
const REFRESH_MS = 3000;
const RESULTS = { win: 'Won', loss: 'Lost', draw: 'Drawn', none: 'No result' } as const;

function ReplayLink({ trial, href, label }: { trial: LabTrial; href: string; label: string }): ReactNode {
  const text = `${RESULTS[trial.result]}, ${counted(trial.turns, 'turn')}`;
  return (
    <td data-result={trial.result}>
      <Link href={href} aria-label={`${text}: watch ${label}`}>
        {text}
      </Link>
      {trial.problem !== null && <small>{trial.problem}</small>}
    </td>
  );
}

export function GameList({ id, report, isOver }: { id: string; report: LabReport; isOver: boolean }): ReactNode {
  const [{ only, opponent, offset }, setQuery] = useState({ only: '', opponent: '', offset: 0 });
  const query = new URLSearchParams({ only, opponent, offset: String(offset), limit: String(PAGE) });
  const { data, failure } = useGet<LabGames>(`${routeOf(id)}/games?${query}`, isOver ? undefined : REFRESH_MS);
  const { total = 0, games = [] } = data ?? {};
  const turnTo = (label: string, to: number): ReactNode => (
    <button
      type="button"
      className="button small"
      aria-disabled={to < 0 || to >= total}
      onClick={() => to >= 0 && to < total && setQuery({ only, opponent, offset: to })}
    >
      {label}
    </button>
  );
  return (
    <section className="panel column" aria-label="Games">
      <h2>Watch a game</h2>
      <div className="row lab-filters">
        <select
          aria-label="Result"
          value={only}
          onChange={({ target }) => setQuery({ only: target.value, opponent, offset: 0 })}
        >
          <option value="">Any result</option>
          {report.swap && <option value="changed">Turned by the swap</option>}
          {Object.entries(RESULTS).map(([result, label]) => (
            <option key={result} value={result}>
              {label}
            </option>
          ))}
        </select>
        <select
          aria-label="Opponent"
          value={opponent}
          onChange={({ target }) => setQuery({ only, opponent: target.value, offset: 0 })}
        >
          <option value="">Any opponent</option>
          {report.results.opponents.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <Failure of={failure} />
      <table className="lab-table lab-games">
        <thead>
          <tr>
            <th scope="col">Game</th>
            <th scope="col">{report.swap ? 'Before' : 'Result'}</th>
            {report.swap && <th scope="col">After</th>}
          </tr>
        </thead>
        <tbody>
          {games.map((row) => (
            <tr key={row.game}>
              <th scope="row">
                <span className="quiet">{row.game}.</span> {row.opponent}{' '}
                <small>on the {row.onThePlay ? 'play' : 'draw'}</small>
              </th>
              <ReplayLink trial={row} href={`/lab/${id}/${row.game}`} label={`game ${row.game}`} />
              {row.swapped && (
                <ReplayLink
                  trial={row.swapped}
                  href={`/lab/${id}/${row.game}-swapped`}
                  label={`game ${row.game} with the swap`}
                />
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        {turnTo('Earlier', offset - PAGE)}
        {turnTo('Later', offset + PAGE)}
        <span className="quiet">
          {total === 0
            ? 'No games'
            : `${whole(offset + 1)} to ${whole(Math.min(total, offset + PAGE))} of ${whole(total)}`}
        </span>
      </div>
    </section>
  );
}

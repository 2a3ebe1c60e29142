import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { counted } from '../../input/wording.ts';
import type { LabJob, LabResults } from '../../protocol/wire/lab.ts';
import { Failure } from '../controls/Failure.tsx';
import { Notice, Page } from '../pages/Page.tsx';
import { Downloads } from './Downloads.tsx';
import { games, percent, range, whole } from './figures.ts';
import { GameList } from './GameList.tsx';
import { isOver, useJob } from './job.ts';
import { LengthChart } from './LengthChart.tsx';
import { Progress } from './Progress.tsx';
import { CardRates, Matchups } from './RateTables.tsx';
import { SwapVerdict } from './SwapVerdict.tsx';
import { routeOf } from './tests.ts';

const FILES = [
  { file: 'matchups.csv', label: 'Matchups (CSV)' },
  { file: 'cards.csv', label: 'Cards (CSV)' },
  { file: 'games.csv', label: 'Games (CSV)' },
  { file: 'swap.csv', label: 'The swap (CSV)' },
  { file: 'report.json', label: 'Everything (JSON)' },
] as const;

function Headlines({ results: { overall, onThePlay, onTheDraw, length } }: { results: LabResults }): ReactNode {
  const rates = { 'Win rate': overall, 'On the play': onThePlay, 'On the draw': onTheDraw };
  return (
    <dl className="lab-headlines">
      {Object.entries(rates).map(([title, rate]) => (
        <div key={title} className="panel">
          <dt className="eyebrow">{title}</dt>
          <dd className="lab-figure">{percent(rate)}</dd>
          <dd className="quiet">95% interval {range(rate)}</dd>
          <dd className="quiet">
            {whole(rate.wins)} won, {whole(rate.losses)} lost{rate.draws > 0 && `, ${whole(rate.draws)} drawn`}
          </dd>
        </div>
      ))}
      <div className="panel">
        <dt className="eyebrow">Average game</dt>
        <dd className="lab-figure">
          {length.mean?.toFixed(1) ?? '–'} <small>turns</small>
        </dd>
        <dd className="quiet">Median {length.median ?? '–'}</dd>
        <dd className="quiet">Both players' turns</dd>
      </div>
    </dl>
  );
}

function Findings({ id, job }: { id: string; job: LabJob }): ReactNode {
  const { report } = job;
  const [isSwapShown, showSwap] = useState(false);
  const results = isSwapShown && report.swap ? report.swap.results : report.results;
  const unfinished = report.results.overall.noResult + (report.swap?.results.overall.noResult ?? 0);
  return (
    <>
      {unfinished > 0 && (
        <p className="problem">
          The rates leave out {games(unfinished)} without a result. Under “Watch a game”, choose “No result” to see why.
        </p>
      )}
      <SwapVerdict report={report} isOver={isOver(job)} />
      {report.swap && (
        <fieldset className="row" aria-label="Which deck to show">
          {[false, true].map((isAfter) => (
            <button
              key={String(isAfter)}
              type="button"
              className="button"
              aria-pressed={isAfter === isSwapShown}
              onClick={() => showSwap(isAfter)}
            >
              {isAfter ? 'After the swap' : 'Before the swap'}
            </button>
          ))}
        </fieldset>
      )}
      <Headlines results={results} />
      <Matchups results={results} />
      <CardRates results={results} />
      <div className="panels">
        <GameList id={id} report={report} isOver={isOver(job)} />
        <div className="column lab-side">
          <LengthChart results={results} />
          <Downloads
            route={routeOf(id)}
            files={FILES.filter(({ file }) => file !== 'swap.csv' || report.swap !== null)}
          >
            The server keeps a test only for a while. The same decks, bot and seed give the same games again.
          </Downloads>
        </div>
      </div>
    </>
  );
}

export function TestPage({ id }: { id: string }): ReactNode {
  const { data: job, failure } = useJob<LabJob>(routeOf(id));
  if (job === null && failure !== null) return <Notice title="This test cannot be opened">{failure.message}</Notice>;
  if (job === null)
    return (
      <Page title="Deck lab">
        <p className="quiet">Loading…</p>
      </Page>
    );
  const { deck, format, bot, seed, note, played, results, swap } = job.report;
  const [only, second] = results.opponents;
  const title = `${deck} against ${only && !second ? only.name : counted(results.opponents.length, 'deck')}`;
  const heading = (
    <div className="row spread lab-heading">
      <div>
        <h1>{title}</h1>
        <p className="quiet">
          Format {format} · {bot} bot · seed {seed}
        </p>
      </div>
      <Link href="/lab" className="button">
        Set up another test
      </Link>
    </div>
  );
  return (
    <Page title={title} heading={heading}>
      <Progress id={id} route={routeOf(id)} job={job} detail={swap ? ', each played with and without the swap' : ''} />
      <Failure of={failure} />
      <p className="lab-note">{note}</p>
      {played > 0 && <Findings id={id} job={job} />}
    </Page>
  );
}

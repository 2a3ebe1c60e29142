import { type FormEvent, type ReactNode, useLayoutEffect } from 'react';
import { useLocation } from 'wouter';
import type { FormatSummary } from '../../protocol/wire/formats.ts';
import type { Info } from '../../protocol/wire/http.ts';
import type { LabLimits, LabTicket, NewLabJob } from '../../protocol/wire/lab.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { Failure } from '../controls/Failure.tsx';
import { FormatOptions } from '../controls/FormatOptions.tsx';
import { useKeptDecks } from '../decks/kept-decks.ts';
import { ApiFailure, post, useGet } from '../net/api.ts';
import { useWork } from '../net/work.ts';
import { useChoosing } from '../pages/chosen-deck.ts';
import { DeckPicker } from '../pages/DeckPicker.tsx';
import { Page } from '../pages/Page.tsx';
import { CurrentSetNote } from '../sets/SetNote.tsx';
import { WithSet, withSet } from '../sets/scope.tsx';
import { amend, useDraft } from './draft.ts';
import { FieldChoice, opponentsFor } from './FieldChoice.tsx';
import { whole } from './figures.ts';
import { RecentTests } from './RecentTests.tsx';
import { SeedField } from './SeedField.tsx';
import { SwapChoice, swapsFor } from './SwapChoice.tsx';
import { useTestedDeck } from './tested-deck.ts';
import { keepTest } from './tests.ts';

const GAME_COUNTS = [100, 200, 500, 1000, 2000, 5000];
/** Over the root of the number of games, the 95% margin of a win rate of a half, in points. */
const WIDEST_MARGIN = 98;
const BOT_NOTES: Readonly<Record<string, string>> = {
  random: 'aimless',
  novice: 'careless',
  heuristic: 'quick',
  search: 'stronger, far slower',
};

function FormatField(): ReactNode {
  const { format } = useDraft();
  const formats = useGet<FormatSummary[]>('/api/formats').data ?? [];
  return (
    <label className="field lab-format">
      <span>Format</span>
      <select value={format} onChange={({ target }) => amend({ format: target.value })}>
        <FormatOptions formats={formats} chosen={format} />
      </select>
    </label>
  );
}

function RunFields({ games, most }: { games: number; most: number }): ReactNode {
  const { bot, seed } = useDraft();
  const bots = useGet<Info>('/api/info').data?.bots ?? [bot];
  return (
    <>
      <label className="field">
        <span>Games</span>
        <select value={games} onChange={({ target }) => amend({ games: Number(target.value) })}>
          {[...new Set(GAME_COUNTS.map((count) => Math.min(count, most)))].map((count) => (
            <option key={count} value={count}>
              {whole(count)} (about ±{Math.round(WIDEST_MARGIN / Math.sqrt(count))} points)
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        <span>Bot in both seats</span>
        <select value={bot} onChange={({ target }) => amend({ bot: target.value })}>
          {bots.map((name) => (
            <option key={name} value={name}>
              {name} {BOT_NOTES[name] && `(${BOT_NOTES[name]})`}
            </option>
          ))}
        </select>
      </label>
      <SeedField seed={seed} onChange={(typed) => amend({ seed: typed })} />
    </>
  );
}

export function NewTestPage(): ReactNode {
  const [, navigate] = useLocation();
  const draft = useDraft();
  const { format, bot, seed } = draft;
  useLayoutEffect(() => {
    const linked = new URLSearchParams(location.search).get('format');
    if (linked !== null) amend({ format: linked });
  }, []);
  const limits = useGet<LabLimits>('/api/lab').data;
  const most = limits?.games ?? draft.games;
  const games = Math.min(draft.games, most);
  const choosing = useChoosing(format);
  const { choice, offered } = choosing;
  const set = choosing.saved?.deck.set;
  const tested = useTestedDeck(choosing);
  const swaps = swapsFor(draft.swaps, tested);
  const { decks: kept } = useKeptDecks();
  const { run, ...status } = useWork({ staysBusy: true });

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const drawn = choice === 'random' ? offered[Math.floor(Math.random() * offered.length)] : undefined;
    const deck = drawn ? { bundled: drawn.id } : choice;
    const against = opponentsFor(draft, deck, offered, kept).flatMap((each) => (each.isTicked ? [each.choice] : []));
    const changes = swaps.map(({ remove, add, copies }) => ({ remove, add, copies: copies ?? undefined }));
    run(async () => {
      if (against.length === 0 || against.length > WIRE_LIMITS.labOpponents)
        throw new ApiFailure(`Choose from 1 to ${WIRE_LIMITS.labOpponents} opponents.`);
      const job: NewLabJob = { deck, against, swaps: changes, format, games, bot, seed };
      const ticket = await post<LabTicket>(withSet('/api/lab', set), job);
      const title = [drawn?.name ?? tested.name ?? 'My list', ...swaps.map(({ add }) => add)].join(' + ');
      keepTest({ ...ticket, title, startedAt: Date.now() });
      navigate(`/lab/${ticket.id}`);
    });
  };

  return (
    <Page title="Deck lab">
      <div className="row spread">
        <p className="lead lab-lead">
          Bots play your deck against a field, hundreds of times, to show where it wins and which cards pull their
          weight. The numbers describe bot play, and people play differently.
        </p>
        <FormatField />
      </div>
      {limits && <RecentTests keptMs={limits.keptMs} />}
      <form className="column roomy lab-form" onSubmit={submit}>
        <CurrentSetNote id={set} />
        <WithSet id={set}>
          <DeckPicker format={format} />
        </WithSet>
        <div className="panels">
          <FieldChoice opponents={opponentsFor(draft, choice, offered, kept)} />
          <SwapChoice swaps={swaps} cards={tested.cards} />
        </div>
        <Failure of={status.failure} />
        <div className="panel lab-run">
          <RunFields games={games} most={most} />
          <button type="submit" className="button primary large" disabled={status.isBusy}>
            Run the test
          </button>
        </div>
      </form>
    </Page>
  );
}

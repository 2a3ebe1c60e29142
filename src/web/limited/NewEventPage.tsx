import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { EventOptions, LimitedSet } from '../../protocol/wire/limited.ts';
import { Emblem } from '../card/Emblem.tsx';
import { frameOfColors } from '../card/frame.ts';
import { Failure } from '../controls/Failure.tsx';
import { useGet } from '../net/api.ts';
import { playerName } from '../net/device.ts';
import { NameField } from '../pages/NameField.tsx';
import { Page } from '../pages/Page.tsx';
import { useKeptSets } from '../sets/kept-sets.ts';
import { useSummary } from '../sets/requests.ts';
import { SetNote } from '../sets/SetNote.tsx';
import { boosterText } from '../sets/words.ts';
import { keptEntries, useEntering } from './entries.ts';

const DRAFT_SEATS = 8;
const SEALED_SEATS = [2, 3, 4, 5, 6, 7, 8];
const WRAPPERS = [
  ['blue', 'black'],
  ['gold', 'red'],
  ['green', 'white'],
];

function Boosters({ name }: { name: string }): ReactNode {
  return (
    <div className="boosters" aria-hidden="true">
      {WRAPPERS.map((colors) => (
        <span key={colors.join()} className="booster" style={frameOfColors(colors)}>
          <span className="booster-art">
            <Emblem name={`${name} ${colors.join()}`} isLand={false} />
          </span>
          {name}
        </span>
      ))}
    </div>
  );
}

function KeptEvents(): ReactNode {
  const entries = keptEntries();
  if (entries.length === 0) return null;
  return (
    <section className="column kept-events">
      <h2 className="eyebrow">Your events</h2>
      <ul>
        {entries.map(({ event, title, progress, isOver }) => (
          <li key={event} className="listing seat">
            <span>
              {title} <span className="quiet">{progress}</span>
            </span>
            <Link href={`/limited/${event}`} className="button small">
              {isOver ? 'Results' : 'Return'}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function NewEventPage(): ReactNode {
  const [, navigate] = useLocation();
  const sets = useGet<LimitedSet[]>('/api/limited/sets');
  const { enter, isBusy, failure } = useEntering(({ event }) => navigate(`/limited/${event}`));
  const [wanted, setWanted] = useState(() => new URLSearchParams(location.search).get('set') ?? '');
  const [bestOf, setBestOf] = useState<EventOptions['bestOf']>(1);
  const [sealedSeats, setSealedSeats] = useState(4);
  const kept = useKeptSets();
  const real = wanted === '' ? sets.data?.[0] : sets.data?.find(({ set }) => set === wanted);
  const isCustom = wanted !== '' && sets.data !== null && real === undefined;
  const { summary: custom, failure: unopened } = useSummary(isCustom ? wanted : undefined);
  const chosen = custom === null ? real : { set: custom.id, name: custom.name };
  const customs = custom === null || kept.some(({ id }) => id === custom.id) ? kept : [custom, ...kept];
  const opening = (kind: EventOptions['kind'], start: boolean) => ({
    disabled: isBusy || chosen === undefined || custom?.size === 0,
    onClick: (): void => {
      const options = {
        kind,
        set: chosen?.set ?? '',
        isCustom,
        seats: kind === 'draft' ? DRAFT_SEATS : sealedSeats,
        bestOf,
      };
      enter('/api/limited', { name: playerName(), options, start });
    },
  });

  return (
    <Page title="Draft and sealed">
      <div className="limited-opening">
        <div className="column">
          <p className="lead">Open boosters, build a 40-card deck from what you get, and play Swiss rounds with it.</p>
          <div className="row event-options">
            <NameField />
            <label className="field">
              <span>Set</span>
              <select
                className="set-select"
                value={chosen?.set ?? wanted}
                onChange={({ target }) => setWanted(target.value)}
              >
                {sets.data?.map(({ set, name }) => (
                  <option key={set} value={set}>
                    {name}
                  </option>
                ))}
                {customs.length > 0 && (
                  <optgroup label="Custom sets">
                    {customs.map(({ id, name }) => (
                      <option key={id} value={id}>
                        {name}
                      </option>
                    ))}
                  </optgroup>
                )}
              </select>
            </label>
            <label className="field">
              <span>Matches</span>
              <select value={bestOf} onChange={({ target }) => setBestOf(target.value === '3' ? 3 : 1)}>
                <option value="1">Best of one</option>
                <option value="3">Best of three</option>
              </select>
            </label>
          </div>
          <SetNote of={custom} />
          {custom && <p className="quiet">{boosterText(custom)}</p>}
          {real && (
            <p className="quiet">
              {real.cards} different cards, {real.boosterSize} to a booster. A set is offered once this server has all
              of its cards.
            </p>
          )}
          {sets.data?.length === 0 && <p className="problem">This server does not have every card of any set.</p>}
          <Failure of={failure ?? sets.failure ?? unopened} />
        </div>
        <Boosters name={chosen?.name ?? ''} />
      </div>
      <div className="panels event-kinds">
        <section className="panel column">
          <h2>Booster draft</h2>
          <p className="quiet">
            Eight seats, three boosters each. Take a card and pass the rest: left, then right, then left. Bots fill the
            seats that friends do not.
          </p>
          <div className="row">
            <button type="button" className="button primary large" {...opening('draft', true)}>
              Draft against seven bots
            </button>
            <button type="button" className="button large" {...opening('draft', false)}>
              Draft with friends
            </button>
          </div>
        </section>
        <section className="panel column">
          <h2>Sealed</h2>
          <div className="listing">
            <p className="quiet">Six boosters each, and no passing. Build the best deck that your pool can make.</p>
            <label className="field sealed-seats">
              <span>Seats</span>
              <select value={sealedSeats} onChange={({ target }) => setSealedSeats(Number(target.value))}>
                {SEALED_SEATS.map((seats) => (
                  <option key={seats}>{seats}</option>
                ))}
              </select>
            </label>
          </div>
          <div className="row">
            <button type="button" className="button large" {...opening('sealed', true)}>
              Sealed against bots
            </button>
            <button type="button" className="button large" {...opening('sealed', false)}>
              Sealed with friends
            </button>
          </div>
        </section>
      </div>
      <KeptEvents />
    </Page>
  );
}

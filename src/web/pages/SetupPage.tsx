import { type FormEvent, type ReactNode, useState } from 'react';
import type { DeckSummary, NewTable } from '../../protocol/wire/http.ts';
import type { DeckChoice, TableOptions } from '../../protocol/wire/table.ts';
import { PRIVATE_TABLE } from '../../protocol/wire/table-defaults.ts';
import { Check } from '../controls/Check.tsx';
import { Failure } from '../controls/Failure.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { useGet } from '../net/api.ts';
import { playerName } from '../net/device.ts';
import { useSeating } from '../net/seating.ts';
import { CurrentSetNote } from '../sets/SetNote.tsx';
import { SetSelect } from '../sets/SetSelect.tsx';
import { WithSet } from '../sets/scope.tsx';
import { BotOptions, useChosenBot } from './BotLevel.tsx';
import { useChosenDeck, useChosenSet, useLacksBundled } from './chosen-deck.ts';
import { DeckPicker } from './DeckPicker.tsx';
import { GameChoice, type GameKind } from './GameChoice.tsx';
import { NameField } from './NameField.tsx';
import { Page } from './Page.tsx';

/** A bot's deck is a bundled one's id, `RANDOM` or `MINE`. */
type Other = { readonly kind: 'person' } | { readonly kind: 'bot'; readonly bot: string; readonly deck: string };

type HouseRules = Omit<TableOptions, 'format' | 'bestOf'>;

const MOST_SEATS = 8;
const CLOCKS = [5, 10, 15, 25, 45, 90];
const RANDOM = '';
const MINE = '.';

interface SeatRowProps {
  readonly number: number;
  readonly seat: Other;
  readonly decks: readonly DeckSummary[];
  readonly onChange: (seat: Other) => void;
}

function SeatRow({ number, seat, decks, onChange }: SeatRowProps): ReactNode {
  const deck = seat.kind === 'bot' ? seat.deck : RANDOM;
  return (
    <li className="seat-row">
      <span>Seat {number}</span>
      <select
        aria-label={`Seat ${number}`}
        value={seat.kind === 'bot' ? seat.bot : ''}
        onChange={({ target: { value } }) =>
          onChange(value === '' ? { kind: 'person' } : { kind: 'bot', bot: value, deck })
        }
      >
        <option value="">A person</option>
        <BotOptions />
      </select>
      {seat.kind === 'bot' ? (
        <select
          aria-label={`Deck of seat ${number}`}
          value={deck}
          onChange={({ target: { value } }) => onChange({ ...seat, deck: value })}
        >
          {decks.length > 0 && <option value={RANDOM}>Random deck</option>}
          <option value={MINE}>The same as mine</option>
          {decks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      ) : (
        <span className="quiet">Brings a deck</span>
      )}
    </li>
  );
}

function Options({
  options,
  seats,
  onChange,
}: {
  options: HouseRules;
  seats: number;
  onChange: (options: HouseRules) => void;
}): ReactNode {
  return (
    <fieldset className="panel column house-rules">
      <legend className="eyebrow">Options</legend>
      <Check
        checked={options.access === 'open'}
        onChange={(isOpen) => onChange({ ...options, access: isOpen ? 'open' : 'invitation' })}
      >
        Open table <span className="quiet">(listed in the lobby; anyone may sit or watch)</span>
      </Check>
      <Check checked={options.undo} onChange={(undo) => onChange({ ...options, undo })}>
        Allow undo <span className="quiet">(when the other players agree)</span>
      </Check>
      {seats > 2 && (
        <Check checked={options.randomSeats} onChange={(randomSeats) => onChange({ ...options, randomSeats })}>
          Random seating <span className="quiet">(otherwise turns go by seat number)</span>
        </Check>
      )}
      <label className="field">
        <span>Clock</span>
        <select
          value={options.clockMinutes ?? ''}
          onChange={({ target }) => onChange({ ...options, clockMinutes: Number(target.value) || null })}
        >
          <option value="">No clock</option>
          {CLOCKS.map((minutes) => (
            <option key={minutes} value={minutes}>
              {minutes} minutes each
            </option>
          ))}
        </select>
      </label>
    </fieldset>
  );
}

/** A link can say what to start from: `?format=commander&seats=4`, `?bestOf=3`. */
function linkedKind(): GameKind {
  const query = new URLSearchParams(location.search);
  const seats = Math.min(MOST_SEATS, Math.max(2, Math.trunc(Number(query.get('seats'))) || 2));
  return { format: query.get('format') ?? 'casual', seats, bestOf: seats === 2 && query.get('bestOf') === '3' ? 3 : 1 };
}

function asSent(other: Other, mine: DeckChoice): NewTable['others'][number] {
  if (other.kind === 'person') return other;
  return { ...other, deck: other.deck === RANDOM ? 'random' : other.deck === MINE ? mine : { bundled: other.deck } };
}

export function SetupPage(): ReactNode {
  const [kind, setKind] = useState(linkedKind);
  const { format, bestOf, seats } = kind;
  const deck = useChosenDeck(format);
  const ofDeck = useChosenSet();
  // Until one is picked or linked, the table takes the deck's set. An empty id is none.
  const [picked, pick] = useState(() => new URLSearchParams(location.search).get('set'));
  const set = (picked ?? ofDeck) || undefined;
  const lacksBundled = useLacksBundled(format);
  const { create, isBusy, failure } = useSeating();
  const bot = useChosenBot();
  const decks = (useGet<DeckSummary[]>('/api/decks').data ?? []).filter(({ formats }) => formats.includes(format));
  const [chosen, setOthers] = useState<Other[]>(seats > 2 ? [] : [{ kind: 'person' }]);
  const [options, setOptions] = useState<HouseRules>({ ...PRIVATE_TABLE, randomSeats: true });
  const others = Array.from({ length: seats - 1 }, (_, index): Other => {
    const other: Other = chosen[index] ?? { kind: 'bot', bot, deck: RANDOM };
    const isOffered = other.kind === 'person' || other.deck === MINE || decks.some(({ id }) => id === other.deck);
    return isOffered ? other : { ...other, deck: lacksBundled ? MINE : RANDOM };
  });
  const resize = (count: number): void => setKind({ format, seats: count, bestOf: count > 2 ? 1 : bestOf });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    create({
      name: playerName(),
      deck,
      others: others.map((other) => asSent(other, deck)),
      options: { ...options, set, format, bestOf, randomSeats: options.randomSeats && seats > 2 },
    });
  };
  return (
    <Page title="Set up a table">
      <form className="column roomy" onSubmit={submit}>
        <div className="panels">
          <GameChoice kind={kind} onChange={setKind} />
          <fieldset className="panel column">
            <legend className="eyebrow">Players</legend>
            <div className="row spread">
              <NameField />
              <div className="field">
                <span>Seats</span>
                <Stepper label="Seats" value={seats} min={2} max={MOST_SEATS} onChange={resize} />
              </div>
            </div>
            <ul className="seat-rows">
              {others
                .map((seat, index) => ({ seat, number: index + 2 }))
                .map(({ seat, number }) => (
                  <SeatRow
                    key={number}
                    number={number}
                    seat={seat}
                    decks={decks}
                    onChange={(next) => setOthers(others.with(number - 2, next))}
                  />
                ))}
            </ul>
          </fieldset>
        </div>
        <div className="row set-choice">
          <SetSelect id={set} onChange={(id) => pick(id ?? '')} />
          <CurrentSetNote id={set} />
        </div>
        <WithSet id={set}>
          <DeckPicker format={format} />
        </WithSet>
        <Options options={options} seats={seats} onChange={setOptions} />
        <Failure of={failure} />
        <p>
          <button type="submit" className="button primary large" disabled={isBusy}>
            {others.some(({ kind }) => kind === 'person') ? 'Create the table' : 'Start the game'}
          </button>
        </p>
      </form>
    </Page>
  );
}

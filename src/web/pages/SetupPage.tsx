import { type FormEvent, type ReactNode, useState } from 'react';
import type { DeckSummary, Info, NewTable } from '../../protocol/wire/http.ts';
import type { TableOptions } from '../../protocol/wire/table.ts';
import { Check } from '../controls/Check.tsx';
import { Failure } from '../controls/Failure.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { useGet } from '../net/api.ts';
import { playerName, usePreferences } from '../net/device.ts';
import { useSeating } from '../net/seating.ts';
import { DeckPicker } from './DeckPicker.tsx';
import { NameField } from './NameField.tsx';
import { Page } from './Page.tsx';

type Other = NewTable['others'][number];

const MOST_SEATS = 8;
const CLOCKS = [5, 10, 15, 25, 45, 90];
const BOT: Other = { kind: 'bot', bot: 'heuristic', deck: 'random' };

interface SeatRowProps {
  readonly number: number;
  readonly seat: Other;
  readonly bots: readonly string[];
  readonly decks: readonly DeckSummary[];
  readonly onChange: (seat: Other) => void;
}

function SeatRow({ number, seat, bots, decks, onChange }: SeatRowProps): ReactNode {
  const deck = seat.kind === 'bot' ? seat.deck : 'random';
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
        {bots.map((bot) => (
          <option key={bot} value={bot}>
            Bot: {bot}
          </option>
        ))}
      </select>
      {seat.kind === 'bot' ? (
        <select
          aria-label={`Deck of seat ${number}`}
          value={typeof deck === 'object' && 'bundled' in deck ? deck.bundled : ''}
          onChange={({ target: { value } }) =>
            onChange({ ...seat, deck: value === '' ? 'random' : { bundled: value } })
          }
        >
          <option value="">Random deck</option>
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
  onChange,
}: {
  options: TableOptions;
  onChange: (options: TableOptions) => void;
}): ReactNode {
  return (
    <fieldset className="panel column">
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

export function SetupPage(): ReactNode {
  const { deck } = usePreferences();
  const { create, isBusy, failure } = useSeating();
  const bots = useGet<Info>('/api/info').data?.bots ?? [];
  const decks = useGet<DeckSummary[]>('/api/decks').data ?? [];
  const [others, setOthers] = useState<Other[]>([{ kind: 'person' }]);
  const [options, setOptions] = useState<TableOptions>({
    access: 'invitation',
    clockMinutes: null,
    undo: true,
    format: 'casual',
    bestOf: 1,
    randomSeats: false,
  });
  const resize = (seats: number): void =>
    setOthers(Array.from({ length: seats - 1 }, (_, index) => others[index] ?? BOT));
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    create({ name: playerName(), deck, others, options });
  };
  return (
    <Page title="Set up a table">
      <form className="column roomy" onSubmit={submit}>
        <div className="panels">
          <fieldset className="panel column">
            <legend className="eyebrow">Players</legend>
            <div className="row spread">
              <NameField />
              <div className="field">
                <span>Seats</span>
                <Stepper label="Seats" value={others.length + 1} min={2} max={MOST_SEATS} onChange={resize} />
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
                    bots={bots}
                    decks={decks}
                    onChange={(next) => setOthers(others.with(number - 2, next))}
                  />
                ))}
            </ul>
          </fieldset>
          <Options options={options} onChange={setOptions} />
        </div>
        <DeckPicker />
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

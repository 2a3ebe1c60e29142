import { type ReactNode, useState } from 'react';
import type { CardPage } from '../../protocol/wire/http.ts';
import type { Addition } from '../../protocol/wire/sandbox.ts';
import { SANDBOX_LIMITS, WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { ManaText } from '../card/Mana.tsx';
import { Failure } from '../controls/Failure.tsx';
import { Stepper } from '../controls/Stepper.tsx';
import { useGet } from '../net/api.ts';

const MOST_FOUND = 6;
const ZONES: readonly (readonly [Addition['zone'], string])[] = [
  ['hand', 'Hand'],
  ['battlefield', 'Battlefield'],
  ['graveyard', 'Graveyard'],
  ['exile', 'Exile'],
  ['library', 'Top of library'],
];

function Found({ search, onPick }: { search: string; onPick: (name: string) => void }): ReactNode {
  const { data, failure } = useGet<CardPage>(`/api/cards?q=${encodeURIComponent(search)}&limit=${MOST_FOUND}`);
  if (failure !== null) return <Failure of={failure} />;
  if (data === null) return null;
  return (
    <>
      <ul className="sandbox-found" aria-label="Cards found">
        {data.cards.map(({ name, cost, typeLine }) => (
          <li key={name}>
            <button type="button" className="button" onClick={() => onPick(name)}>
              <span>
                Add {name} <ManaText text={cost ?? ''} />
              </span>
              <span className="quiet">{typeLine}</span>
            </button>
          </li>
        ))}
      </ul>
      {data.total === 0 && <p className="quiet">No card matches.</p>}
      {data.total > MOST_FOUND && (
        <p className="quiet">{data.total - MOST_FOUND} more match. Type on to narrow them.</p>
      )}
    </>
  );
}

interface AddCardsProps {
  /** The name of the card on trial. */
  readonly own: string;
  /** By seat. */
  readonly names: readonly string[];
  readonly onAdd: (addition: Addition) => void;
}

export function AddCards({ own, names, onAdd }: AddCardsProps): ReactNode {
  const [seat, setSeat] = useState(0);
  const [zone, setZone] = useState<Addition['zone']>('hand');
  const [count, setCount] = useState(1);
  const [search, setSearch] = useState('');
  const add = (card: Addition['card'], to = zone): void => onAdd({ kind: 'add', seat, card, zone: to, count });
  return (
    <>
      <h3 className="eyebrow">Add cards</h3>
      <div className="sandbox-place">
        <label className="field">
          <span>For</span>
          <select value={seat} onChange={({ target }) => setSeat(target.selectedIndex)}>
            {names.map((name, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          <span>Zone</span>
          <select value={zone} onChange={({ target }) => setZone(ZONES[target.selectedIndex]?.[0] ?? zone)}>
            {ZONES.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <div className="field">
          <span>Copies</span>
          <Stepper label="Copies" value={count} min={1} max={SANDBOX_LIMITS.copies} onChange={setCount} />
        </div>
      </div>
      <div className="sandbox-quick">
        <button type="button" className="button" onClick={() => add('own')}>
          <span>
            Add <bdi>{own}</bdi>
          </span>
        </button>
        <button type="button" className="button" onClick={() => add('land', 'battlefield')}>
          Add {count === 1 ? 'a land' : `${count} lands`} to the battlefield
        </button>
      </div>
      <label className="field">
        <span>Or any other card</span>
        <input
          type="search"
          placeholder="A name, or t:creature o:flying"
          maxLength={WIRE_LIMITS.searchLength}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </label>
      {search.trim() !== '' && <Found search={search} onPick={(name) => add({ name })} />}
    </>
  );
}

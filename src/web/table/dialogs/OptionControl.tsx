import { type ReactNode, useMemo, useState } from 'react';
import { ManaText } from '../../card/Mana.tsx';

const LONG_LIST = 12;
const MOST_SHOWN = 60;

interface OptionControlProps {
  readonly options: readonly { readonly value: string; readonly label: string }[];
  /** Null when one press answers. */
  readonly values: readonly string[] | null;
  readonly onChange: (values: string[]) => void;
}

/** Without case, accents or punctuation, which nobody types. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^a-z\d ]/g, '');
}

/** A long list, such as every card name, gets a search field. */
export function OptionControl({ options, values, onChange }: OptionControlProps): ReactNode {
  const [search, setSearch] = useState('');
  const isLong = options.length > LONG_LIST;
  const keyed = useMemo(() => options.map((option) => ({ ...option, key: plain(option.label) })), [options]);
  const wanted = plain(search.trim());
  const rank = ({ key }: { key: string }): number => (key === wanted ? 0 : key.startsWith(wanted) ? 1 : 2);
  const found = keyed.filter(({ key }) => key.includes(wanted)).sort((a, b) => rank(a) - rank(b));
  const toggle = (value: string): void =>
    onChange(values?.includes(value) ? values.filter((other) => other !== value) : [...(values ?? []), value]);
  return (
    <>
      {isLong && (
        <label className="field">
          <span>Search {options.length.toLocaleString('en')} options</span>
          <input type="search" data-autofocus value={search} onChange={({ target }) => setSearch(target.value)} />
        </label>
      )}
      <ul className="options">
        {found.slice(0, MOST_SHOWN).map(({ value, label }, index) => (
          <li key={value}>
            <button
              type="button"
              className="button"
              aria-pressed={values?.includes(value)}
              data-autofocus={(!isLong && index === 0) || undefined}
              onClick={() => toggle(value)}
            >
              <span>
                <ManaText text={label} />
              </span>
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="quiet">Nothing matches.</p>}
      {found.length > MOST_SHOWN && (
        <p className="quiet">Type to find the other {(found.length - MOST_SHOWN).toLocaleString('en')}.</p>
      )}
    </>
  );
}

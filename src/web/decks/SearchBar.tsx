import './search.css';
import { type ReactNode, useId } from 'react';
import { CARD_TYPES, COLORS } from '../../language/vocabulary.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { LETTER_OF_COLOR } from '../card/frame.ts';
import { Pip } from '../card/Mana.tsx';
import type { ApiFailure } from '../net/api.ts';

export type Search = Readonly<Record<'q' | 'colors' | 'type', string>>;

const EXAMPLES = [
  ['t:elf', 'type'],
  ['o:"draw a card"', 'rules text'],
  ['c:rg', 'at least these colors'],
  ['id:wu', 'fits this color identity'],
  ['mv<=3', 'mana value'],
  ['pow>tou', 'power, toughness'],
  ['r>=rare', 'rarity'],
  ['set:m19', 'set'],
  ['f:pauper', 'legal in a format'],
  ['is:commander', 'can lead a deck'],
  ['is:custom', "from the deck's custom set"],
  ['-t:land', 'not'],
  ['(c:w or c:u)', 'either'],
] as const;

interface SearchBarProps {
  readonly search: Search;
  readonly failure: ApiFailure | null;
  readonly onChange: (changes: Partial<Search>) => void;
  readonly onEnter?: () => void;
}

export function SearchBar({ search, failure, onChange, onEnter }: SearchBarProps): ReactNode {
  const mistakeId = useId();
  return (
    <search className="search-bar">
      <div className="row">
        <input
          className="search"
          type="search"
          aria-label="Search"
          aria-describedby={mistakeId}
          placeholder="A name, words, or t:elf mv<=2"
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          data-autofocus
          maxLength={WIRE_LIMITS.searchLength}
          value={search.q}
          onChange={({ target }) => onChange({ q: target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            onEnter?.();
          }}
        />
        <span className="row color-buttons">
          {[...COLORS.map((color) => LETTER_OF_COLOR[color]), 'C'].map((letter) => {
            const isOn = search.colors.includes(letter);
            return (
              <button
                key={letter}
                type="button"
                className="button"
                aria-pressed={isOn}
                onClick={() => onChange({ colors: isOn ? search.colors.replace(letter, '') : search.colors + letter })}
              >
                <Pip symbol={letter} />
              </button>
            );
          })}
        </span>
        <select aria-label="Type" value={search.type} onChange={({ target }) => onChange({ type: target.value })}>
          <option value="">Any type</option>
          {CARD_TYPES.map((type) => (
            <option key={type}>{type}</option>
          ))}
        </select>
      </div>
      <details className="search-help">
        <summary>How to search</summary>
        <dl>
          {EXAMPLES.map(([example, meaning]) => (
            <div key={example}>
              <dt>
                <code>{example}</code>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      <p id={mistakeId} className="search-mistake" aria-live="polite">
        {failure && [failure.message, ...failure.problems].join(' ')}
      </p>
    </search>
  );
}

/** Without the fields that are empty. */
export function paramsOf(fields: Readonly<Record<string, string>>): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== ''));
}

import { type ReactNode, useId } from 'react';
import type { CardPage } from '../../protocol/wire/http.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { copiesOf } from '../decks/deck.ts';
import { useGet } from '../net/api.ts';
import { amend, type DraftSwap } from './draft.ts';
import type { TestedDeck } from './tested-deck.ts';

const SUGGESTIONS = 8;
const LEAST_TYPED = 2;

interface SwapRowProps extends Pick<TestedDeck, 'cards'> {
  readonly swap: DraftSwap;
  /** Null removes it. */
  readonly onChange: (swap: DraftSwap | null) => void;
}

/** The swaps that fit the deck now chosen. */
export function swapsFor(swaps: readonly DraftSwap[], { cards }: TestedDeck): DraftSwap[] {
  return swaps
    .filter(({ remove }) => copiesOf(remove, cards) > 0)
    .map((swap) => ((swap.copies ?? 0) < copiesOf(swap.remove, cards) ? swap : { ...swap, copies: null }));
}

function Suggestions({ typed }: { typed: string }): ReactNode {
  const q = `"${typed.replaceAll('"', '').slice(0, WIRE_LIMITS.searchLength - 2)}"`;
  const { data } = useGet<CardPage>(`/api/cards?${new URLSearchParams({ q, limit: String(SUGGESTIONS) })}`);
  return data?.cards.map(({ name, typeLine }) => (
    <option key={name} value={name}>
      {typeLine}
    </option>
  ));
}

function SwapRow({ swap, cards, onChange }: SwapRowProps): ReactNode {
  const listId = useId();
  const held = copiesOf(swap.remove, cards);
  return (
    <li className="lab-swap">
      <label className="field">
        <span>Take out</span>
        <select
          value={swap.remove}
          onChange={({ target }) => onChange({ ...swap, remove: target.value, copies: null })}
        >
          {[...new Set(cards.map(({ name }) => name))].sort().map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label className="field">
        <span>Copies</span>
        <select
          value={swap.copies ?? held}
          onChange={({ target }) => onChange({ ...swap, copies: Number(target.value) })}
        >
          {Array.from({ length: held }, (_, index) => index + 1).map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      <label className="field">
        <span>Put in</span>
        <input
          required
          list={listId}
          placeholder="A card's name"
          autoComplete="off"
          spellCheck={false}
          maxLength={WIRE_LIMITS.cardNameLength}
          value={swap.add}
          onChange={({ target }) => onChange({ ...swap, add: target.value })}
        />
      </label>
      <datalist id={listId}>
        {swap.add.trim().length >= LEAST_TYPED && <Suggestions typed={swap.add.trim()} />}
      </datalist>
      <button
        type="button"
        className="button"
        aria-label={`Remove the swap of ${swap.remove}`}
        onClick={() => onChange(null)}
      >
        ×
      </button>
    </li>
  );
}

export function SwapChoice({ swaps, cards }: Pick<TestedDeck, 'cards'> & { swaps: readonly DraftSwap[] }): ReactNode {
  const unused = cards.find(({ name }) => !swaps.some(({ remove }) => remove === name)) ?? cards[0];
  const key = Math.max(0, ...swaps.map((swap) => swap.key)) + 1;
  return (
    <fieldset className="panel column">
      <legend className="eyebrow">Swap a card</legend>
      <p className="quiet">
        Optional. Each game is then played twice from the same shuffle, with the new card where the old one lay, to see
        whether the change really helps.
      </p>
      {swaps.length > 0 && (
        <ul className="column">
          {swaps.map((swap, index) => (
            <SwapRow
              key={swap.key}
              swap={swap}
              cards={cards}
              onChange={(next) => amend({ swaps: next ? swaps.with(index, next) : swaps.toSpliced(index, 1) })}
            />
          ))}
        </ul>
      )}
      <div className="row">
        <button
          type="button"
          className="button small"
          disabled={unused === undefined || swaps.length >= WIRE_LIMITS.labSwaps}
          onClick={() => unused && amend({ swaps: [...swaps, { key, remove: unused.name, add: '', copies: null }] })}
        >
          Add a swap
        </button>
        {unused === undefined && <span className="quiet">First choose a deck above.</span>}
      </div>
    </fieldset>
  );
}

import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { CARD_TYPES, COLORS } from '../../language/vocabulary.ts';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { CardPage } from '../../protocol/wire/http.ts';
import { Card } from '../card/Card.tsx';
import { LETTER_OF_COLOR } from '../card/frame.ts';
import { Pip } from '../card/Mana.tsx';
import { Failure } from '../controls/Failure.tsx';
import { ImagesSwitch } from '../controls/ImagesSwitch.tsx';
import { useGet } from '../net/api.ts';
import { Page } from './Page.tsx';

const PAGE_SIZE = 60;

function GalleryCard({ card }: { card: WireCard }): ReactNode {
  const [isTurned, setTurned] = useState(false);
  const [printing] = card.printings;
  return (
    <li>
      <Card face={(isTurned && card.back) || card} />
      <span className="copies">
        {printing && `${printing.set.toUpperCase()} ${printing.number} · ${printing.rarity} `}
        {card.back && (
          <button type="button" className="button small" onClick={() => setTurned(!isTurned)}>
            Turn over
          </button>
        )}
      </span>
    </li>
  );
}

/** The search is kept in the address, so that it can be shared. */
export function GalleryPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const search = {
    q: params.get('q') ?? '',
    colors: params.get('colors') ?? '',
    type: params.get('type') ?? '',
    offset: params.get('offset') ?? '',
  };
  const filled = (fields: Record<string, string>): URLSearchParams =>
    new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== ''));
  const { data, failure } = useGet<CardPage>(`/api/cards?${filled({ ...search, limit: String(PAGE_SIZE) })}`);
  const set = (changes: Partial<typeof search>): void =>
    setParams(filled({ ...search, offset: '', ...changes }), { replace: true });
  const offset = Number(search.offset) || 0;
  const turnPage = (by: number): void => {
    set({ offset: String(offset + by * PAGE_SIZE) });
    window.scrollTo(0, 0);
  };
  return (
    <Page title="Cards">
      <search className="row">
        <input
          className="search"
          type="search"
          aria-label="Search"
          placeholder="Search names, types and rules text"
          value={search.q}
          onChange={({ target }) => set({ q: target.value })}
        />
        <span className="row color-buttons">
          {COLORS.map((color) => {
            const letter = LETTER_OF_COLOR[color];
            const isOn = search.colors.includes(letter);
            return (
              <button
                key={color}
                type="button"
                className="button"
                aria-pressed={isOn}
                onClick={() => set({ colors: isOn ? search.colors.replace(letter, '') : search.colors + letter })}
              >
                <Pip symbol={letter} />
              </button>
            );
          })}
        </span>
        <select aria-label="Type" value={search.type} onChange={({ target }) => set({ type: target.value })}>
          <option value="">Any type</option>
          {CARD_TYPES.map((type) => (
            <option key={type}>{type}</option>
          ))}
        </select>
      </search>
      <div className="row spread">
        <p className="quiet" role="status">
          {data && (data.total === 1 ? '1 card' : `${data.total} cards`)}
          {data && data.total > PAGE_SIZE && `, showing ${offset + 1} to ${offset + data.cards.length}`}
        </p>
        <ImagesSwitch />
      </div>
      <Failure of={failure} />
      <ul className="card-grid gallery">
        {data?.cards.map((card) => (
          <GalleryCard key={card.name} card={card} />
        ))}
      </ul>
      {data && data.total > PAGE_SIZE && (
        <nav className="row" aria-label="Pages">
          <button type="button" className="button" disabled={offset === 0} onClick={() => turnPage(-1)}>
            Previous
          </button>
          <button
            type="button"
            className="button"
            disabled={offset + PAGE_SIZE >= data.total}
            onClick={() => turnPage(1)}
          >
            Next
          </button>
        </nav>
      )}
    </Page>
  );
}

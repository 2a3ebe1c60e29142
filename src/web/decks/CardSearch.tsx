import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { CardPage } from '../../protocol/wire/http.ts';
import { useGet } from '../net/api.ts';
import { useScoped } from '../sets/scope.tsx';
import { Found, GridCard, Pager } from './Results.tsx';
import { paramsOf, type Search, SearchBar } from './SearchBar.tsx';

const PAGE_SIZE = 24;

interface CardSearchProps {
  /** A search that the cards must match as well. */
  readonly within?: string;
  readonly options?: ReactNode;
  readonly actions: (card: WireCard) => ReactNode;
  /** Enter in the search field takes the first card found. */
  readonly onEnter: (card: WireCard) => void;
}

export function CardSearch({ within = '', options, actions, onEnter }: CardSearchProps): ReactNode {
  const [search, setSearch] = useState<Search>({ q: '', colors: '', type: '' });
  const [turned, setTurned] = useState({ query: '', offset: 0 });
  const [isEntering, setEntering] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  const query = String(paramsOf({ ...search, within }));
  const offset = turned.query === query ? turned.offset : 0;
  const { data, failure, isCurrent } = useGet<CardPage>(
    useScoped(`/api/cards?${query}&offset=${offset}&limit=${PAGE_SIZE}`),
  );
  // Enter may come before the answer to what was typed.
  useEffect(() => {
    if (!isEntering || !isCurrent) return;
    setEntering(false);
    const [first] = data?.cards ?? [];
    if (first !== undefined && failure === null) onEnter(first);
  });
  return (
    <div ref={top} className="card-search column">
      <SearchBar
        search={search}
        failure={failure}
        onChange={(changes) => {
          setEntering(false);
          setSearch({ ...search, ...changes });
        }}
        onEnter={() => setEntering(search.q.trim() !== '')}
      />
      <div className="row spread">
        <Found page={data} offset={offset} />
        {options}
      </div>
      <ul className="card-grid found" aria-label="Cards found">
        {data?.cards.map((card) => (
          <GridCard key={card.name} card={card}>
            {actions(card)}
          </GridCard>
        ))}
      </ul>
      <Pager
        page={data}
        offset={offset}
        size={PAGE_SIZE}
        onTurn={(next) => {
          setTurned({ query, offset: next });
          top.current?.scrollIntoView();
        }}
      />
    </div>
  );
}

import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { WireCard } from '../../protocol/wire/card.ts';
import type { CardPage } from '../../protocol/wire/http.ts';
import { ImagesSwitch } from '../controls/ImagesSwitch.tsx';
import { Found, GridCard, Pager } from '../decks/Results.tsx';
import { paramsOf, SearchBar } from '../decks/SearchBar.tsx';
import { useGet } from '../net/api.ts';
import { Page } from './Page.tsx';

const PAGE_SIZE = 60;

function printingOf({ printings: [printing] }: WireCard): string {
  return printing === undefined ? '' : `${printing.set.toUpperCase()} ${printing.number} · ${printing.rarity}`;
}

/** The search is kept in the address, so that it can be shared. */
export default function GalleryPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const search = { q: params.get('q') ?? '', colors: params.get('colors') ?? '', type: params.get('type') ?? '' };
  const offset = Math.max(0, Math.trunc(Number(params.get('offset'))) || 0);
  const { data, failure } = useGet<CardPage>(`/api/cards?${paramsOf(search)}&offset=${offset}&limit=${PAGE_SIZE}`);
  const set = (changes: Record<string, string>): void =>
    setParams(paramsOf({ ...search, ...changes }), { replace: true });
  const turnTo = (next: number): void => {
    set({ offset: String(next) });
    window.scrollTo(0, 0);
  };
  return (
    <Page title="Cards">
      <SearchBar search={search} failure={failure} onChange={set} />
      <div className="row spread">
        <Found page={data} offset={offset} />
        <ImagesSwitch />
      </div>
      <ul className="card-grid gallery">
        {data?.cards.map((card) => (
          <GridCard key={card.name} card={card}>
            {printingOf(card)}
            <Link
              href={`/studio?from=${encodeURIComponent(card.name)}`}
              aria-label={`Remix ${card.name} in the studio`}
            >
              Remix
            </Link>
          </GridCard>
        ))}
      </ul>
      <Pager page={data} offset={offset} size={PAGE_SIZE} onTurn={turnTo} />
    </Page>
  );
}

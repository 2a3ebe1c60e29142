import { type ReactNode, useRef, useState } from 'react';
import { Link } from 'wouter';
import type { SetChange, SetView, WireRarity, WireSetCard } from '../../protocol/wire/sets.ts';
import { Card } from '../card/Card.tsx';
import { Failure } from '../controls/Failure.tsx';
import { Found, Pager } from '../decks/Results.tsx';
import { Undo } from '../decks/Undo.tsx';
import { useWork } from '../net/work.ts';
import { RaritySelect } from './RaritySelect.tsx';
import { pageOf } from './requests.ts';
import { RARITIES, RARITY_NAMES } from './words.ts';

const PAGE_SIZE = 60;

function matches({ card }: WireSetCard, search: string): boolean {
  const faces = card.back === null ? [card] : [card, card.back];
  const words = faces
    .flatMap(({ name, typeLine, text }) => [name, typeLine, ...text.map(({ line }) => line)])
    .join(' ');
  return search
    .toLowerCase()
    .split(' ')
    .every((word) => words.toLowerCase().includes(word));
}

interface SetCardsProps {
  readonly set: SetView;
  readonly onChange: (change: SetChange) => Promise<SetView>;
}

export function SetCards({ set, onChange }: SetCardsProps): ReactNode {
  const [filter, setFilter] = useState<{ search: string; rarity?: WireRarity; offset: number }>({
    search: '',
    offset: 0,
  });
  const [removed, setRemoved] = useState<WireSetCard | null>(null);
  const { isBusy, failure, run } = useWork();
  const top = useRef<HTMLElement>(null);
  const found = set.cards.filter(
    (each) => (filter.rarity ?? each.rarity) === each.rarity && matches(each, filter.search),
  );
  const offset = filter.offset < found.length ? filter.offset : 0;
  const shown = found.slice(offset, offset + PAGE_SIZE);
  const page = { total: found.length, cards: shown.map(({ card }) => card) };
  const change = (made: SetChange, after: WireSetCard | null = null): void =>
    run(() =>
      onChange(made).then(
        () => setRemoved(after),
        (thrown) => {
          top.current?.scrollIntoView();
          throw thrown;
        },
      ),
    );
  const restore = ({ rarity, definition }: WireSetCard): void => change({ type: 'put', rarity, definition });

  const tools = (entry: WireSetCard): ReactNode => (
    <span className="set-card-tools">
      <RaritySelect
        aria-label={`Rarity of ${entry.card.name}`}
        data-rarity={entry.rarity}
        value={entry.rarity}
        onChange={(rarity) => change({ type: 'rarity', card: entry.fingerprint, rarity })}
      />
      <Link href={`${pageOf(set.id)}/card?edit=${entry.fingerprint}`} className="button small">
        Edit <span className="unseen">{entry.card.name}</span>
      </Link>
      <button
        type="button"
        className="button small danger"
        onClick={() => change({ type: 'remove', card: entry.fingerprint }, entry)}
      >
        Remove <span className="unseen">{entry.card.name}</span>
      </button>
    </span>
  );

  return (
    <section ref={top} className="column set-cards" aria-label="Cards" aria-busy={isBusy}>
      <Failure of={failure} />
      {removed && <Undo said={`Removed ${removed.card.name}.`} onUndo={() => restore(removed)} />}
      {set.size > 0 && (
        <div className="row set-filter">
          <input
            type="search"
            aria-label="Search the set"
            placeholder="Search the set"
            value={filter.search}
            onChange={({ target }) => setFilter({ ...filter, search: target.value, offset: 0 })}
          />
          {RARITIES.map((rarity) => (
            <button
              key={rarity}
              type="button"
              className="button small"
              aria-pressed={filter.rarity === rarity}
              onClick={() => setFilter({ ...filter, rarity: filter.rarity === rarity ? undefined : rarity, offset: 0 })}
            >
              <span data-rarity={rarity}>{RARITY_NAMES[rarity]}</span>
              {set.cards.filter((each) => each.rarity === rarity).length}
            </button>
          ))}
          <Found page={page} offset={offset} />
        </div>
      )}
      <ul className="card-grid gallery">
        {shown.map((entry) => (
          <li key={entry.card.name}>
            <Card face={entry.card} />
            {set.isOwner ? (
              tools(entry)
            ) : (
              <span className="copies" data-rarity={entry.rarity}>
                {RARITY_NAMES[entry.rarity]}
              </span>
            )}
          </li>
        ))}
      </ul>
      <Pager
        page={page}
        offset={offset}
        size={PAGE_SIZE}
        onTurn={(next) => {
          setFilter({ ...filter, offset: next });
          top.current?.scrollIntoView();
        }}
      />
    </section>
  );
}

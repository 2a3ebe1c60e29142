import '../pool/pool.css';
import './verdict.css';
import { type ReactNode, useState } from 'react';
import { counted } from '../../input/wording.ts';
import type { DeckCards, MissingCard } from '../../protocol/wire/decks.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { type Peek, usePeek } from '../pool/Peek.tsx';
import { CardSearch } from './CardSearch.tsx';
import { allEntries, copiesOf, type Edit, withReplaced } from './deck.ts';
import { useLearning } from './review.ts';

const REASONS = {
  spelling: 'nearest name',
  similar: 'similar card',
} as const;

type Missing = MissingCard & { readonly line?: number };
type Swap = readonly [name: string, other: string | null];

interface RowProps {
  readonly card: Missing;
  readonly copies: number;
  readonly onSwap: (other: string | null) => void;
  readonly peek: Peek;
  readonly onSearch: () => void;
}

function Row({ card, copies, peek, onSwap, onSearch }: RowProps): ReactNode {
  const { name, line, isUnsupported, hint, replacements } = card;
  return (
    <li>
      <p>
        <strong>
          {copies} {name}
        </strong>{' '}
        <span className="quiet missing-why">
          {line !== undefined && `Line ${line}: `}
          {isUnsupported ? 'A real card, but not supported.' : 'Unknown card.'} {isUnsupported && hint}
        </span>
      </p>
      <span className="row">
        {replacements.map(({ card: other, why }) => (
          <button key={why} type="button" className="button small" {...peek.on(other, () => onSwap(other.name))}>
            Use {other.name} {why !== 'land' && <span className="quiet">{REASONS[why]}</span>}{' '}
            <span className="unseen">for {name}</span>
          </button>
        ))}
        <button type="button" className="button small" onClick={onSearch}>
          Search <span className="unseen">for a card in place of {name}</span>
        </button>
        <button type="button" className="button small danger" onClick={() => onSwap(null)}>
          Remove <span className="unseen">{name}</span>
        </button>
      </span>
    </li>
  );
}

function told(swaps: readonly Swap[], copies: number): string {
  const [[name, other] = ['', null], second] = swaps;
  if (second !== undefined) return `${other === null ? 'Removed' : 'Replaced'} ${copies} cards.`;
  return other === null ? `Removed ${name}.` : `Replaced ${name} with ${other}.`;
}

interface MissingCardsProps {
  readonly missing: readonly Missing[];
  readonly cards: DeckCards;
  /** `said` tells what the edit does. */
  readonly onFix: (edit: Edit, said: string) => void;
}

export function MissingCards({ missing, cards, onFix }: MissingCardsProps): ReactNode {
  const [sought, seek] = useState<string | null>(null);
  const peek = usePeek();
  const learnFaces = useLearning();
  const entries = allEntries(cards);
  const present = missing.filter(({ name }) => copiesOf(name, entries) > 0);
  if (present.length === 0) return null;
  const copiesAmong = (names: readonly string[]): number =>
    names.reduce((sum, name) => sum + copiesOf(name, entries), 0);
  const swap = (swaps: readonly Swap[]): void => {
    seek(null);
    learnFaces(present.flatMap(({ replacements }) => replacements.map(({ card }) => ({ name: card.name, card }))));
    const said = told(swaps, copiesAmong(swaps.map(([name]) => name)));
    onFix((before) => swaps.reduce((after, [name, other]) => withReplaced(after, name, other), before), said);
  };
  const suggested = present.flatMap(({ name, replacements: [first] }): Swap[] =>
    first ? [[name, first.card.name]] : [],
  );
  const unknown = present.find(({ isUnsupported }) => !isUnsupported);
  return (
    <section className="missing panel" aria-label="Missing cards">
      <header className="row">
        <h2>{counted(copiesAmong(present.map(({ name }) => name)), 'card')} cannot be played here</h2>
        {present.length > 1 && suggested.length > 0 && (
          <button
            type="button"
            className={unknown ? 'button small' : 'button small primary'}
            onClick={() => swap(suggested)}
          >
            Use every first suggestion
          </button>
        )}
        {present.length > 1 && (
          <button
            type="button"
            className="button small danger"
            onClick={() => swap(present.map(({ name }) => [name, null]))}
          >
            Remove all
          </button>
        )}
      </header>
      {unknown !== undefined && (
        <p>
          An unknown card is misspelt or not imported. {unknown.hint}{' '}
          <span className="quiet">
            Run that on the server’s machine, after “npx” in a checkout, and restart the server.
          </span>
        </p>
      )}
      <ul className="missing-rows">
        {present.map((card) => (
          <Row
            key={card.name}
            card={card}
            peek={peek}
            copies={copiesOf(card.name, entries)}
            onSwap={(other) => swap([[card.name, other]])}
            onSearch={() => seek(card.name)}
          />
        ))}
      </ul>
      {peek.shown}
      {sought !== null && (
        <Dialog title={`Replace ${sought}`} onClose={() => seek(null)} wide>
          <CardSearch
            onEnter={({ name }) => swap([[sought, name]])}
            actions={({ name }) => (
              <button type="button" className="button small" onClick={() => swap([[sought, name]])}>
                Use <span className="unseen">{name}</span>
              </button>
            )}
          />
        </Dialog>
      )}
    </section>
  );
}

import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { counted } from '../../input/wording.ts';
import type { FormatSummary } from '../../protocol/wire/formats.ts';
import type { DeckSummary } from '../../protocol/wire/http.ts';
import { frameOfColors } from '../card/frame.ts';
import { Failure } from '../controls/Failure.tsx';
import { useGet } from '../net/api.ts';
import { DeckFace } from '../pages/DeckPicker.tsx';
import { Page } from '../pages/Page.tsx';
import { BLANK, copyOf, type Deck, sizeOf, titleOf } from './deck.ts';
import { download } from './download.ts';
import { ImportDialog } from './ImportDialog.tsx';
import { useImporting } from './importing.ts';
import { deleteDeck, type KeptDeck, type KeptDecks, keepDeck, restoreDeck, useKeptDecks } from './kept-decks.ts';
import { dropZone } from './ListField.tsx';
import { FAULTS, StorageTrouble } from './StorageTrouble.tsx';
import { Undo } from './Undo.tsx';

function fromBundled({ name, colors, cards, commander }: DeckSummary): Deck {
  return {
    ...BLANK,
    name,
    colors,
    format: commander.length > 0 ? 'commander' : BLANK.format,
    cards: { main: cards, sideboard: [], commander },
  };
}

function Tile({ kept: { id, deck }, formats }: { kept: KeptDeck; formats: readonly FormatSummary[] }): ReactNode {
  const name = titleOf(deck);
  const format = formats.find((each) => each.name === deck.format)?.title ?? deck.format;
  const size = counted(sizeOf([...deck.cards.main, ...deck.cards.commander]), 'card');
  return (
    <li>
      <Link href={`/decks/${id}`} className="deck" style={frameOfColors(deck.colors)}>
        <DeckFace name={name} colors={deck.colors} about={`${format} · ${size}`} />
      </Link>
      <span className="row">
        <button type="button" className="button small" onClick={() => keepDeck(copyOf(deck))}>
          Duplicate <span className="unseen">{name}</span>
        </button>
        <button type="button" className="button small danger" onClick={() => deleteDeck(id)}>
          Delete <span className="unseen">{name}</span>
        </button>
      </span>
    </li>
  );
}

function Unreadable({ unreadable }: Pick<KeptDecks, 'unreadable'>): ReactNode {
  return unreadable.map(({ id, fault, text }) => (
    <div key={id} className="problem row spread">
      <p>
        <strong>A deck cannot be opened.</strong> {FAULTS[fault]}
      </p>
      <span className="row">
        <button type="button" className="button small" onClick={() => download(`deck-${id}.json`, text)}>
          Download it as it is
        </button>
        <button type="button" className="button small danger" onClick={() => deleteDeck(id)}>
          Delete it
        </button>
      </span>
    </div>
  ));
}

export function DecksPage(): ReactNode {
  const [, navigate] = useLocation();
  const { decks, unreadable, deleted } = useKeptDecks();
  const bundled = useGet<DeckSummary[]>('/api/decks');
  const formats = useGet<FormatSummary[]>('/api/formats').data ?? [];
  // The server indexes its cards at the first search, so this has that done while a deck is being chosen.
  useGet('/api/cards?limit=0');
  const [isImporting, setImporting] = useState(false);
  const dropped = useImporting();
  const start = (deck: Deck): void => navigate(`/decks/${keepDeck(deck)}`);
  const [last] = deleted;
  return (
    <div {...dropZone(dropped.take)}>
      <Page title="Decks">
        <div className="row">
          <button type="button" className="button primary" onClick={() => start(BLANK)}>
            New deck
          </button>
          <button type="button" className="button" onClick={() => setImporting(true)}>
            Import a deck
          </button>
          <p className="quiet" role="status">
            {dropped.isBusy ? 'Reading the file…' : 'Or drop a deck file here. Decks stay in this browser.'}
          </p>
        </div>
        <StorageTrouble />
        <Failure of={dropped.failure} />
        <Unreadable unreadable={unreadable} />
        {last && (
          <Undo said={`Deleted ${'deck' in last ? titleOf(last.deck) : 'a deck'}.`} onUndo={() => restoreDeck(last)} />
        )}
        {decks.length > 0 && (
          <section className="column" aria-label="Your decks">
            <h2 className="eyebrow">Your decks</h2>
            <ul className="deck-tiles">
              {decks.map((kept) => (
                <Tile key={kept.id} kept={kept} formats={formats} />
              ))}
            </ul>
          </section>
        )}
        <section className="column" aria-label="Bundled decks">
          <h2 className="eyebrow">Start from a bundled deck</h2>
          <Failure of={bundled.failure} />
          <ul className="deck-tiles">
            {bundled.data?.map((deck) => (
              <li key={deck.id}>
                <button
                  type="button"
                  className="deck"
                  style={frameOfColors(deck.colors)}
                  onClick={() => start(fromBundled(deck))}
                >
                  <DeckFace {...deck} />
                </button>
              </li>
            ))}
          </ul>
        </section>
        {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
      </Page>
    </div>
  );
}

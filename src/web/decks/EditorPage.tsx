import { type ReactNode, useEffect, useState } from 'react';
import { COLORS } from '../../language/vocabulary.ts';
import type { FormatSummary } from '../../protocol/wire/formats.ts';
import { Failure } from '../controls/Failure.tsx';
import { useGet } from '../net/api.ts';
import { Notice, Page } from '../pages/Page.tsx';
import { CurrentSetNote } from '../sets/SetNote.tsx';
import { WithSet } from '../sets/scope.tsx';
import { AddCards } from './AddCards.tsx';
import { Charts } from './Charts.tsx';
import { DeckRows } from './DeckRows.tsx';
import { sizeOf, titleOf } from './deck.ts';
import { useEditing } from './editing.ts';
import { HandDialog } from './HandDialog.tsx';
import { changeDeck, type KeptDeck, useKeptDecks } from './kept-decks.ts';
import { LandsDialog } from './LandsDialog.tsx';
import { MissingCards } from './MissingCards.tsx';
import { useFaces, useReview, withFaces } from './review.ts';
import { FAULTS, StorageTrouble } from './StorageTrouble.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Undo } from './Undo.tsx';
import { Legality, ReaderRemarks } from './Verdict.tsx';

function Report({ id, deck: { report } }: KeptDeck): ReactNode {
  if (report === null || report.problems.length + report.notes.length === 0) return null;
  return (
    <section className="panel import-report" aria-label="How the list was read">
      <header className="listing">
        <h2>How the list was read</h2>
        <button
          type="button"
          className="button small"
          onClick={() => changeDeck(id, () => ({ report: { ...report, problems: [], notes: [] } }))}
        >
          Dismiss
        </button>
      </header>
      <ReaderRemarks {...report} />
    </section>
  );
}

function Editor({ kept }: { kept: KeptDeck }): ReactNode {
  const { id, deck } = kept;
  const { cards, format, report } = deck;
  const formats = useGet<FormatSummary[]>('/api/formats').data ?? [];
  const { verdict, failure } = useReview(cards, format);
  const { edit, undoable, refusal } = useEditing(id, cards);
  const [dialog, open] = useState<'hand' | 'lands' | null>(null);
  const [pane, setPane] = useState<'search' | 'deck'>(cards.main.length === 0 ? 'search' : 'deck');
  const played = [...cards.commander, ...cards.main];
  const shown = withFaces(played, useFaces());
  const hasCommander = formats.some((each) => each.name === format && each.hasCommander);
  const missing = (verdict?.missing ?? []).map((card) => ({
    ...card,
    line: report?.lines.find(({ name }) => name === card.name)?.line,
  }));
  const colors = COLORS.filter((color) => shown.some(({ card }) => card.colors.includes(color)));
  const isSeen = shown.length + missing.length >= played.length;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only when they change here, or two tabs could take turns for ever
  useEffect(() => {
    if (isSeen && colors.join() !== deck.colors.join()) changeDeck(id, () => ({ colors }));
  }, [isSeen, colors.join()]);
  return (
    <Page title={titleOf(deck)} heading={<Toolbar kept={kept} formats={formats} />}>
      <StorageTrouble />
      <CurrentSetNote id={deck.set} />
      <Report {...kept} />
      <MissingCards missing={missing} cards={cards} onFix={edit} />
      {undoable && <Undo {...undoable} />}
      <div className="panes row">
        <button type="button" className="button" aria-pressed={pane === 'deck'} onClick={() => setPane('deck')}>
          Deck · {sizeOf(played)}
        </button>
        <button type="button" className="button" aria-pressed={pane === 'search'} onClick={() => setPane('search')}>
          Add cards
        </button>
      </div>
      <div className="editor" data-pane={pane}>
        <AddCards deck={deck} hasCommander={hasCommander} allowed={verdict?.allowed ?? ''} onEdit={edit} />
        <div className="deck-pane panel column">
          {refusal !== null && (
            <p className="problem" role="alert">
              {refusal}
            </p>
          )}
          <Failure of={failure} />
          <Legality verdict={verdict} format={format} />
          <Charts cards={shown} />
          <div className="row">
            <button
              type="button"
              className="button small"
              disabled={cards.main.length === 0}
              onClick={() => open('hand')}
            >
              Sample hand
            </button>
            <button type="button" className="button small" onClick={() => open('lands')}>
              Suggest lands
            </button>
          </div>
          {(verdict !== null || failure !== null || isSeen) && (
            <DeckRows cards={cards} hasCommander={hasCommander} onEdit={edit} />
          )}
        </div>
      </div>
      {dialog === 'hand' && <HandDialog main={cards.main} onClose={() => open(null)} />}
      {dialog === 'lands' && <LandsDialog deck={deck} onEdit={edit} onClose={() => open(null)} />}
    </Page>
  );
}

export function EditorPage({ id }: { id: string }): ReactNode {
  const { decks, unreadable } = useKeptDecks();
  const kept = decks.find((each) => each.id === id);
  if (kept !== undefined)
    return (
      <WithSet id={kept.deck.set}>
        <Editor kept={kept} />
      </WithSet>
    );
  const fault = unreadable.find((each) => each.id === id)?.fault;
  return (
    <Notice title="This deck cannot be opened">
      {fault
        ? FAULTS[fault]
        : 'It is not in this browser, or it has been deleted. To send someone a deck, use its Share button.'}
    </Notice>
  );
}

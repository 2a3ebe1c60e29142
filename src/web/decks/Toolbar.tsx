import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { FormatSummary } from '../../protocol/wire/formats.ts';
import { PRIVATE_TABLE } from '../../protocol/wire/table-defaults.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import { Failure } from '../controls/Failure.tsx';
import { FormatOptions } from '../controls/FormatOptions.tsx';
import { playerName, prefer } from '../net/device.ts';
import { useSeating } from '../net/seating.ts';
import { BotLevel, useChosenBot } from '../pages/BotLevel.tsx';
import { useLacksBundled } from '../pages/chosen-deck.ts';
import { SetSelect } from '../sets/SetSelect.tsx';
import { copyOf, listOf, titleOf } from './deck.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { changeDeck, deleteDeck, type KeptDeck, keepDeck } from './kept-decks.ts';
import { ShareDialog } from './ShareDialog.tsx';

export function Toolbar({
  kept: { id, deck },
  formats,
}: {
  kept: KeptDeck;
  formats: readonly FormatSummary[];
}): ReactNode {
  const [, navigate] = useLocation();
  const [dialog, open] = useState<'export' | 'share' | null>(null);
  const { create, isBusy, failure } = useSeating();
  const { format, set } = deck;
  const lacksBundled = useLacksBundled(format);
  const bot = useChosenBot();
  const playBot = (): void => {
    prefer({ savedDeck: id });
    const mine = { list: listOf(titleOf(deck), deck.cards) };
    create({
      name: playerName(),
      deck: mine,
      others: [{ kind: 'bot', bot, deck: lacksBundled ? mine : 'random' }],
      options: { ...PRIVATE_TABLE, format, set },
    });
  };
  const bringTo = (page: string): void => {
    prefer({ savedDeck: id });
    navigate(`${page}?${new URLSearchParams({ format })}`);
  };
  const remove = (): void => {
    navigate('/decks');
    deleteDeck(id);
  };
  return (
    <>
      <div className="toolbar">
        <h1 className="unseen">{titleOf(deck)}</h1>
        <input
          className="deck-title"
          aria-label="Deck name"
          placeholder="Unnamed deck"
          maxLength={WIRE_LIMITS.deckNameLength}
          value={deck.name}
          onChange={({ target }) => changeDeck(id, () => ({ name: target.value.replace(/\s/g, ' ') }))}
        />
        <div className="row toolbar-play">
          <select
            aria-label="Format"
            value={format}
            onChange={({ target }) => changeDeck(id, () => ({ format: target.value }))}
          >
            <FormatOptions formats={formats} chosen={format} />
          </select>
          <SetSelect id={set} onChange={(chosen) => changeDeck(id, () => ({ set: chosen }))} />
          <button type="button" className="button" onClick={() => bringTo('/new')}>
            Set up a table
          </button>
          <BotLevel />
          <button type="button" className="button primary" disabled={isBusy} onClick={playBot}>
            Play a bot
          </button>
        </div>
        <div className="row toolbar-others">
          <button type="button" className="button small" onClick={() => bringTo('/lab')}>
            Test this deck
          </button>
          <button type="button" className="button small" onClick={() => open('export')}>
            Export
          </button>
          <button type="button" className="button small" onClick={() => open('share')}>
            Share
          </button>
          <button type="button" className="button small" onClick={() => navigate(`/decks/${keepDeck(copyOf(deck))}`)}>
            Duplicate
          </button>
          <button type="button" className="button small danger" onClick={remove}>
            Delete
          </button>
        </div>
      </div>
      <Failure of={failure} />
      {dialog === 'export' && <ExportDialog deck={deck} onClose={() => open(null)} />}
      {dialog === 'share' && <ShareDialog deck={deck} onClose={() => open(null)} />}
    </>
  );
}

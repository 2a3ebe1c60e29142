import type { ReactNode } from 'react';
import type { Seated } from '../../protocol/wire/http.ts';
import type { ChatLine, StateMessage } from '../../protocol/wire/messages.ts';
import type { OwnSeat, Table } from '../../protocol/wire/table.ts';
import { ShareLinks } from '../controls/ShareLinks.tsx';
import type { Send } from '../net/connection.ts';
import { playerName } from '../net/device.ts';
import { useSeating } from '../net/seating.ts';
import { SetNote } from '../sets/SetNote.tsx';
import { WithSet } from '../sets/scope.tsx';
import { Chat } from '../table/Journal.tsx';
import { BotLevel, useChosenBot } from './BotLevel.tsx';
import { useChosenDeck, useLacksBundled } from './chosen-deck.ts';
import { ChosenDeckNote, DeckColors, DeckPicker } from './DeckPicker.tsx';
import { FormatNote } from './FormatNote.tsx';
import { optionsText } from './options-text.ts';
import { Notice, Page } from './Page.tsx';
import { TakeSeat } from './TakeSeat.tsx';

function Seats({ table, onBot }: { table: Table; onBot?: (seat: number) => void }): ReactNode {
  const lacksBundled = useLacksBundled(table.options.format);
  return (
    <section className="panel column">
      <h2 className="eyebrow">{optionsText(table)}</h2>
      <FormatNote name={table.options.format} />
      <SetNote of={table.customSet} />
      <ol className="seat-rows">
        {table.seats
          .map((sitter, seat) => ({ ...sitter, seat }))
          .map(({ kind, name, deck, seat }) => (
            <li key={seat} className="listing seat" data-empty={kind === 'empty' || undefined}>
              {kind === 'empty' ? <span className="quiet">Seat {seat + 1} is free</span> : <bdi>{name}</bdi>}
              {deck && (
                <span className="quiet">
                  {deck.name} <DeckColors colors={deck.colors} />
                </span>
              )}
              {kind === 'empty' && onBot && (
                <button type="button" className="button small" onClick={() => onBot(seat)}>
                  Seat a bot
                </button>
              )}
            </li>
          ))}
      </ol>
      {onBot && (
        <p className="row">
          <BotLevel />
          {lacksBundled && <span className="quiet">A bot will play the same deck as yours.</span>}
        </p>
      )}
    </section>
  );
}

interface WaitingRoomProps {
  readonly table: Table;
  readonly you: OwnSeat;
  readonly chat: readonly ChatLine[];
  readonly send: Send;
}

export function WaitingRoom({ table, you, chat, send }: WaitingRoomProps): ReactNode {
  const bot = useChosenBot();
  const isHost = you.seat === 0;
  const links = [
    { label: 'Link to take a seat', path: `/t/${table.id}#invite=${you.inviteKey}` },
    { label: 'Link to watch', path: `/t/${table.id}#watch=${you.watchKey}` },
  ];
  return (
    <Page title="Waiting for players">
      <p className="quiet">Send the link. The game starts as soon as every seat is taken.</p>
      <div className="panels">
        <section className="panel column">
          <h2 className="eyebrow">Invite</h2>
          <ShareLinks links={links} />
        </section>
        <div className="column">
          <Seats table={table} onBot={isHost ? (seat) => send({ type: 'seat_bot', seat, bot }) : undefined} />
          {table.seats.length > 2 && <Chat lines={chat} onSay={(text) => send({ type: 'chat', text })} />}
          <p>
            <button type="button" className="button danger" onClick={() => send({ type: 'leave' })}>
              {isHost ? 'Close the table' : 'Give up my seat'}
            </button>
          </p>
        </div>
      </div>
    </Page>
  );
}

interface DoorwayProps {
  readonly state: StateMessage;
  readonly invite: string | undefined;
  readonly onSeated: (seated: Seated) => void;
}

/** For someone with no seat at a table whose game they cannot see yet. */
export function Doorway({ state: { table, role }, invite, onSeated }: DoorwayProps): ReactNode {
  const deck = useChosenDeck(table.options.format);
  const { join, isBusy, failure } = useSeating(onSeated);
  // Taking the last seat fills the table a moment before the token arrives.
  if (table.status !== 'waiting' && !isBusy)
    return <Notice title="This table is full">Every seat is taken. Ask a player for the link to watch.</Notice>;
  if (role !== 'guest' && table.options.access !== 'open') {
    return (
      <Page title="The game has not started">
        <p className="quiet">You will see it here as soon as every seat is taken.</p>
        <Seats table={table} />
      </Page>
    );
  }
  return (
    <Page title={`Join ${table.seats[0]?.name}'s table`}>
      <div className="panels">
        <TakeSeat isBusy={isBusy} failure={failure} onTake={() => join(table.id, { name: playerName(), deck, invite })}>
          <ChosenDeckNote format={table.options.format} />
        </TakeSeat>
        <Seats table={table} />
      </div>
      <WithSet id={table.customSet?.id}>
        <DeckPicker format={table.options.format} />
      </WithSet>
    </Page>
  );
}

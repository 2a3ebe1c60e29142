import './journal.css';
import { type FormEvent, memo, type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import type { ChatLine } from '../../protocol/wire/messages.ts';
import { WIRE_LIMITS } from '../../protocol/wire/version.ts';
import type { LogLine } from '../../protocol/wire/view.ts';
import { ManaText } from '../card/Mana.tsx';
import { Dialog } from '../controls/Dialog.tsx';

/** Earlier lines are a press away, so that a long game does not slow the table. */
const RECENT_LINES = 150;

function Scroller({ label, count, children }: { label: string; count: number; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const place = useRef({ isAtEnd: true, top: 0 });
  const follow = useCallback((): void => {
    const box = ref.current;
    if (box === null || !place.current.isAtEnd) return;
    box.scrollTo(0, box.scrollHeight);
    place.current.top = box.scrollTop;
  }, []);
  useLayoutEffect(() => {
    if (count > 0) follow();
  });
  // A card's preview takes room from it without drawing it again.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (ref.current !== null) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [follow]);
  return (
    <div
      ref={ref}
      className="lines"
      role="log"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        // It may have shrunk since it was scrolled, so only going up leaves the end.
        const stays = place.current.isAtEnd && box.scrollTop >= place.current.top;
        const isNearEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
        place.current = { isAtEnd: stays || isNearEnd, top: box.scrollTop };
      }}
    >
      {children}
    </div>
  );
}

const Line = memo(function Line({ line, isNew }: { line: LogLine; isNew: boolean }): ReactNode {
  return (
    <p className={`line ${line.kind}-line`} data-new={isNew || undefined}>
      {line.kind === 'event' ? <ManaText text={line.text} /> : line.text}
    </p>
  );
});

function Log({ log, since }: Pick<JournalProps, 'log' | 'since'>): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const first = isWhole ? 0 : Math.max(0, log.length - RECENT_LINES);
  const numbered = log.slice(first).map((line, index) => ({ line, number: first + index }));
  return (
    <Scroller label="Game log" count={log.length}>
      {first > 0 && (
        <button type="button" className="button small" onClick={() => setWhole(true)}>
          Show the earlier lines
        </button>
      )}
      {numbered.map(({ line, number }) => (
        <Line key={number} line={line} isNew={line.seq > since} />
      ))}
    </Scroller>
  );
}

export function Chat({ lines, onSay }: { lines: readonly ChatLine[]; onSay: (text: string) => void }): ReactNode {
  const [text, setText] = useState('');
  const say = (event: FormEvent): void => {
    event.preventDefault();
    if (text.trim() !== '') onSay(text);
    setText('');
  };
  return (
    <div className="chat">
      <Scroller label="Chat" count={lines.length}>
        {lines.map(({ index, name, seat, text: said }) => (
          <p key={index} className="line">
            <b>
              <bdi>{name}</bdi>
              {seat === null && <span className="quiet"> (watching)</span>}
            </b>{' '}
            <bdi>{said}</bdi>
          </p>
        ))}
      </Scroller>
      <form onSubmit={say}>
        <input
          aria-label="Chat message"
          placeholder="Say something"
          maxLength={WIRE_LIMITS.chatLength}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" className="button small">
          Send
        </button>
      </form>
    </div>
  );
}

interface JournalProps {
  readonly log: readonly LogLine[];
  /** Lines of later moves are marked as new. */
  readonly since: number;
  /** Stays above the log. */
  readonly note?: ReactNode;
  readonly chat?: { readonly lines: readonly ChatLine[]; readonly onSay: (text: string) => void };
}

/** The log and the chat: a rail on a wide screen, and on a narrow one the latest line, which opens the rest. */
export function Journal({ log, since, note, chat }: JournalProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [chatRead, setChatRead] = useState(chat?.lines.length ?? 0);
  const unread = (chat?.lines.length ?? 0) - chatRead;
  const unseen = log.filter(({ seq, kind }) => seq > since && kind !== 'turn').length;
  const close = (): void => {
    setChatRead(chat?.lines.length ?? 0);
    setOpen(false);
  };
  const contents = (
    <>
      {note}
      <Log log={log} since={since} />
      {chat && <Chat {...chat} />}
    </>
  );
  return (
    <>
      <div className="journal">{contents}</div>
      <button type="button" className="ticker" onClick={() => setOpen(true)}>
        <b>
          {unread > 0 ? `Chat +${unread}` : 'Log'}
          {unread <= 0 && unseen > 1 && ` +${unseen}`}
        </b>
        <span aria-live="polite">{log.findLast(({ kind }) => kind !== 'turn')?.text}</span>
      </button>
      {isOpen && (
        <Dialog title={chat ? 'Log and chat' : 'Log'} onClose={close}>
          <div className="journal">{contents}</div>
        </Dialog>
      )}
    </>
  );
}

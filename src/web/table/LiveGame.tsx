import './live.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { WireAnswer } from '../../protocol/wire/decision.ts';
import type { GameState, StateMessage } from '../../protocol/wire/messages.ts';
import { ManaText } from '../card/Mana.tsx';
import { nameOf as nameOfObject } from '../card/words.ts';
import { Check } from '../controls/Check.tsx';
import type { Send, TableSnapshot } from '../net/connection.ts';
import { Brand } from '../pages/Page.tsx';
import { SandboxTools } from '../sandbox/SandboxTools.tsx';
import { SetNote } from '../sets/SetNote.tsx';
import { Board } from './board/Board.tsx';
import type { Sitter } from './board/Plaque.tsx';
import { CommandButton } from './CommandButton.tsx';
import { type Draft, EMPTY_DRAFT, idle } from './choice/choice.ts';
import { choiceFor, needsDialog } from './choice/for-decision.ts';
import { offersOn } from './choice/priority.ts';
import { Abilities } from './dialogs/Abilities.tsx';
import { Menu } from './dialogs/Menu.tsx';
import { Question } from './dialogs/Question.tsx';
import { Repeat } from './dialogs/Repeat.tsx';
import { Result } from './dialogs/Result.tsx';
import { Journal } from './Journal.tsx';
import { useKeys } from './keyboard.ts';
import { winsOf } from './match/score.ts';
import { pacingCommands } from './pacing.ts';
import { useSlipGuard } from './slips.ts';
import { sequelCommand, undoChoice, waitingChoice } from './waiting.ts';

interface LiveGameProps {
  readonly snapshot: TableSnapshot;
  readonly state: StateMessage;
  readonly game: GameState;
  readonly accessKey: string | undefined;
  readonly send: Send;
  readonly onSideboard: () => void;
}

/** What this viewer has done about the pending decision, short of answering it. */
interface Pending extends Draft {
  readonly question: string;
  readonly remember: boolean;
  readonly isHidden: boolean;
  readonly isRepeating: boolean;
}

function sittersOf({ table }: StateMessage, { clock }: GameState, receivedAt: number): Sitter[] {
  return table.seats.map(({ name, kind, connected }, seat) => {
    const left = clock?.left[seat] ?? null;
    return {
      name,
      isBot: kind === 'bot',
      gamesWon: table.options.bestOf > 1 ? winsOf(table, seat) : undefined,
      isAway: kind === 'person' && !connected,
      clock: left === null ? undefined : { left, since: clock?.running === seat ? receivedAt : null },
    };
  });
}

export function LiveGame({ snapshot, state, game, accessKey, send, onSideboard }: LiveGameProps): ReactNode {
  const { table, you } = state;
  const { seq, view, decision } = game;
  const near = you?.seat ?? 0;
  // Another player's chat or settings must not clear what has been picked, so the decision itself is the key.
  const question = JSON.stringify([table.game, table.status, view.turn, view.step, view.stack, view.result, decision]);
  const fresh: Pending = { ...EMPTY_DRAFT, question, remember: false, isHidden: false, isRepeating: false };
  const [kept, setPending] = useState(fresh);
  const [isHolding, setHolding] = useState(false);
  const pending = kept.question === question ? kept : fresh;
  const change = (changes: Partial<Pending>): void => setPending({ ...pending, ...changes });
  const nameOf = (id: number): string => table.seats[id]?.name ?? nameOfObject(view.objects[id] ?? { name: '' });
  const answer = (given: WireAnswer): void => {
    send({ type: 'answer', seq, answer: given, remember: pending.remember || undefined, hold: isHolding || undefined });
    if (given.kind === 'pass') setHolding(false);
    if (decision?.kind === 'priority' || decision?.kind === 'select') setPending(fresh);
  };

  const asked = decision && choiceFor(decision, { view, draft: pending, change, answer, nameOf });
  const isInDialog = decision !== null && game.undo === null && needsDialog(decision, view, near);
  const reveal = (): void => change({ isHidden: false });
  const choice = game.undo
    ? undoChoice(game.undo, state, send)
    : asked === null
      ? waitingChoice(game, state, reveal)
      : isInDialog
        ? idle(asked.prompt, { label: 'Back to the question', run: reveal })
        : asked;
  const openRepeat = (): void => change({ isRepeating: true });
  const others = [
    ...choice.others,
    ...(you && !view.result ? pacingCommands({ game, you, send, isHolding, setHolding, openRepeat }) : []),
  ];
  const primary = { ...choice.primary, key: 'p' };
  useKeys([primary, ...others]);
  useSlipGuard(seq);

  const main = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A card that was played takes the focus with it.
    if (document.activeElement === document.body) main.current?.querySelector('button')?.focus({ preventScroll: true });
  });
  useEffect(() => {
    document.title = decision === null ? 'Manafold' : 'Your move · Manafold';
  }, [decision]);

  const remember = decision?.rememberable && (
    <Check checked={pending.remember} onChange={(checked) => change({ remember: checked })}>
      Always answer this way
    </Check>
  );
  const activating = decision?.kind === 'priority' ? view.objects[pending.focus ?? -1] : undefined;
  const hasCompany =
    table.spectators > 0 || snapshot.chat.length > 0 || table.seats.filter(({ kind }) => kind === 'person').length > 1;
  return (
    <Board
      view={view}
      sitters={sittersOf(state, game, snapshot.receivedAt)}
      near={near}
      isOwn={you !== null}
      choice={choice}
      decision={decision}
      stops={you?.pacing.stops[view.active === near ? 'mine' : 'theirs']}
      bar={
        <>
          {table.sandbox && you ? (
            <SandboxTools state={state} card={table.sandbox.card} game={game} accessKey={accessKey} send={send} />
          ) : (
            <Brand />
          )}
          <Menu state={state} accessKey={accessKey} send={send} />
        </>
      }
      journal={
        <Journal
          log={snapshot.log}
          note={<SetNote of={table.customSet} />}
          since={you?.lastActedSeq ?? seq - 1}
          chat={hasCompany ? { lines: snapshot.chat, onSay: (text) => send({ type: 'chat', text }) } : undefined}
        />
      }
      prompt={
        <>
          <p
            role="status"
            className="prompt-text"
            data-asking={decision !== null || undefined}
            data-seq={seq}
            data-busy={snapshot.isBusy || undefined}
          >
            <ManaText text={choice.prompt} />{' '}
            {decision?.detail && !isInDialog && (
              <span className="quiet">
                — <ManaText text={decision.detail.replaceAll('\n', ' · ')} />
              </span>
            )}
          </p>
          {!isInDialog && remember}
        </>
      }
      actions={
        <>
          <div className="other-commands">
            {others.map((command) => (
              <CommandButton key={command.label} command={command} look="small" />
            ))}
          </div>
          <div ref={main} className="main-command">
            <CommandButton command={primary} look="primary large" />
          </div>
        </>
      }
    >
      {isInDialog && asked && !pending.isHidden && (
        <Question
          key={question}
          decision={decision}
          view={view}
          seat={near}
          choice={asked}
          answer={answer}
          nameOf={nameOf}
          remember={remember}
          onHide={() => change({ isHidden: true })}
        />
      )}
      {decision?.kind === 'priority' && activating && (
        <Abilities
          object={activating}
          offers={offersOn(decision, activating.id)}
          answer={answer}
          onClose={() => change({ focus: null })}
        />
      )}
      {pending.isRepeating && <Repeat game={game} send={send} onClose={() => change({ isRepeating: false })} />}
      {view.result && !pending.isHidden && (
        <Result
          result={view.result}
          view={view}
          table={table}
          seat={you?.seat ?? null}
          sequel={sequelCommand(state, send, onSideboard)}
          receivedAt={snapshot.receivedAt}
          onClose={() => change({ isHidden: true })}
        />
      )}
    </Board>
  );
}

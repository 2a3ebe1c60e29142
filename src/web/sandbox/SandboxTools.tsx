import './sandbox.css';
import { type ReactNode, useState } from 'react';
import type { GameState, StateMessage } from '../../protocol/wire/messages.ts';
import type { WireIntervention } from '../../protocol/wire/sandbox.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { type ApiFailure, failureOf } from '../net/api.ts';
import type { Send } from '../net/connection.ts';
import { CommandButton } from '../table/CommandButton.tsx';
import { savePosition } from '../table/save-position.ts';
import { AddCards } from './AddCards.tsx';
import { BackToStudio } from './BackToStudio.tsx';
import { LifeTotal } from './LifeTotal.tsx';

interface SandboxToolsProps {
  readonly state: StateMessage;
  /** The name of the card on trial. */
  readonly card: string;
  readonly game: GameState;
  readonly accessKey: string | undefined;
  readonly send: Send;
}

function Tools({
  state,
  card,
  game,
  accessKey,
  send,
  onClose,
}: SandboxToolsProps & { onClose: () => void }): ReactNode {
  const { table, you } = state;
  const { seq, view, decision } = game;
  const [failure, setFailure] = useState<ApiFailure | null>(null);
  const hasPriority = decision?.kind === 'priority';
  const names = table.seats.map(({ name }, seat) => (seat === you?.seat ? 'You' : name));
  const intervene = (change: WireIntervention): void => {
    send({ type: 'intervene', seq, change });
    onClose();
  };
  const save = (): Promise<void> =>
    savePosition(table.id, { key: accessKey }, 'manafold-sandbox.yaml').then(onClose, (thrown) =>
      setFailure(failureOf(thrown)),
    );
  const footer = (
    <>
      <BackToStudio />
      <CommandButton command={{ label: 'Save as a scenario', run: save }} />
      <CommandButton command={{ label: 'Start again', run: () => send({ type: 'restart', game: table.game }) }} />
    </>
  );
  return (
    <Dialog title="Sandbox" onClose={onClose} footer={footer}>
      {!hasPriority && (
        <p className="quiet">
          {view.result ? 'The game is over.' : 'Cards and life can be changed while you have priority.'}
        </p>
      )}
      <fieldset className="sandbox-tools column" disabled={!hasPriority}>
        <AddCards own={card} names={names} onAdd={intervene} />
        <h3 className="eyebrow">Set life</h3>
        {view.players.map(({ seat, life }) => (
          <LifeTotal
            key={`${seat} ${life}`}
            name={names[seat] ?? ''}
            life={life}
            onSet={(total) => intervene({ kind: 'life', seat, life: total })}
          />
        ))}
      </fieldset>
      <Failure of={failure} />
    </Dialog>
  );
}

/** The designer's button in the table's bar, and what it opens. */
export function SandboxTools(props: SandboxToolsProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button small sandbox-opener" onClick={() => setOpen(true)}>
        Sandbox
      </button>
      {isOpen && <Tools {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

import { type ReactNode, useState } from 'react';
import type { GameState } from '../../../protocol/wire/messages.ts';
import { WIRE_LIMITS } from '../../../protocol/wire/version.ts';
import { ManaText } from '../../card/Mana.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Stepper } from '../../controls/Stepper.tsx';
import type { Send } from '../../net/connection.ts';
import { CommandButton } from '../CommandButton.tsx';

export function Repeat({
  game: { seq, repeatable },
  send,
  onClose,
}: {
  game: GameState;
  send: Send;
  onClose: () => void;
}): ReactNode {
  const [actions, setActions] = useState(1);
  const [times, setTimes] = useState(1);
  const run = (): void => {
    send({ type: 'repeat', seq, actions, times });
    onClose();
  };
  const steps = repeatable.map((label, index) => ({ label, key: `${index} ${label}` })).slice(-actions);
  return (
    <Dialog
      title="Repeat"
      onClose={onClose}
      footer={
        <CommandButton
          command={{ label: times === 1 ? 'Repeat once' : `Repeat ${times} times`, run }}
          look="primary"
          takesFocus
        />
      }
    >
      {repeatable.length > 1 && (
        <div className="share">
          How many of my last actions
          <Stepper
            label="Actions"
            value={actions}
            min={1}
            max={Math.min(repeatable.length, 20)}
            onChange={setActions}
          />
        </div>
      )}
      <ol className="advice column">
        {steps.map(({ label, key }) => (
          <li key={key}>
            <ManaText text={label} />
          </li>
        ))}
      </ol>
      <div className="share">
        How many times
        <Stepper label="Times" value={times} min={1} max={WIRE_LIMITS.repeats} onChange={setTimes} />
      </div>
      <p className="quiet">
        The choices are the same each time. It stops early if it cannot go on, or if another player responds.
      </p>
    </Dialog>
  );
}

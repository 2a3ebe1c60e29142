import type { ReactNode } from 'react';
import { ManaText } from '../card/Mana.tsx';
import type { Command } from './choice/choice.ts';

interface CommandButtonProps {
  readonly command: Command;
  readonly look?: string;
  readonly takesFocus?: boolean;
}

/** It is never `disabled`, which would drop the keyboard's focus while the game waits for someone else. */
export function CommandButton({
  command: { label, run, key, isOn },
  look = '',
  takesFocus,
}: CommandButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${look}`}
      aria-disabled={run === undefined}
      aria-pressed={isOn}
      aria-keyshortcuts={key}
      data-autofocus={takesFocus}
      onClick={run}
    >
      <span>
        <ManaText text={label} />
      </span>
    </button>
  );
}

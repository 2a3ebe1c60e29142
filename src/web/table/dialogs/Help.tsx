import { Fragment, type ReactNode } from 'react';
import { Check } from '../../controls/Check.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { prefer, usePreferences } from '../../net/device.ts';

const KEYS = [
  ['Tab, ←, →', 'Move between cards and controls'],
  ['Enter', 'Use what has the focus; with Shift, the whole pile'],
  ['N', 'Go to the next card that can be used or chosen'],
  ['P', 'Press the main button'],
  ['A', 'Attack with all'],
  ['E', 'Skip to the end of the turn'],
  ['H', 'Hold priority'],
  ['I', 'Read the card that has the focus'],
  ['Escape', 'Cancel a cast, or close a dialog'],
] as const;

export function Help({ onClose }: { onClose: () => void }): ReactNode {
  const { shortcuts } = usePreferences();
  return (
    <Dialog title="How to play here" onClose={onClose}>
      <ul className="column">
        <li>
          A card with a solid outline and a pointer can be played: press it, and the mana is paid for you. To pay by
          hand, press your lands first.
        </li>
        <li>A dashed outline with a sight can be chosen. A thick outline with a tick has been chosen.</li>
        <li>
          Hover, right-click or hold a card to read it, and to learn why it is the size that it is or why it cannot be
          played.
        </li>
        <li>On a permanent, T means tapped and z means summoning sick.</li>
      </ul>
      <dl className="keys">
        {KEYS.map(([key, does]) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
      <Check checked={shortcuts} onChange={(checked) => prefer({ shortcuts: checked })}>
        Use the letter keys
      </Check>
    </Dialog>
  );
}

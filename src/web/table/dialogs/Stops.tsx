import type { ReactNode } from 'react';
import type { Step } from '../../../language/vocabulary.ts';
import type { OwnSeat, Pacing } from '../../../protocol/wire/table.ts';
import { ManaText } from '../../card/Mana.tsx';
import { Check } from '../../controls/Check.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import type { Send } from '../../net/connection.ts';
import { prefer } from '../../net/device.ts';
import { STEP_TITLES, TRACK } from '../board/steps.ts';

const TURNS = [
  { whose: 'mine', label: 'My turn' },
  { whose: 'theirs', label: 'Their turn' },
] as const;

export function Stops({ you, send, onClose }: { you: OwnSeat; send: Send; onClose: () => void }): ReactNode {
  const { pacing, remembered } = you;
  const setStop = (whose: keyof Pacing['stops'], step: Step, isOn: boolean): void => {
    const steps: Step[] = step === 'combat_damage' ? ['first_strike_damage', step] : [step];
    const others = pacing.stops[whose].filter((each) => !steps.includes(each));
    const stops = { ...pacing.stops, [whose]: isOn ? [...others, ...steps] : others };
    prefer({ stops });
    send({ type: 'pacing', pacing: { ...pacing, stops } });
  };
  return (
    <Dialog title="Stops" onClose={onClose}>
      <p className="quiet">
        The game waits for you at these steps when you have something to play, and always when you can respond to an
        opponent.
      </p>
      <table className="stops">
        <thead>
          <tr>
            <td />
            {TURNS.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {TRACK.map(({ step }) => (
            <tr key={step}>
              <th scope="row">{STEP_TITLES[step]}</th>
              {TURNS.map(({ whose, label }) => (
                <td key={whose}>
                  <input
                    type="checkbox"
                    aria-label={`${label}: ${STEP_TITLES[step]}`}
                    checked={pacing.stops[whose].includes(step)}
                    onChange={({ target }) => setStop(whose, step, target.checked)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Check
        checked={pacing.fullControl}
        onChange={(fullControl) => send({ type: 'pacing', pacing: { ...pacing, fullControl } })}
      >
        Full control <span className="quiet">(never pass or answer for me)</span>
      </Check>
      {remembered.length > 0 && (
        <>
          <h3 className="eyebrow">Remembered answers</h3>
          <ul className="quiet">
            {[...new Set(remembered)].map((text) => (
              <li key={text}>
                <ManaText text={text} />
              </li>
            ))}
          </ul>
          <button type="button" className="button" onClick={() => send({ type: 'forget' })}>
            Ask me again
          </button>
        </>
      )}
    </Dialog>
  );
}

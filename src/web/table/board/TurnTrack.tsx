import type { ReactNode } from 'react';
import type { Step } from '../../../language/vocabulary.ts';
import type { WireView } from '../../../protocol/wire/view.ts';
import { placeOnTrack, STEP_TITLES, TRACK } from './steps.ts';

interface TurnTrackProps {
  readonly view: WireView;
  readonly whose: string;
  /** Where this viewer stops in this turn. */
  readonly stops: readonly Step[];
}

export function TurnTrack({ view: { turn, step }, whose, stops }: TurnTrackProps): ReactNode {
  return (
    <div className="turn">
      <p className="turn-title">
        {turn === 0 ? (
          'Opening hands'
        ) : (
          <>
            <span className="quiet">Turn {turn}</span> <bdi>{whose}</bdi>{' '}
            <span className="turn-step">{STEP_TITLES[step]}</span>
          </>
        )}
      </p>
      <ol className="track" aria-label="Steps">
        {TRACK.map((each) => (
          <li
            key={each.step}
            aria-current={turn > 0 && each.step === placeOnTrack(step) ? 'step' : undefined}
            data-stop={stops.includes(each.step) || undefined}
            title={STEP_TITLES[each.step]}
          >
            <span>{each.name}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

import type { ReactNode } from 'react';
import type { StudioFix, StudioRemark } from '../../protocol/wire/studio.ts';
import { ManaText } from '../card/Mana.tsx';

export interface Advice {
  readonly remarks: readonly StudioRemark[];
  /** Null while the remarks are of an earlier card, whose places a fix would miss. */
  readonly onFix: ((remark: StudioRemark, fix: StudioFix) => void) | null;
  readonly isSuggesting: boolean;
}

export function hasFault(remarks: readonly StudioRemark[]): boolean {
  return remarks.some(({ violation }) => violation !== null);
}

function FixButton({ fix, onPress }: { fix: StudioFix; onPress: (() => void) | null }): ReactNode {
  const [before, change, after] = fix.shown;
  return (
    <button type="button" className="fix" aria-disabled={onPress === null} onClick={onPress ?? undefined}>
      <ManaText text={before} />
      <strong>
        <ManaText text={change} />
      </strong>
      <ManaText text={after} />
    </button>
  );
}

export function Remarks({ id, remarks, onFix, isSuggesting }: Advice & { id: string }): ReactNode {
  const keyed = remarks.map((remark, place) => ({ remark, place }));
  return (
    <ul id={id} className="studio-remarks">
      {keyed.map(({ remark, place }) => {
        const { violation, message, hint, fixes, span } = remark;
        return (
          <li key={place} className={violation === null ? 'studio-remark' : 'studio-remark fault'}>
            <p>
              {violation !== null && <span className="violation">{violation}</span>} {message}{' '}
              <span className="quiet">{hint}</span>
            </p>
            {isSuggesting && violation === 'Unreadable' && span && (
              <p className="quiet">Looking for other phrasings…</p>
            )}
            {fixes.length > 0 && (
              <div className="fixes">
                {fixes.map((fix) => (
                  <FixButton
                    key={`${fix.from} ${fix.to} ${fix.insert}`}
                    fix={fix}
                    onPress={onFix && (() => onFix(remark, fix))}
                  />
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

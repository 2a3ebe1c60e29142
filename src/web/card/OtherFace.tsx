import type { ReactNode } from 'react';
import { ROLE_NAMES } from '../../protocol/wire/words.ts';
import { frameOf } from './frame.ts';
import { ManaText } from './Mana.tsx';
import type { Shown } from './words.ts';

/** An Adventure, the other half or face, or what a face-down card really is. In brief, only its name and cost. */
export function OtherFace({ of, brief = false }: { of: Shown; brief?: boolean }): ReactNode {
  if (!('back' in of) || of.back === null || of.layout === null) return null;
  const { name, cost, typeLine, text, printedPower, printedToughness } = of.back;
  return (
    <span className="other-face" style={frameOf(of.back)}>
      {!brief && <span className="other-role">{ROLE_NAMES[of.layout]}</span>}
      <span className="other-title">
        {name}
        <span className="card-cost">
          <ManaText text={cost ?? ''} />
        </span>
      </span>
      {!brief && (
        <>
          <span className="other-type">
            {typeLine}
            {printedPower !== null && ` · ${printedPower}/${printedToughness}`}
          </span>
          <span className="card-line">
            <ManaText text={text.map(({ line }) => line).join('\n')} />
          </span>
        </>
      )}
    </span>
  );
}

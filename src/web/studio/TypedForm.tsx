import { type ReactNode, useId } from 'react';
import type { TypedCard } from '../../protocol/wire/studio.ts';
import { facesOf, withFace } from './draft.ts';
import { ColorIndicator, FaceFields } from './FaceFields.tsx';
import { type Advice, Remarks } from './Remarks.tsx';

interface Layout {
  readonly layout: TypedCard['layout'];
  readonly label: string;
  readonly sides: readonly string[];
}

const LAYOUTS: readonly Layout[] = [
  { layout: 'normal', label: 'One face', sides: [] },
  { layout: 'transform', label: 'Two faces: it transforms', sides: ['Front face', 'Back face'] },
  { layout: 'modal', label: 'Two faces: play either', sides: ['Front face', 'Back face'] },
  { layout: 'adventure', label: 'With an Adventure or Omen', sides: ['Main card', 'Adventure or Omen'] },
  { layout: 'split', label: 'Split card', sides: ['First half', 'Second half'] },
];

interface TypedFormProps {
  readonly typed: TypedCard;
  /** The card that the advice is of. */
  readonly judged: TypedCard | null;
  readonly advice: Advice;
  readonly isLocked: boolean;
  readonly onChange: (typed: TypedCard) => void;
}

export function TypedForm({ typed, judged, advice, isLocked, onChange }: TypedFormProps): ReactNode {
  const id = useId();
  const sides = LAYOUTS.find(({ layout }) => layout === typed.layout)?.sides ?? [];
  const faces = facesOf(typed).map((face, index) => ({ face, index, side: sides[index] }));
  const ofCard = advice.remarks.filter(
    ({ field }) => field === 'layout' || field === 'newSubtypes' || field === 'json',
  );
  const change = (next: TypedCard): void => {
    if (!isLocked) onChange(next);
  };
  return (
    <div className="column typed-form">
      {faces.map(({ face, index, side }) => (
        <fieldset key={index}>
          <legend className={side === undefined ? 'unseen' : 'eyebrow'}>{side ?? 'The card'}</legend>
          <FaceFields
            face={face}
            judgedText={judged?.faces[index]?.text ?? ''}
            advice={{ ...advice, remarks: advice.remarks.filter((remark) => remark.face === index) }}
            isLocked={isLocked}
            onChange={(fields) => change(withFace(typed, index, fields))}
          />
        </fieldset>
      ))}
      <Remarks id={id} {...advice} remarks={ofCard} />
      <details className="studio-more">
        <summary>Second face, color indicator, new creature types</summary>
        <div className="more-fields">
          <label className="field">
            <span>Layout</span>
            <select
              value={typed.layout}
              aria-describedby={id}
              onChange={({ target }) => change({ ...typed, layout: LAYOUTS[target.selectedIndex]?.layout ?? 'normal' })}
            >
              {LAYOUTS.map(({ layout, label }) => (
                <option key={layout} value={layout}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          <label className="field">
            <span>New creature types that the text names</span>
            <input
              value={typed.newSubtypes}
              maxLength={1000}
              autoComplete="off"
              readOnly={isLocked}
              onChange={({ target }) => change({ ...typed, newSubtypes: target.value })}
            />
          </label>
          {faces.map(({ face, index, side }) => (
            <ColorIndicator
              key={index}
              label={side === undefined ? 'Color indicator' : `${side}: color indicator`}
              letters={face.colors}
              onChange={(colors) => change(withFace(typed, index, { colors }))}
            />
          ))}
        </div>
      </details>
    </div>
  );
}

import './card.css';
import { type ReactNode, useState } from 'react';
import { Emblem } from './Emblem.tsx';
import { frameOf } from './frame.ts';
import { useCardImage } from './images.ts';
import { ManaText, spoken } from './Mana.tsx';
import { OtherFace } from './OtherFace.tsx';
import { Size } from './Size.tsx';
import { nameOf, type Shown } from './words.ts';

/** A picture shows the printed card, so it stands in only while nothing has changed that. */
function pictureName(face: Shown): string | null {
  if (face.isCustom) return null;
  if (!('id' in face)) return face.name;
  const isChanged = face.effects.length > 0 || face.counters.length > 0 || face.text.some(({ granted }) => granted);
  return face.kind === 'card' && !isChanged ? face.name : null;
}

interface CardProps {
  readonly face: Shown;
  readonly brief?: boolean;
  /** Never a picture, as for a designer's card that may share a real one's name. */
  readonly drawn?: boolean;
}

/** A whole card. It is as wide as `--card-width`, and made of spans so that it can stand in a button. */
export function Card({ face, brief = false, drawn = false }: CardProps): ReactNode {
  const image = useCardImage(brief || drawn ? null : pictureName(face));
  const [broken, setBroken] = useState<string | null>(null);
  const lines = face.text.map((entry, index) => ({ ...entry, key: `${index} ${entry.line}` }));
  const behind = ('back' in face && face.back?.text) || [];
  const length = [...lines, ...behind].reduce((sum, { line }) => sum + line.length + 15, 0);
  if (image !== null && image !== broken) {
    const words = [face.name, face.cost ?? '', face.typeLine, ...lines.map(({ line }) => line)].join('. ');
    return (
      <img className="card-image" src={image} alt={spoken(words)} loading="lazy" onError={() => setBroken(image)} />
    );
  }
  return (
    <span className={brief ? 'card brief' : 'card'} style={frameOf(face)} data-wordy={length > 190 || undefined}>
      <span className="card-title">
        <span className="card-name">{nameOf(face)}</span>
        {face.cost !== null && (
          <span className="card-cost">
            <ManaText text={face.cost} />
          </span>
        )}
      </span>
      {brief && <OtherFace of={face} brief />}
      <span className="card-art">
        <Emblem name={face.name} isLand={face.types.includes('land')} />
        {brief && <Size of={face} />}
      </span>
      <span className="card-type">{face.typeLine}</span>
      <span className="card-text">
        {lines.map(({ line, granted, key }) => (
          <span key={key} className={granted ? 'card-line granted' : 'card-line'}>
            {granted && <span className="granted-mark">Granted</span>}
            <ManaText text={line} />
          </span>
        ))}
        {lines.length === 0 && face.produces.length > 0 && (
          <span className="card-produces">
            <ManaText text={face.produces.map((letter) => `{${letter}}`).join('')} />
          </span>
        )}
        {!brief && <OtherFace of={face} />}
      </span>
      {!brief && <Size of={face} />}
    </span>
  );
}

import type { ReactNode } from 'react';
import type { WireView } from '../../../protocol/wire/view.ts';
import { Card } from '../../card/Card.tsx';
import { spoken } from '../../card/Mana.tsx';
import { describe } from '../../card/words.ts';
import type { Choice } from '../choice/choice.ts';
import { pressable } from './marks.ts';

interface CardChoicesProps {
  readonly view: WireView;
  readonly ids: readonly number[];
  readonly choice?: Pick<Choice, 'markOf' | 'press' | 'noteOf'>;
  readonly nameOf?: (id: number) => string;
}

/** Whole cards side by side, for a dialog. Those that the choice marks are buttons. */
export function CardChoices({ view, ids, choice, nameOf }: CardChoicesProps): ReactNode {
  return (
    <ul className="card-grid" data-count={ids.length > 5 ? 'many' : 'few'}>
      {ids.map((id) => {
        const object = view.objects[id];
        const mark = choice?.markOf(id) ?? null;
        const note = choice?.noteOf?.(id) ?? null;
        const words = object
          ? [describe(object), ...object.text.map(({ line }) => spoken(line))]
          : [nameOf?.(id) ?? null];
        const face = object ? <Card face={object} /> : <span className="button">{nameOf?.(id)}</span>;
        return (
          <li key={id}>
            {mark === null ? (
              face
            ) : (
              <button
                {...pressable([id], mark, [...words, note])}
                className="card-choice"
                onClick={() => choice?.press([id])}
              >
                {face}
              </button>
            )}
            {note !== null && <span className="card-note">{note}</span>}
          </li>
        );
      })}
    </ul>
  );
}

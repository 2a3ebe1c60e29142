import type { ReactNode } from 'react';
import type { WireView } from '../../../protocol/wire/view.ts';
import { frameOf } from '../../card/frame.ts';
import { ManaText, spoken } from '../../card/Mana.tsx';
import type { Choice } from '../choice/choice.ts';
import { pressable } from './marks.ts';
import { objectsOf } from './piles.ts';

export function Stack({ view, choice }: { view: WireView; choice: Choice }): ReactNode {
  if (view.stack.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="stack-title">
      <h2 id="stack-title" className="eyebrow">
        {view.stack.length === 1 ? 'Stack' : 'Stack · top resolves first'}
      </h2>
      <ol>
        {objectsOf(view, view.stack.toReversed()).map((object) => {
          const { sentence = object.name, does = '', source = object.id } = object.stack ?? {};
          return (
            <li key={object.id}>
              <button
                {...pressable([object.id], choice.markOf(object.id), [sentence, spoken(does)])}
                className="stack-item"
                style={frameOf(view.objects[source] ?? object)}
                data-moves={object.kind === 'ability' ? '' : object.name}
              >
                <b>{sentence}</b>
                <span>
                  <ManaText text={does} />
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

import type { ReactNode } from 'react';
import type { WireView } from '../../../protocol/wire/view.ts';
import { Card } from '../../card/Card.tsx';
import { Glossary } from '../../card/Glossary.tsx';
import { ManaText } from '../../card/Mana.tsx';
import { conditionOf, nameOf } from '../../card/words.ts';
import { useAttention } from './attention.ts';
import { commanderNotes, commanderWords } from './Commanders.tsx';
import { heldIn } from './piles.ts';

interface InspectionProps {
  readonly view: WireView;
  readonly id: number;
  /** The players', by seat. */
  readonly names: readonly string[];
  readonly whyNot: Readonly<Record<string, string>>;
}

/** A player is worth inspecting only if there is something to say. */
export function isInspectable(view: WireView, id: number): boolean {
  const { effects = [], commanders = [] } = view.players[id] ?? {};
  return view.objects[id] !== undefined || effects.length + commanders.length > 0;
}

/** The whole card, what has happened to it, why it is as it is, and why it cannot be used. */
export function Inspection({ view, id, names, whyNot }: InspectionProps): ReactNode {
  const object = view.objects[id];
  const shown = object?.kind === 'ability' ? (view.objects[object.stack?.source ?? id] ?? object) : object;
  const holder = view.objects[shown?.exiledWith ?? -1];
  const held = shown ? heldIn(view)(shown) : [];
  const condition = [
    holder && `exiled with ${nameOf(holder)}`,
    shown && commanderWords(shown),
    ...(shown?.zone === 'battlefield' ? conditionOf(shown) : (shown?.marks ?? [])),
  ].filter(Boolean);
  const effects = (shown ?? view.players[id])?.effects ?? [];
  const lines = effects.map(({ source, text }, index) => ({ source, text, key: `${index} ${source}` }));
  return (
    <div className="inspection">
      {shown && <Card face={shown} />}
      <ul className="inspection-notes">
        {whyNot[id] !== undefined && (
          <li className="why-not">
            <b>Why not now?</b> {whyNot[id]}
          </li>
        )}
        {condition.length > 0 && <li className="condition">{condition.join(' · ')}</li>}
        {held.length > 0 && (
          <li>
            <b>Holds in exile:</b> {held.map(nameOf).join(' · ')}
          </li>
        )}
        {commanderNotes(view, id, names).map((note) => (
          <li key={note}>
            <ManaText text={note} />
          </li>
        ))}
        {lines.map(({ source, text, key }) => (
          <li key={key}>
            <b>{source}:</b> <ManaText text={text} />
          </li>
        ))}
      </ul>
      {shown && <Glossary of={shown} />}
    </div>
  );
}

/** It takes its room from the log, so as to hide as little of the game as it can. */
export function HoverInspection({ view, names, whyNot }: Omit<InspectionProps, 'id'>): ReactNode {
  const id = useAttention((attention) => attention.id);
  if (id === null || !isInspectable(view, id)) return null;
  return (
    <div className="hover-inspection" aria-hidden="true">
      <Inspection view={view} id={id} names={names} whyNot={whyNot} />
    </div>
  );
}

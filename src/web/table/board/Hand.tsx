import { type ReactNode, useEffect, useRef } from 'react';
import type { WireObject, WireView } from '../../../protocol/wire/view.ts';
import { Card } from '../../card/Card.tsx';
import { describe } from '../../card/words.ts';
import type { Choice } from '../choice/choice.ts';
import { Crown, commanderWords, isInCommandZone, Tax } from './Commanders.tsx';
import { pressable } from './marks.ts';
import { objectsOf } from './piles.ts';

function byCurve(a: WireObject, b: WireObject): number {
  return (
    Number(b.types.includes('land')) - Number(a.types.includes('land')) ||
    a.manaValue - b.manaValue ||
    a.name.localeCompare(b.name)
  );
}

interface HandProps {
  readonly view: WireView;
  readonly seat: number;
  /** A player's own command zone lies beside their hand. */
  readonly isOwn: boolean;
  readonly choice: Choice;
}

function placeOf({ zone }: WireObject): string {
  return zone === 'library' ? 'top of library' : `in ${zone}`;
}

function Whence({ card }: { card: WireObject }): ReactNode {
  if (!card.isCommander) return card.zone !== 'hand' && <span className="hand-from">{placeOf(card)}</span>;
  return (
    <span className="hand-from">
      <Crown /> {card.zone === 'hand' || card.zone === 'command' ? 'Commander' : `in ${card.zone}`} <Tax of={card} />
    </span>
  );
}

/** A hand wider than the screen must not hide every card that can be used. */
function showMarked(hand: HTMLElement): void {
  const { left, right } = hand.getBoundingClientRect();
  const marked = [...hand.querySelectorAll('[data-mark]')];
  const isInSight = marked
    .map((card) => card.getBoundingClientRect())
    .some((box) => box.left >= left && box.right <= right);
  if (!isInSight) marked[0]?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** The hand, and around it whatever can be played from another zone, so that nobody has to go looking. */
export function Hand({ view, seat, isOwn, choice }: HandProps): ReactNode {
  const commanders = objectsOf(view, view.command).filter((card) => isOwn && card.owner === seat && card.isCommander);
  const hand = objectsOf(view, view.players[seat]?.hand ?? []).sort(byCurve);
  const elsewhere = Object.values(view.objects).filter(
    (object) =>
      !['battlefield', 'command', 'stack'].includes(object.zone) &&
      !hand.includes(object) &&
      (choice.markOf(object.id) === 'playable' || (isOwn && object.inReach && object.owner === seat)),
  );
  const cards = [...commanders, ...hand, ...elsewhere];
  const marked = cards.flatMap(({ id }) => (choice.markOf(id) === null ? [] : id)).join();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (marked !== '' && section.current !== null) showMarked(section.current);
  }, [marked]);
  return (
    <section ref={section} className="hand" aria-label="Hand">
      <ul>
        {cards.map((card) => {
          const from = elsewhere.includes(card) && placeOf(card);
          return (
            <li key={card.id} className={isInCommandZone(card) ? 'in-command-zone' : from ? 'elsewhere' : undefined}>
              {(from || card.isCommander) && <Whence card={card} />}
              <button
                {...pressable([card.id], choice.markOf(card.id), [describe(card), commanderWords(card), from])}
                data-moves={card.name}
              >
                <Card face={card} brief />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

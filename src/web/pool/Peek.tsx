// The whole card: beside its strip on hover or focus, and in a dialog on a long press, a right click or `i`.
import { type DOMAttributes, type ReactNode, useEffect, useRef, useState } from 'react';
import type { WireCard } from '../../protocol/wire/card.ts';
import { Card } from '../card/Card.tsx';
import { Dialog } from '../controls/Dialog.tsx';

const LONG_PRESS_MS = 420;
const FACE = { width: 240, height: 380, gap: 10 } as const;

interface Glance {
  readonly card: WireCard;
  readonly beside: DOMRect;
}

function Faces({ card }: { card: WireCard }): ReactNode {
  return (
    <>
      <Card face={card} />
      {card.back !== null && <Card face={card.back} />}
    </>
  );
}

function Floating({ card, beside }: Glance): ReactNode {
  const width = (FACE.width + FACE.gap) * (card.back === null ? 1 : 2);
  const left = beside.right + width < innerWidth ? beside.right + FACE.gap : beside.left - width;
  const top = Math.max(FACE.gap, Math.min(beside.top - FACE.height / 3, innerHeight - FACE.height));
  if (left < 0) return null;
  return (
    <div className="peek" style={{ left, top }} aria-hidden="true">
      <Faces card={card} />
    </div>
  );
}

export interface Peek {
  /** For a card's button. Without `press`, a press opens the card. */
  readonly on: (card: WireCard, press?: () => void) => DOMAttributes<HTMLElement>;
  readonly open: (card: WireCard) => void;
  readonly shown: ReactNode;
}

/** `isWanted` says whether a card's button shows too little of it. */
export function usePeek(isWanted = (_button: Element): boolean => true): Peek {
  const [glance, setGlance] = useState<Glance | null>(null);
  const [opened, setOpened] = useState<WireCard | null>(null);
  const touch = useRef({ timer: 0, wasLong: false });
  const release = (): void => clearTimeout(touch.current.timer);
  const lookAway = (): void => setGlance(null);
  const lookAt = (card: WireCard, button: Element): void => {
    if (card.back !== null || isWanted(button)) setGlance({ card, beside: button.getBoundingClientRect() });
  };
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => void (key === 'Escape' && setGlance(null));
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  const on: Peek['on'] = (card, press = () => setOpened(card)) => ({
    onClick: ({ detail }) => {
      lookAway();
      if (!touch.current.wasLong || detail === 0) press();
    },
    onContextMenu: (event) => {
      event.preventDefault();
      setOpened(card);
    },
    onPointerDown: ({ pointerType }) => {
      touch.current.wasLong = false;
      if (pointerType === 'mouse') return;
      touch.current.timer = window.setTimeout(() => {
        touch.current.wasLong = true;
        setOpened(card);
      }, LONG_PRESS_MS);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerEnter: ({ pointerType, currentTarget }) => {
      if (pointerType === 'mouse') lookAt(card, currentTarget);
    },
    onFocus: ({ currentTarget }) => {
      if (currentTarget.matches(':focus-visible')) lookAt(card, currentTarget);
    },
    onPointerLeave: lookAway,
    onBlur: lookAway,
  });

  const shown =
    opened === null ? (
      glance !== null && <Floating {...glance} />
    ) : (
      <Dialog title={opened.name} onClose={() => setOpened(null)}>
        <div className="peek-faces">
          <Faces card={opened} />
        </div>
      </Dialog>
    );
  return { on, open: setOpened, shown };
}

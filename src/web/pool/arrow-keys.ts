import type { KeyboardEvent } from 'react';

const DIRECTIONS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much worse it is to stray sideways than to go further. */
const STRAYING = 3;

export function cardsWithin(area: Element | null): HTMLElement[] {
  return [...(area?.querySelectorAll<HTMLElement>('[data-card]') ?? [])];
}

/** Arrow keys move focus among the cards of an area as they lie on the screen, however they wrap. */
export function followArrowKey(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const cards = cardsWithin(event.currentTarget.closest('[data-cards]'));
  if (direction === undefined || event.altKey) return;
  event.preventDefault();
  const [x, y] = direction;
  const from = event.currentTarget.getBoundingClientRect();
  const ahead = cards.flatMap((card) => {
    const { left, top } = card.getBoundingClientRect();
    const along = x * (left - from.left) + y * (top - from.top);
    const across = Math.abs(y * (left - from.left) + x * (top - from.top));
    return along > (x === 0 ? from.height : from.width) / 3 ? [{ card, distance: along + STRAYING * across }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.card.focus();
}

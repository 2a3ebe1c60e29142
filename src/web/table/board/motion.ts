// Short motion that shows what moved: each card glides from where it, or the card that it just was, last stood.
import { type RefObject, useLayoutEffect, useRef } from 'react';

const GLIDE: KeyframeAnimationOptions = { duration: 260, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' };
/** When more than this changes at once, motion is a blur that explains nothing. */
const MOST_MOVES = 30;

type Places = Map<HTMLElement, DOMRect>;

function glide(element: HTMLElement, from: DOMRect | undefined, to: DOMRect): Animation {
  if (from === undefined) return element.animate({ scale: [0.7, 1], opacity: [0, 1] }, GLIDE);
  return element.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'] }, GLIDE);
}

/** What left the table shrinks away where it stood. */
function fadeOut(table: HTMLElement, element: HTMLElement, { x, y, width, height }: DOMRect): void {
  const ghost = table.appendChild(document.createElement('div'));
  ghost.className = 'ghost';
  ghost.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;${element.parentElement?.style.cssText ?? ''}`;
  ghost.animate({ scale: [1, 0.5], opacity: [0.7, 0] }, { ...GLIDE, duration: 420 }).onfinish = () => ghost.remove();
}

function animate(table: HTMLElement, before: Places, now: Places): Animation[] {
  const gone = [...before.keys()].filter((element) => !now.has(element));
  const moved = [...now].filter(([element, { x, y }]) => {
    const was = before.get(element);
    return was === undefined || Math.hypot(was.x - x, was.y - y) > 4;
  });
  if (gone.length + moved.length > MOST_MOVES) return [];
  const animations = moved.map(([element, place]) => {
    const index = before.has(element)
      ? -1
      : gone.findIndex(({ dataset }) => dataset.moves !== '' && dataset.moves === element.dataset.moves);
    const [was = element] = index < 0 ? [] : gone.splice(index, 1);
    return glide(element, before.get(was), place);
  });
  const names = new Set([...now.keys()].map(({ dataset }) => dataset.moves));
  for (const [element, place] of before) {
    if (gone.includes(element) && element.matches('.tile') && !names.has(element.dataset.moves))
      fadeOut(table, element, place);
  }
  return animations;
}

/** Runs after each new view. Arrows listen for `settled`, to be drawn where things end up. */
export function useMotion(table: RefObject<HTMLElement | null>, view: object): void {
  const last = useRef<{ view: object; places: Places; running: Animation[] } | null>(null);
  useLayoutEffect(() => {
    const root = table.current;
    if (root === null || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const animation of last.current?.running ?? []) animation.finish();
    const places = new Map(
      [...root.querySelectorAll<HTMLElement>('[data-moves]')].map((element) => [
        element,
        element.getBoundingClientRect(),
      ]),
    );
    const running =
      last.current === null || last.current.view === view ? [] : animate(root, last.current.places, places);
    running[0]?.addEventListener('finish', () => window.dispatchEvent(new Event('settled')));
    last.current = { view, places, running };
  });
}

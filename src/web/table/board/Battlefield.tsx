import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Pile, Rows } from './piles.ts';
import { Tile } from './Tile.tsx';

const DENSITIES = ['roomy', 'snug', 'tight', 'packed', 'lined', 'strips'];
function overflows(box: Element | null): boolean {
  return box !== null && box.scrollHeight > box.clientHeight + 2;
}

function fitsAt(side: HTMLElement, level: number): boolean {
  const density = DENSITIES[level];
  if (side.dataset.density !== density) side.dataset.density = density;
  return !overflows(density === 'lined' || density === 'strips' ? side.firstElementChild : side);
}

/**
 * The roomiest tiles that fit. When none do, the rows scroll, from the edge that faces the centre.
 * Each trial lays every tile out again, so it starts from the present size and tries larger only if they may fit.
 */
function fitTiles(side: HTMLElement, mayGrow: boolean): void {
  let level = Math.max(0, DENSITIES.indexOf(side.dataset.density ?? ''));
  if (mayGrow) while (level > 0 && fitsAt(side, level)) level--;
  while (!fitsAt(side, level) && level < DENSITIES.length - 1) level++;
}

interface BattlefieldProps {
  readonly label: string;
  readonly rows: Rows;
  readonly isFar: boolean;
  readonly takesPiles: boolean;
}

export function Battlefield({ label, rows, isFar, takesPiles }: BattlefieldProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const parts = useRef(0);
  useLayoutEffect(() => {
    if (ref.current === null) return;
    const before = parts.current;
    parts.current = ref.current.querySelectorAll('li, button, span').length;
    fitTiles(ref.current, parts.current < before);
  });
  useLayoutEffect(() => {
    const side = ref.current;
    if (side === null) return;
    const observer = new ResizeObserver(() => fitTiles(side, true));
    observer.observe(side);
    return () => observer.disconnect();
  }, []);
  const row = (name: string, piles: readonly Pile[], look = 'tiles'): ReactNode =>
    piles.length > 0 && (
      <ul className={look} aria-label={name}>
        {piles.map((pile) => (
          <Tile key={pile.top.id} pile={pile} takesPiles={takesPiles} />
        ))}
      </ul>
    );
  return (
    <section ref={ref} className={isFar ? 'side far' : 'side near'} aria-label={label}>
      <div className="front-row">{row('Creatures and planeswalkers', rows.front)}</div>
      <div className="back-row">
        {row('Command zone', rows.command, 'tiles command-zone')}
        {row('Lands', rows.lands)}
        {row('Other permanents', rows.others)}
      </div>
    </section>
  );
}

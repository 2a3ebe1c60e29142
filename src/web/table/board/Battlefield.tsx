import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Pile, Rows } from './piles.ts';
import { Tile } from './Tile.tsx';

const DENSITIES = ['roomy', 'snug', 'tight', 'packed', 'lined', 'strips'];
function overflows(box: Element | null): boolean {
  return box !== null && box.scrollHeight > box.clientHeight + 2;
}

/** The roomiest tiles that fit. When none do, the rows scroll, from the edge that faces the centre. */
function fitTiles(side: HTMLElement): void {
  for (const density of DENSITIES) {
    side.dataset.density = density;
    if (!overflows(density === 'lined' ? side.firstElementChild : side)) return;
  }
}

interface BattlefieldProps {
  readonly label: string;
  readonly rows: Rows;
  readonly isFar: boolean;
  readonly takesPiles: boolean;
}

export function Battlefield({ label, rows, isFar, takesPiles }: BattlefieldProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (ref.current !== null) fitTiles(ref.current);
  });
  useLayoutEffect(() => {
    const side = ref.current;
    if (side === null) return;
    const observer = new ResizeObserver(() => fitTiles(side));
    observer.observe(side);
    return () => observer.disconnect();
  }, []);
  const row = (name: string, piles: readonly Pile[]): ReactNode =>
    piles.length > 0 && (
      <ul className="tiles" aria-label={name}>
        {piles.map((pile) => (
          <Tile key={pile.top.id} pile={pile} takesPiles={takesPiles} />
        ))}
      </ul>
    );
  return (
    <section ref={ref} className={isFar ? 'side far' : 'side near'} aria-label={label}>
      <div className="front-row">{row('Creatures and planeswalkers', rows.front)}</div>
      <div className="back-row">
        {row('Lands', rows.lands)}
        {row('Other permanents', rows.others)}
      </div>
    </section>
  );
}

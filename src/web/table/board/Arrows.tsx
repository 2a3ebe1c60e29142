import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { WireView } from '../../../protocol/wire/view.ts';
import type { Arrow } from '../choice/choice.ts';
import { objectsOf } from './piles.ts';

/** Targets of what is on the stack, attacks that nothing has blocked, and blocks. */
export function arrowsIn(view: WireView): Arrow[] {
  return objectsOf(view, [...view.stack, ...view.battlefield]).flatMap(
    ({ id: from, stack, attacking, blocked, blocking }): Arrow[] => [
      ...(stack?.targets ?? []).map((to) => ({ from, to, kind: 'target' as const })),
      ...(attacking === null || blocked ? [] : [{ from, to: attacking, kind: 'attack' as const }]),
      ...blocking.map((to) => ({ from, to, kind: 'block' as const })),
    ],
  );
}

interface Point {
  readonly x: number;
  readonly y: number;
}

function centreOf({ x, y, width, height }: DOMRect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a line from its centre towards a point leaves a box, so that an arrow stays off the words inside. */
function edgeOf(box: DOMRect, towards: Point): Point {
  const { x, y } = centreOf(box);
  const [dx, dy] = [towards.x - x, towards.y - y];
  const share = Math.min((box.width / 2 + 3) / Math.abs(dx), (box.height / 2 + 3) / Math.abs(dy), 1);
  return { x: x + dx * share, y: y + dy * share };
}

function curveBetween(from: DOMRect, to: DOMRect): string {
  const [a, b] = [centreOf(from), centreOf(to)];
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) * 0.1, y: (a.y + b.y) / 2 - (b.x - a.x) * 0.1 };
  const [start, end] = [edgeOf(from, bend), edgeOf(to, bend)];
  return `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
}

function curvesFor(table: Element, arrows: readonly Arrow[]): Map<string, Arrow['kind']> {
  const boxOf = (id: number): DOMRect | undefined =>
    table.querySelector(`[data-ids~="${id}"]`)?.getBoundingClientRect();
  const curves = new Map<string, Arrow['kind']>();
  for (const { from, to, kind } of arrows) {
    const [start, end] = [boxOf(from), boxOf(to)];
    if (start && end) curves.set(curveBetween(start, end), kind);
  }
  return curves;
}

const KINDS = ['target', 'attack', 'block'] as const;

export function Arrows({ arrows }: { arrows: readonly Arrow[] }): ReactNode {
  const ref = useRef<SVGSVGElement>(null);
  const [curves, setCurves] = useState(new Map<string, Arrow['kind']>());
  useEffect(() => {
    const table = ref.current?.parentElement;
    if (!table) return;
    const draw = (): void => setCurves(curvesFor(table, arrows));
    draw();
    if (arrows.length === 0) return;
    const stop = new AbortController();
    for (const moved of ['resize', 'scroll', 'settled'])
      window.addEventListener(moved, draw, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, [arrows]);
  return (
    <svg ref={ref} className="arrows" aria-hidden="true">
      {KINDS.map((kind) => (
        <marker
          key={kind}
          id={`head-${kind}`}
          className={kind}
          viewBox="0 0 10 10"
          refX="7"
          refY="5"
          markerWidth="5"
          markerHeight="5"
          orient="auto"
        >
          <path d={kind === 'block' ? 'M5 0h4v10H5z' : 'M0 0 10 5 0 10 2 5z'} />
        </marker>
      ))}
      {[...curves].map(([curve, kind]) => (
        <path key={curve} className={`arrow ${kind}`} d={curve} markerEnd={`url(#head-${kind})`} />
      ))}
    </svg>
  );
}

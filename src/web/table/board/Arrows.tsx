import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { WireView } from '../../../protocol/wire/view.ts';
import type { Arrow } from '../choice/choice.ts';
import { objectsOf } from './piles.ts';
import { type Route, routesFor } from './routes.ts';

/** Targets of what is on the stack, attacks that nothing has blocked, and blocks. */
export function arrowsIn(view: WireView): Arrow[] {
  return objectsOf(view, [...view.stack, ...view.battlefield]).flatMap(
    ({ id: from, stack, attacking, blocked, blocking }): Arrow[] => [
      ...(stack?.targets ?? []).map((to) => ({
        from,
        to,
        kind: 'target' as const,
        number: view.stack.length - view.stack.indexOf(from),
      })),
      ...(attacking === null || blocked ? [] : [{ from, to: attacking, kind: 'attack' as const }]),
      ...blocking.map((to) => ({ from, to, kind: 'block' as const })),
    ],
  );
}

const KINDS = ['target', 'attack', 'block'] as const;

export function Arrows({ arrows }: { arrows: readonly Arrow[] }): ReactNode {
  const ref = useRef<SVGSVGElement>(null);
  const [routes, setRoutes] = useState<readonly Route[]>([]);
  // A plain effect would leave a draw pending after every draw, and React takes 50 of those in a row for a loop.
  useLayoutEffect(() => {
    const table = ref.current?.parentElement;
    if (!table) return;
    const draw = (): void => setRoutes(routesFor(table, arrows));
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
          markerWidth="4.5"
          markerHeight="4.5"
          orient="auto"
        >
          <path d={kind === 'block' ? 'M5 0h4v10H5z' : 'M0 0 10 5 0 10 2 5z'} />
        </marker>
      ))}
      {routes.map(({ path, kind }) => (
        <path key={path} className={`arrow ${kind}`} d={path} markerEnd={`url(#head-${kind})`} />
      ))}
      {routes.map(
        ({ path, tag }) =>
          tag && (
            <g key={path} className="arrow-tag" transform={`translate(${tag.x} ${tag.y})`}>
              <circle r="7.5" />
              <text>{tag.number}</text>
            </g>
          ),
      )}
    </svg>
  );
}

// Where arrows run: in the open lanes between the centre and each side, and not across the cards.
import type { Arrow } from '../choice/choice.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where an arrow meets something, and the direction in which it leaves. */
interface Port extends Point {
  readonly dx: number;
  readonly dy: number;
}

export interface Route {
  readonly path: string;
  readonly kind: Arrow['kind'];
  /** The number of its place on the stack, shown beside its head. */
  readonly tag: (Point & { readonly number: number }) | null;
}

const LANE = 14;
const CORNER = 9;
const TAG_SPACING = 17;

function portOf(element: Element, other: Element): Port {
  const { left, top, bottom, width, height } = element.getBoundingClientRect();
  if (element.closest('.stack')) return { x: left, y: top + height / 2, dx: -1, dy: 0 };
  const facesDown = element.closest('.plaque')
    ? other.getBoundingClientRect().top > top
    : element.closest('.far') !== null;
  return { x: left + width / 2, y: facesDown ? bottom + 2 : top - 2, dx: 0, dy: facesDown ? 1 : -1 };
}

function towards(from: Point, to: Point): string {
  const share = Math.min(0.5, CORNER / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
}

function rounded(points: readonly Point[]): string {
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (before === undefined || after === undefined) return `${before ? 'L' : 'M'}${point.x} ${point.y}`;
      return `L${towards(point, before)}Q${point.x} ${point.y} ${towards(point, after)}`;
    })
    .join('');
}

function alongLane(start: Port, end: Port, place: number): string {
  const gutter = Math.max(3, start.x + start.dx * (8 + 5 * place));
  if (end.dy === 0) return rounded([start, { x: gutter, y: start.y }, { x: gutter, y: end.y }, end]);
  const lane = end.y + end.dy * LANE;
  const turn = start.dx === 0 ? [] : [{ x: gutter, y: start.y }];
  return rounded([start, ...turn, { x: gutter, y: lane }, { x: end.x, y: lane }, end]);
}

function across(start: Port, end: Port): string {
  const middle = (start.y + end.y) / 2;
  return `M${start.x} ${start.y}C${start.x} ${middle} ${end.x} ${middle} ${end.x} ${end.y}`;
}

export function routesFor(table: Element, arrows: readonly Arrow[]): Route[] {
  const find = (id: number): Element | null => table.querySelector(`[data-ids~="${id}"]`);
  const routes = new Map<string, Route>();
  const tagged = new Map<number, number>();
  for (const { from, to, kind, number } of arrows) {
    const [source, target] = [find(from), find(to)];
    if (source === null || target === null) continue;
    const [start, end] = [portOf(source, target), portOf(target, source)];
    const path = kind === 'block' ? across(start, end) : alongLane(start, end, ((number ?? 1) - 1) % 4);
    const hasTag = number !== undefined && end.dy !== 0;
    if (hasTag) tagged.set(to, (tagged.get(to) ?? 0) + 1);
    const x = end.x + Math.sign(start.x - end.x) * TAG_SPACING * (0.2 + (tagged.get(to) ?? 0));
    routes.set(path, { path, kind, tag: hasTag ? { x, y: end.y + end.dy * (LANE - 3), number } : null });
  }
  return [...routes.values()];
}

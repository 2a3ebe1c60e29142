// Whether all that an old type allowed, a new one allows.
import type { Shape, Shapes } from './shape.ts';

function membersOf(nodes: readonly Shape[], place: number): number[] {
  const shape = nodes[place];
  return typeof shape !== 'string' && shape[0]?.[0] === '|' ? shape.map(([, member]) => member) : [place];
}

/** It may have more members in its unions, and more fields that can be left out. */
export function allowsAllOf(now: Shapes, before: Shapes, name: string): boolean {
  const misfits = new Set<string>();
  const assumed = new Set<string>();
  const isOptional = (place: number) => membersOf(now.nodes, place).some((each) => now.nodes[each] === 'undefined');
  const isName = (place: number) => typeof before.nodes[place] === 'string';

  function partsFit(old: Shape, next: Shape): boolean {
    if (typeof old === 'string' || typeof next === 'string') return old === next;
    const [had, has] = [new Map(old), new Map(next)];
    return (
      next.every(([label, part]) => had.has(label) || (label.startsWith('.') && isOptional(part))) &&
      old.every(([label]) => has.has(label)) &&
      // A discriminant rules a member out before the walk goes deep.
      old
        .toSorted(([, a], [, b]) => Number(isName(b)) - Number(isName(a)))
        .every(([label, part]) => fits(part, has.get(label)))
    );
  }

  function memberFits(old: number, next: number): boolean {
    const pair = `${old} ${next}`;
    if (!misfits.has(pair) && !assumed.has(pair)) {
      assumed.add(pair);
      if (!partsFit(before.nodes[old], now.nodes[next])) misfits.add(pair);
    }
    return !misfits.has(pair);
  }

  function fits(old: number, next: number): boolean {
    const members = membersOf(now.nodes, next);
    return membersOf(before.nodes, old).every((each) => members.some((member) => memberFits(each, member)));
  }

  // A recursive type is assumed to fit while it is looked into, so the walk is repeated until no assumption fails.
  for (let known = -1; known < misfits.size; assumed.clear()) {
    known = misfits.size;
    if (!before.roots[name].every((root, index) => index in now.roots[name] && fits(root, now.roots[name][index])))
      return false;
  }
  return true;
}

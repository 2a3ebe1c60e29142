// Mana that costs life is used only where nothing else will do, and never for a player's last life.
import type { ManaCost } from '../../language/mana.ts';
import { type ManaSource, solve, type Unit } from './solver.ts';

function painless(source: ManaSource): ManaSource {
  return { ...source, options: source.options.filter(({ toll }) => toll === undefined) };
}

function tollOf({ options }: ManaSource): number {
  return Math.max(0, ...options.map(({ toll }) => toll?.amount ?? 0));
}

/** Spares one source after another, the dearest first, for as long as the cost can still be paid. */
export function solveSparingly(cost: ManaCost, sources: readonly ManaSource[], life: number): readonly Unit[] | null {
  const free = solve(cost, sources.map(painless));
  let units = free ?? solve(cost, sources);
  if (free !== null || units === null) return free;
  let allowed = sources;
  for (const source of sources.filter((each) => tollOf(each) > 0).sort((a, b) => tollOf(b) - tollOf(a))) {
    const fewer = allowed.map((each) => (each === source ? painless(each) : each));
    const found = solve(cost, fewer);
    if (found !== null) [allowed, units] = [fewer, found];
  }
  return allowed.reduce((sum, source) => sum + tollOf(source), 0) < life ? units : null;
}

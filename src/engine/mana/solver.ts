import type { ManaTerms } from '../../language/ability.ts';
import type { ManaCost } from '../../language/mana.ts';
import { EFFORT, spend } from '../state/effort.ts';
import type { ObjectId } from '../state/ids.ts';
import { flatMapped } from '../state/lists.ts';
import type { Yield } from './production.ts';

export interface ManaOption {
  readonly types: Yield;
  readonly terms: ManaTerms | null;
  /** What using it takes, where that is not just tapping for mana. */
  readonly by?: 'aid' | 'sacrifice' | 'tap and sacrifice';
  /** The life that it costs, or the damage that it deals to its controller. */
  readonly toll?: { readonly kind: 'lose_life' | 'damage'; readonly amount: number };
}

/** A permanent that can be tapped for one of its options, or one mana in the pool. */
export interface ManaSource {
  readonly id: ObjectId;
  /** Its place in the pool, or -1 for a permanent. */
  readonly pooled: number;
  readonly options: readonly ManaOption[];
  /** How much its controller would rather leave it untapped, apart from its colours. */
  readonly reluctance: number;
}

/** One source put to use. */
export interface Use {
  readonly source: ManaSource;
  readonly option: ManaOption;
}

export interface Unit {
  readonly types: number;
  readonly use: Use;
}

/** Finds the pip a unit, moving earlier pips to others if it must. `tried` holds the units already contested. */
function place(
  pips: readonly number[],
  units: readonly number[],
  pipOf: number[],
  pip: number,
  tried: number[] | null,
): boolean {
  const wanted = pips[pip] ?? 0;
  for (let unit = 0; unit < units.length; unit++) {
    if (!((units[unit] ?? 0) & wanted) || pipOf[unit] !== -1) continue;
    pipOf[unit] = pip;
    return true;
  }
  const seen = tried ?? [];
  for (let unit = 0; unit < units.length; unit++) {
    if (!((units[unit] ?? 0) & wanted) || seen.includes(unit)) continue;
    spend(units.length);
    seen.push(unit);
    if (!place(pips, units, pipOf, pipOf[unit] ?? -1, seen)) continue;
    pipOf[unit] = pip;
    return true;
  }
  return false;
}

/** Gives each pip a different unit, earlier units first, by augmenting paths. Returns each unit's pip, or null. */
export function matchPips(pips: readonly number[], units: readonly number[]): number[] | null {
  spend(pips.length * (1 + (units.length >> 2)));
  const pipOf = units.map(() => -1);
  for (let pip = 0; pip < pips.length; pip++) if (!place(pips, units, pipOf, pip, null)) return null;
  return pipOf;
}

export function typesOf(units: readonly Unit[]): number[] {
  return units.map(({ types }) => types);
}

function unitsOf(source: ManaSource, option: ManaOption): Unit[] {
  const use = { source, option };
  return option.types.map((types) => ({ types, use }));
}

export function covers(cost: ManaCost, units: readonly number[]): boolean {
  return units.length >= cost.generic + cost.pips.length && matchPips(cost.pips, units) !== null;
}

/** At least as good as any one of its options. */
function optimistic({ options }: ManaSource): number[] {
  const types = options.reduce((all, option) => option.types.reduce((mask, each) => mask | each, all), 0);
  return Array<number>(Math.max(...options.map((option) => option.types.length))).fill(types);
}

function signature({ options }: ManaSource): string {
  return options.map(({ types }) => types.join()).join('|');
}

/** Like sources take their options in order, since swapping two of them changes nothing. */
function search(
  cost: ManaCost,
  units: readonly Unit[],
  open: readonly ManaSource[],
  firstOption: number,
): readonly Unit[] | null {
  spend(EFFORT.trial * open.length + units.length);
  const [source, ...rest] = open;
  if (!covers(cost, [...typesOf(units), ...flatMapped(open, optimistic)])) return null;
  if (source === undefined) return units;
  const isLikeNext = rest[0] !== undefined && signature(rest[0]) === signature(source);
  for (const [index, option] of source.options.entries()) {
    const found =
      index < firstOption ? null : search(cost, [...units, ...unitsOf(source, option)], rest, isLikeNext ? index : 0);
    if (found) return found;
  }
  return null;
}

/** All the mana that these sources make under some choice of options that covers the cost; null if none does. */
export function solve(cost: ManaCost, sources: readonly ManaSource[]): readonly Unit[] | null {
  const units: Unit[] = [];
  const open: ManaSource[] = [];
  for (const source of sources) {
    const [option] = source.options;
    if (source.options.length > 1) open.push(source);
    else if (option !== undefined) for (const unit of unitsOf(source, option)) units.push(unit);
  }
  if (open.length === 0) return covers(cost, typesOf(units)) ? units : null;
  return search(
    cost,
    units,
    open.sort((a, b) => signature(a).localeCompare(signature(b), 'en')),
    0,
  );
}

import type { ManaCost } from '../../language/mana.ts';
import { fits } from '../query/evaluate.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import { NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { editPlayer } from '../state/mutation.ts';
import type { GameObject } from '../state/object.ts';
import { newScope } from '../state/scope.ts';
import type { World } from '../world.ts';
import { cheapestUnits } from './preference.ts';
import { addMana } from './production.ts';
import { type ManaSource, solve, type Unit } from './solver.ts';
import { supplyOf } from './sources.ts';

export interface Payer {
  readonly world: World;
  readonly seat: Seat;
  /** The spell being paid for, which restricted mana asks about (CR 106.6). */
  readonly spell: GameObject | null;
  /** Permanents that another part of the cost taps. */
  readonly reserved: readonly ObjectId[];
}

/** The most that X may be announced as, so that its options stay a short list. */
export const GREATEST_X = 1000;

export function withX(cost: ManaCost, x: number): ManaCost {
  return cost.x === 0 ? cost : { generic: cost.generic + cost.x * x, x: 0, pips: cost.pips };
}

/** 0, 1, 2 and so on, while they can be paid. */
export function affordableX(canPay: (x: number) => boolean): number[] {
  const values: number[] = [];
  while (values.length <= GREATEST_X && canPay(values.length)) values.push(values.length);
  return values;
}

function solution({ world, seat, spell, reserved }: Payer, cost: ManaCost): readonly Unit[] | null {
  const { sources, most, types, isRestricted } = supplyOf(world, seat);
  if (cost.generic + cost.pips.length > most) return null;
  for (const pip of cost.pips) if (!(pip & types)) return null;
  const usable = (source: ManaSource): ManaSource => ({
    ...source,
    options: source.options.filter(
      ({ onlyFor }) =>
        onlyFor === null || (spell !== null && fits(world, onlyFor, spell, newScope(source.id, seat, 0))),
    ),
  });
  const free =
    reserved.length === 0 ? sources : sources.filter(({ id, pooled }) => pooled >= 0 || !reserved.includes(id));
  return solve(cost, isRestricted ? free.map(usable) : free);
}

export function canPayMana(payer: Payer, cost: ManaCost): boolean {
  return cost.generic + cost.pips.length === 0 || solution(payer, cost) !== null;
}

/** The mana that would be spent, or null if the cost cannot be paid. */
export function planPayment(payer: Payer, cost: ManaCost): readonly Unit[] | null {
  if (cost.generic + cost.pips.length === 0) return [];
  const units = solution(payer, cost);
  return units && cheapestUnits(payer.world, payer.seat, payer.spell?.id ?? NONE, cost, units);
}

/** Takes the mana out of the pool and leaves any surplus there. Returns the tapping, for the caller to propose. */
export function spendMana(payer: Payer, cost: ManaCost): GameEvent[] {
  const { world, seat } = payer;
  const units = planPayment(payer, cost);
  if (units === null) throw new Error('A cost that was offered cannot be paid');
  const events: GameEvent[] = [];
  const pooled = new Set<number>();
  for (const use of new Set(units.map((unit) => unit.use))) {
    const { source, option } = use;
    if (source.pooled >= 0) {
      pooled.add(source.pooled);
      continue;
    }
    const activation = newEvent('activate', source.id, seat, NONE);
    activation.mode = 'mana';
    const tap = newEvent('tap', source.id, seat, source.id);
    tap.mode = 'mana';
    events.push(tap, activation);
    if (option.types.length === 1) continue;
    const surplus = [...option.types];
    for (const unit of units) if (unit.use === use) surplus.splice(surplus.indexOf(unit.types), 1);
    addMana(world, { seat, source: source.id, types: surplus, onlyFor: option.onlyFor });
  }
  if (pooled.size > 0) {
    const player = editPlayer(world, seat);
    player.pool = player.pool.filter((_, index) => !pooled.has(index));
  }
  return events;
}

import type { ManaTerms } from '../../language/ability.ts';
import type { Filter } from '../../language/axes.ts';
import type { ManaCost } from '../../language/mana.ts';
import { zoneChange } from '../events/placement.ts';
import { fits } from '../query/evaluate.ts';
import { type GameEvent, inManner, newEvent } from '../state/event.ts';
import { NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { distinct } from '../state/lists.ts';
import { editPlayer } from '../state/mutation.ts';
import type { GameObject } from '../state/object.ts';
import { NOTHING, newScope } from '../state/scope.ts';
import type { PooledMana } from '../state/state.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import type { Aid } from './aid.ts';
import { withAids } from './aid.ts';
import { cheapestUnits } from './preference.ts';
import { addMana } from './production.ts';
import { covers, type ManaSource, solve, type Unit } from './solver.ts';
import { type Supply, supplyOf } from './sources.ts';
import { solveSparingly } from './tolls.ts';

export interface Payer {
  readonly world: World;
  readonly seat: Seat;
  /** The spell being paid for, which restricted mana asks about (CR 106.6). */
  readonly spell: GameObject | null;
  /** Permanents that another part of the cost taps. */
  readonly reserved: readonly ObjectId[];
  /** Objects that another part of the cost needs, so that they cannot be sacrificed for mana. */
  readonly kept: readonly ObjectId[];
  /** The source of the ability being paid for. */
  readonly activated: GameObject | null;
  readonly aids: readonly Aid[];
  /** The life that another part of the cost takes. */
  readonly life?: number;
}

/** For a cost that is neither a spell's nor an activated ability's. */
export function plainPayer(world: World, seat: Seat): Payer {
  return { world, seat, spell: null, reserved: NOTHING, kept: NOTHING, activated: null, aids: NOTHING };
}

/** The most that X may be announced as, so that its options stay a short list. */
const GREATEST_X = 1000;

export function withX(cost: ManaCost, x: number): ManaCost {
  return cost.x === 0 ? cost : { generic: cost.generic + cost.x * x, x: 0, pips: cost.pips };
}

/** 0, 1, 2 and so on, while they can be paid. */
export function affordableX(canPay: (x: number) => boolean): number[] {
  const values: number[] = [];
  while (values.length <= GREATEST_X && canPay(values.length)) values.push(values.length);
  return values;
}

/** CR 106.6 */
function allows({ world, seat, spell, activated }: Payer, terms: ManaTerms, source: ObjectId): boolean {
  const scope = newScope(source, seat, 0);
  const is = (filter: Filter | undefined, object: GameObject | null): boolean =>
    filter !== undefined && object !== null && fits(world, filter, object, scope);
  const { only_for, only_abilities_of, not_for } = terms;
  if (is(not_for, spell)) return false;
  return (only_for ?? only_abilities_of) === undefined || is(only_for, spell) || is(only_abilities_of, activated);
}

function isBeyond({ most, types }: Supply, { generic, pips }: ManaCost): boolean {
  if (generic + pips.length > most) return true;
  for (const pip of pips) if (!(pip & types)) return true;
  return false;
}

/** Whether the supply alone pays the cost, whatever it is for. Undefined where that takes the solver. */
export function plainlyCovers(supply: Supply, cost: ManaCost): boolean | undefined {
  if (isBeyond(supply, cost)) return false;
  return supply.units === null ? undefined : cost.pips.length <= 1 || covers(cost, supply.units);
}

function solution(payer: Payer, cost: ManaCost): readonly Unit[] | null {
  const { world, seat, reserved, kept, aids } = payer;
  const supply = supplyOf(world, seat);
  const { sources, most, isRestricted, hasTolls } = supply;
  if (aids.length === 0 ? isBeyond(supply, cost) : cost.generic + cost.pips.length > most + aids.length) return null;
  const usable = (source: ManaSource): ManaSource => ({
    ...source,
    options: source.options.filter(
      ({ terms, by }) =>
        (terms === null || allows(payer, terms, source.id)) && (by === undefined || !kept.includes(source.id)),
    ),
  });
  const permitted = isRestricted ? sources.map(usable) : sources;
  const all = aids.length === 0 ? permitted : withAids(permitted, aids);
  const open = reserved.length === 0 ? all : all.filter(({ id, pooled }) => pooled >= 0 || !reserved.includes(id));
  return hasTolls
    ? solveSparingly(cost, open, playerOf(world.state, seat).life - (payer.life ?? 0))
    : solve(cost, open);
}

export function canPayMana(payer: Payer, cost: ManaCost): boolean {
  if (cost.generic + cost.pips.length === 0) return true;
  const { world, seat, reserved, aids } = payer;
  const plainly = reserved.length + aids.length === 0 ? plainlyCovers(supplyOf(world, seat), cost) : undefined;
  return plainly ?? solution(payer, cost) !== null;
}

/** The mana that would be spent, or null if the cost cannot be paid. */
export function planPayment(payer: Payer, cost: ManaCost): readonly Unit[] | null {
  if (cost.generic + cost.pips.length === 0) return [];
  const units = solution(payer, cost);
  return units && cheapestUnits(payer.world, payer.seat, payer.spell?.id ?? NONE, cost, units);
}

export interface Spending {
  /** The tapping and sacrificing, for the caller to propose. */
  readonly events: GameEvent[];
  /** The mana that does something as it is spent. */
  readonly marked: readonly PooledMana[];
}

/** Takes the mana out of the pool and leaves any surplus there. */
export function spendMana(payer: Payer, cost: ManaCost): Spending {
  const { world, seat } = payer;
  const units = planPayment(payer, cost);
  if (units === null) throw new Error('A cost that was offered cannot be paid');
  const events: GameEvent[] = [];
  const pooled: number[] = [];
  for (const use of distinct(units.map((unit) => unit.use))) {
    const { source, option } = use;
    if (source.pooled >= 0) {
      pooled.push(source.pooled);
      continue;
    }
    if (option.by !== 'sacrifice') events.push(inManner(newEvent('tap', source.id, seat, source.id), 'mana'));
    events.push(inManner(newEvent('activate', source.id, seat, NONE), 'mana'));
    if (option.by !== undefined)
      events.push(inManner(zoneChange('sacrifice', objectOf(world.state, source.id), 'graveyard', seat), 'cost'));
    if (option.toll?.kind === 'damage') events.push(newEvent('damage', seat, NONE, source.id, option.toll.amount));
    else if (option.toll)
      events.push(inManner(newEvent('lose_life', NONE, seat, source.id, option.toll.amount), 'cost'));
    if (option.types.length === 1) continue;
    const surplus = [...option.types];
    for (const unit of units) if (unit.use === use) surplus.splice(surplus.indexOf(unit.types), 1);
    addMana(world, { seat, source: source.id, types: surplus, terms: option.terms });
  }
  if (pooled.length > 0) {
    const player = editPlayer(world, seat);
    player.pool = player.pool.filter((_, index) => !pooled.includes(index));
  }
  const marked: PooledMana[] = [];
  for (const { types, use } of units)
    if (use.option.terms?.spent_on) marked.push({ type: types, source: use.source.id, terms: use.option.terms });
  return { events, marked };
}

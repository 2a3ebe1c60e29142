// Among the payments that work, prefers one that leaves the colours which the player's other cards need.

import { MANA_LETTERS, type ManaCost, parseMana } from '../../language/mana.ts';
import { nodesIn } from '../../language/nodes.ts';
import { abilitiesOf } from '../query/objects.ts';
import type { AbilitySet } from '../state/ability-set.ts';
import { spend } from '../state/effort.ts';
import { NONE, type ObjectId, type Seat } from '../state/ids.ts';
import { memoised } from '../state/memo.ts';
import { objectOf, playerOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { matchPips, typesOf, type Unit, type Use } from './solver.ts';

function addTo(counts: number[], types: number, weight: number): void {
  for (let type = 0; type < counts.length; type++) if (types & (1 << type)) counts[type] = (counts[type] ?? 0) + weight;
}

function costsIn(piece: unknown): string[] {
  return nodesIn(piece).flatMap((node) => (typeof node.mana === 'string' && node.do !== 'add_mana' ? [node.mana] : []));
}

/** The pips of its activation costs, and of what its triggers offer to let a player pay. */
const pipsInAbilities = memoised(({ written }: AbilitySet): readonly number[] =>
  costsIn(written).flatMap((text) => parseMana(text).pips),
);

/** For each type of mana, how many pips of it the hand and the abilities at hand ask for. */
function demandOf(world: World, seat: Seat, except: ObjectId): number[] {
  const { state } = world;
  const demand = MANA_LETTERS.map(() => 0);
  const { hand, graveyard } = playerOf(state, seat);
  for (const id of hand) {
    if (id !== except) for (const pip of objectOf(state, id).base.cost?.pips ?? []) addTo(demand, pip, 1);
  }
  const buried = world.outposts().filter((id) => graveyard.includes(id));
  for (const id of [...(world.board().controlled[seat] ?? []), ...buried, ...(except === NONE ? [] : [except])]) {
    for (const pip of pipsInAbilities(abilitiesOf(world, objectOf(state, id)))) addTo(demand, pip, 0.5);
  }
  return demand;
}

/** The units to spend. `units` must cover the cost. */
export function cheapestUnits(
  world: World,
  seat: Seat,
  except: ObjectId,
  cost: ManaCost,
  units: readonly Unit[],
): readonly Unit[] {
  const needed = cost.generic + cost.pips.length;
  if (units.length === needed) return units;
  const isUniform = units.every(
    ({ types, use }) => types === units[0]?.types && use.option.types.length === 1 && use.source.reluctance === 0,
  );
  if (isUniform) return units.slice(0, needed);

  spend(needed * units.length);
  const demand = demandOf(world, seat, except);
  const supply = MANA_LETTERS.map(() => 0);
  for (const { types } of units) addTo(supply, types, 1);
  const tapped = new Set<Use>();
  const worth = ({ types, use }: Unit): number => {
    if (tapped.has(use)) return -300;
    const scarcity = (sum: number, left: number, type: number): number =>
      types & (1 << type) ? sum + ((demand[type] ?? 0) + 0.01) / left : sum;
    return use.source.reluctance + use.option.types.length + supply.reduce(scarcity, 0);
  };
  const spent: Unit[] = [];
  const take = (unit: Unit): void => {
    spent.push(unit);
    tapped.add(unit.use);
    addTo(supply, unit.types, -1);
  };
  const ranked = units.toSorted((a, b) => worth(a) - worth(b));
  const pipOf = matchPips(cost.pips, typesOf(ranked)) ?? [];
  const left = ranked.filter((_, index) => pipOf[index] === -1);
  for (const unit of ranked.filter((_, index) => pipOf[index] !== -1)) take(unit);
  while (spent.length < needed) {
    const best = left.reduce((a, b) => (worth(b) < worth(a) ? b : a));
    left.splice(left.indexOf(best), 1);
    take(best);
  }
  return spent;
}

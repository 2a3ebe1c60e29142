// CR 509.1c: a declaration of blockers that obeys as many requirements as it can without breaking a restriction.

import type { AbleBlocker, Block, BlockableAttacker } from '../decision/decision.ts';
import { EFFORT, spend } from '../state/effort.ts';
import type { ObjectId } from '../state/ids.ts';

interface Best {
  readonly met: number;
  readonly blocks: readonly Block[];
}

/** Only for these does it matter how many creatures block, so only their counts tell two partial declarations apart. */
function isCounted({ min, max, ifBlocked }: BlockableAttacker, blockers: number): boolean {
  return min > 1 || max < blockers || ifBlocked > 0;
}

/** Every way to pick at most `room` of them, larger picks first. */
function picksOf(attackers: readonly BlockableAttacker[], room: number): BlockableAttacker[][] {
  spend(EFFORT.trial + attackers.length);
  const [first, ...rest] = attackers;
  if (first === undefined || room === 0) return [[]];
  return [...picksOf(rest, room - 1).map((others) => [first, ...others]), ...picksOf(rest, room)];
}

/** The blocks worth considering for one creature. Of the attackers whose counts do not matter, the best will do. */
function choicesOf(
  { canBlock, capacity }: AbleBlocker,
  relevant: readonly BlockableAttacker[],
  counted: readonly BlockableAttacker[],
): BlockableAttacker[][] {
  const able = relevant.filter(({ id }) => canBlock.includes(id));
  const plain = able.filter((attacker) => !counted.includes(attacker)).sort((a, b) => b.perBlocker - a.perBlocker);
  return picksOf(
    able.filter((attacker) => counted.includes(attacker)),
    capacity,
  ).map((picks) => [
    ...picks,
    ...plain
      .slice(0, capacity - picks.length)
      .filter(({ perBlocker }, index) => perBlocker > 0 || index + picks.length === 0),
  ]);
}

/** Dynamic programming over the blockers, with the counted attackers' tallies as the state. */
export function requiredBlocks(
  attackers: readonly BlockableAttacker[],
  blockers: readonly AbleBlocker[],
): readonly Block[] {
  spend(attackers.length * blockers.length);
  const compelled = blockers.filter(({ ifBlocking }) => ifBlocking > 0);
  const isWanted = ({ ifBlocked, perBlocker }: BlockableAttacker): boolean => ifBlocked + perBlocker > 0;
  const easy = attackers.filter((attacker) => !isCounted(attacker, blockers.length));
  // A creature that must block has no need of a counted attacker while it can block an uncounted one.
  const cornered = compelled.filter(({ canBlock }) => !easy.some(({ id }) => canBlock.includes(id)));
  const isNeeded = (attacker: BlockableAttacker): boolean =>
    (easy.includes(attacker) ? compelled : cornered).some(({ canBlock }) => canBlock.includes(attacker.id));
  const relevant = attackers.filter((attacker) => isWanted(attacker) || isNeeded(attacker));
  if (relevant.length === 0) return [];
  const counted = relevant.filter((attacker) => !easy.includes(attacker));
  const choices = blockers.map((blocker) => choicesOf(blocker, relevant, counted));

  // No declaration from here on can meet more than this, so reaching it ends the search.
  const worth = (blocker: AbleBlocker, picks: readonly BlockableAttacker[]): number =>
    picks.reduce((sum, { perBlocker }) => sum + perBlocker, picks.length > 0 ? blocker.ifBlocking : 0);
  const ceilings = blockers.map((blocker, index) =>
    (choices[index] ?? []).reduce((most, picks) => Math.max(most, worth(blocker, picks)), 0),
  );
  const known = new Map<string, Best | null>();

  const best = (index: number, tallies: ReadonlyMap<ObjectId, number>): Best | null => {
    const tallyOf = (id: ObjectId): number => tallies.get(id) ?? 0;
    spend(EFFORT.trial + counted.length + blockers.length);
    const blocker = blockers[index];
    const lacking = counted.reduce((most, { id, min }) => Math.max(most, tallyOf(id) > 0 ? min - tallyOf(id) : 0), 0);
    if (lacking > blockers.length - index) return null;
    if (blocker === undefined) return { met: 0, blocks: [] };
    const key = `${index} ${counted.map(({ id, min, max }) => (max < blockers.length ? tallyOf(id) : Math.min(tallyOf(id), min)))}`;
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    const unblocked = counted.reduce((sum, { id, ifBlocked }) => sum + (tallyOf(id) === 0 ? ifBlocked : 0), 0);
    const ceiling = ceilings.slice(index).reduce((sum, most) => sum + most, unblocked);
    let found: Best | null = null;
    for (const picks of ceilings[index] === 0 && unblocked === 0
      ? [[], ...(choices[index] ?? [])]
      : [...(choices[index] ?? []), []]) {
      if (picks.some(({ id, max }) => tallyOf(id) >= max)) continue;
      const rest = best(index + 1, new Map([...tallies, ...picks.map(({ id }) => [id, tallyOf(id) + 1] as const)]));
      if (rest === null) continue;
      const met = picks.reduce(
        (sum, { id, ifBlocked }) => sum + (tallyOf(id) === 0 ? ifBlocked : 0),
        rest.met + worth(blocker, picks),
      );
      if (found === null || met > found.met)
        found = { met, blocks: [...picks.map(({ id }) => ({ blocker: blocker.id, attacker: id })), ...rest.blocks] };
      if (found.met === ceiling) break;
    }
    known.set(key, found);
    return found;
  };
  const found = best(0, new Map());
  return found !== null && found.met > 0 ? found.blocks : [];
}

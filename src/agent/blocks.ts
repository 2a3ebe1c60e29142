// CR 509.1b-c. Few declarations may be legal among very many, so one is given up as soon as it is hopeless.
import type { AbleBlocker, Block, BlockableAttacker, BlockDecision, ObjectId } from '../engine/index.ts';
import { between, type Chooser } from './chooser.ts';

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The requirements that one creature meets by blocking these. */
function worth({ ifBlocking }: AbleBlocker, blocked: readonly BlockableAttacker[]): number {
  return blocked.length === 0 ? 0 : ifBlocking + sum(blocked.map(({ perBlocker }) => perBlocker));
}

function requirementsToMeet({ attackers, blockers, required }: BlockDecision): number {
  const blockedIn = (blocks: readonly Block[]): BlockableAttacker[] =>
    attackers.filter(({ id }) => blocks.some(({ attacker }) => attacker === id));
  if (required.length === 0) return 0;
  return sum([
    ...blockedIn(required).map(({ ifBlocked }) => ifBlocked),
    ...blockers.map((each) => worth(each, blockedIn(required.filter(({ blocker }) => blocker === each.id)))),
  ]);
}

export function blocksBuilder(decision: BlockDecision): (chooser: Chooser) => Block[] | null {
  const blockers = decision.blockers.map((blocker) => {
    const ids = new Set(blocker.canBlock);
    const able = decision.attackers.filter(({ id, min, max }) => ids.has(id) && min <= max);
    const best = able.toSorted((a, b) => b.perBlocker - a.perBlocker).slice(0, blocker.capacity);
    return { blocker, able, ceiling: worth(blocker, best) };
  });
  const watched = decision.attackers
    .filter(({ min, ifBlocked }) => min > 1 || ifBlocked > 0)
    .map((attacker) => ({
      attacker,
      places: blockers.flatMap(({ able }, place) => (able.includes(attacker) ? [place] : [])),
    }));
  const spare = sum(blockers.map(({ ceiling }) => ceiling)) - requirementsToMeet(decision);

  return (chooser) => {
    const blocks: Block[] = [];
    const counts = new Map<ObjectId, number>();
    let slack = spare;
    for (const [place, { blocker, able, ceiling }] of blockers.entries()) {
      const open = able.filter(({ id, max }) => (counts.get(id) ?? 0) < max);
      const blocked = between(chooser, open, 0, blocker.capacity);
      for (const { id } of blocked) {
        counts.set(id, (counts.get(id) ?? 0) + 1);
        blocks.push({ blocker: blocker.id, attacker: id });
      }
      slack -= ceiling - worth(blocker, blocked);
      let reachable = 0;
      for (const { attacker, places } of watched) {
        const count = counts.get(attacker.id) ?? 0;
        if (count + places.filter((later) => later > place).length >= attacker.min) reachable += attacker.ifBlocked;
        else if (count > 0) return null;
      }
      if (slack + reachable < 0) return null;
    }
    return blocks;
  };
}

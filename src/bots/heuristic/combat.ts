// The bot's answers in combat.

import type { Seat } from '../../engine/index.ts';
import {
  type Attack,
  type AttackDecision,
  type Block,
  type BlockDecision,
  countOf,
  type Division,
  defaultShares,
  defendersFor,
  isSeat,
} from '../../engine/index.ts';
import { legalBlocks } from '../legal-blocks.ts';
import { bestDefence } from './defence.ts';
import type { Combatant } from './fight.ts';
import { canBlock } from './fighter.ts';
import { creaturesIn } from './forecast.ts';
import { type AttackPlan, bestAttack } from './offence.ts';
import { bestFirst, sumOf } from './ranking.ts';
import type { Scene } from './scene.ts';
import { permanentWorth } from './worth.ts';

/** Unless the attack is lethal, planeswalkers come first, and get the attackers that are hardest to block. */
function aimed(scene: Scene, { victim, attackers, isLethal }: AttackPlan, decision: AttackDecision): Attack[] {
  const walkers = scene
    .objects(isLethal ? [] : decision.defenders)
    .filter(({ controller }) => controller === victim)
    .map(({ id, counters }) => ({ id, loyalty: countOf(counters, 'loyalty') }));
  const guards = creaturesIn(scene).filter(({ controller, tapped }) => controller === victim && !tapped);
  const slipperiness = (attacker: Combatant): number => Number(!guards.some((each) => canBlock(scene, each, attacker)));
  return bestFirst(attackers, slipperiness).map(({ object, power }) => {
    const walker = walkers.find(({ id, loyalty }) => loyalty > 0 && defendersFor(decision, object.id).includes(id));
    if (walker !== undefined) walker.loyalty -= power;
    return { attacker: object.id, defender: walker?.id ?? victim };
  });
}

export function chooseAttacks(scene: Scene, decision: AttackDecision): Attack[] {
  const creatures = creaturesIn(scene);
  const isRequired = new Map(decision.attackers.map(({ id, required }) => [id, required]));
  const able = creatures.filter(({ object }) => isRequired.has(object.id));
  const required = able.filter(({ object }) => isRequired.get(object.id));
  const isBarred = ({ object }: Combatant, victim: Seat): boolean =>
    !defendersFor(decision, object.id).includes(victim);
  const plan = bestAttack(
    { scene, creatures, seat: scene.me, able, required, isBarred },
    decision.defenders.filter(isSeat),
  );
  const attacks = plan === undefined ? [] : aimed(scene, plan, decision);
  // One that must attack, and cannot join the others, attacks whatever it can.
  const strays = decision.attackers.filter(
    ({ id, required }) => required && !attacks.some(({ attacker }) => attacker === id),
  );
  return [
    ...attacks,
    ...strays.flatMap(({ id }) =>
      defendersFor(decision, id)
        .slice(0, 1)
        .map((defender) => ({ attacker: id, defender })),
    ),
  ];
}

export function chooseBlocks(scene: Scene, decision: BlockDecision): readonly Block[] {
  const creatures = creaturesIn(scene);
  const reach = new Map(decision.blockers.map(({ id, canBlock: ids }) => [id, new Set(ids)]));
  const ranges = new Map(decision.attackers.map((attacker) => [attacker.id, attacker]));
  const isBusy = ({ object }: Combatant): boolean => decision.required.some(({ blocker }) => blocker === object.id);
  const isMine = ({ object }: Combatant): boolean => object.attacking === scene.me || ranges.has(object.id);
  // The decision knows of limits on the number of blockers that the view does not show.
  const attackers = creatures.filter(isMine).map((attacker): Combatant => {
    const { min, max } = ranges.get(attacker.object.id) ?? {};
    return { ...attacker, rules: [...attacker.rules, { rule: 'blocker_count', min, max }] };
  });
  const fights = bestDefence({
    attackers,
    blockers: creatures.filter((each) => reach.has(each.object.id) && !isBusy(each)),
    health: scene.health(scene.me),
    canBlock: (blocker, attacker) => reach.get(blocker.object.id)?.has(attacker.object.id) ?? false,
  });
  const wanted = fights.flatMap(({ attacker, blockers }) =>
    blockers.map(({ object }) => ({ blocker: object.id, attacker: attacker.object.id })),
  );
  return legalBlocks(decision, wanted);
}

/** Kills the best creatures that it can. What is left goes to a player if it may, and otherwise to the best survivor. */
export function chooseShares(scene: Scene, division: Division): number[] {
  const { amount, recipients, trample, deathtouch } = division;
  const claims = recipients.map(({ entity, min, lethal }) => {
    const object = scene.object(entity);
    const needed = lethal || Math.max(0, (object?.toughness ?? 0) - (object?.damage ?? 0));
    const worth = object === undefined ? 0 : -scene.side(object.controller) * permanentWorth(scene, object);
    return { share: min, needed: deathtouch ? Math.min(1, needed) : needed, worth };
  });
  if (trample && sumOf(claims.slice(0, -1), ({ needed }) => needed) <= amount) return defaultShares(division);
  const inOrder = bestFirst(trample ? claims.slice(0, -1) : claims, ({ worth }) => worth);
  let left = amount - sumOf(claims, ({ share }) => share);
  for (const claim of inOrder) {
    const lacking = claim.needed - claim.share;
    if (claim.worth <= 0 || lacking <= 0 || lacking > left) continue;
    claim.share += lacking;
    left -= lacking;
  }
  const last = inOrder.find(({ worth }) => worth === 0) ?? inOrder[0];
  if (last !== undefined) last.share += left;
  return claims.map(({ share }) => share);
}

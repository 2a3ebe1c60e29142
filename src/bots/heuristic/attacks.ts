// The bot's attacks.
import {
  type Attack,
  type AttackDecision,
  countOf,
  defendersFor,
  isSeat,
  type ObjectId,
  type Seat,
} from '../../engine/index.ts';
import { targetsOf } from '../../language/targets.ts';
import { aim } from './aim.ts';
import { follow } from './appraisal.ts';
import { burnIn, volleyOf } from './burn.ts';
import { triggersOn } from './casting.ts';
import type { Combatant } from './combatant.ts';
import { canBlock } from './fighter.ts';
import { creaturesAfter, creaturesIn } from './forecast.ts';
import { Ledger } from './ledger.ts';
import { type AttackPlan, attackPlans } from './offence.ts';
import { untappedOf } from './race.ts';
import { bestFirst } from './ranking.ts';
import { naming, readingOf } from './reading.ts';
import { Scene } from './scene.ts';
import { tricksOf } from './tricks.ts';

/** The attack triggers of so many creatures are imagined, each on its own. */
const MOST_LEADERS = 2;

/** Unless the attack is lethal, planeswalkers come first, and get the attackers that are hardest to block. */
function aimed(scene: Scene, { victim, attackers, isLethal }: AttackPlan, decision: AttackDecision): Attack[] {
  const walkers = scene
    .objects(isLethal ? [] : decision.defenders)
    .filter(({ controller }) => controller === victim)
    .map(({ id, counters }) => ({ id, loyalty: countOf(counters, 'loyalty') }));
  if (walkers.length === 0) return attackers.map(({ id }) => ({ attacker: id, defender: victim }));
  const guards = untappedOf(creaturesIn(scene), victim);
  const slipperiness = ({ fighter }: Combatant): number =>
    Number(!guards.some((each) => canBlock(scene, each.fighter, fighter)));
  return bestFirst(attackers, slipperiness).map(({ id: attacker, strength }) => {
    const walker = walkers.find(({ id, loyalty }) => loyalty > 0 && defendersFor(decision, attacker).includes(id));
    if (walker !== undefined) walker.loyalty -= strength;
    return { attacker, defender: walker?.id ?? victim };
  });
}

/** One that must attack, and cannot join the others, attacks whatever it can. */
export function attacksOf(scene: Scene, decision: AttackDecision, plan: AttackPlan | undefined): Attack[] {
  const attacks = plan === undefined ? [] : aimed(scene, plan, decision);
  const joined = new Set(attacks.map(({ attacker }) => attacker));
  for (const { id, required } of decision.attackers) {
    const [defender] = required && !joined.has(id) ? defendersFor(decision, id) : [];
    if (defender !== undefined) attacks.push({ attacker: id, defender });
  }
  return attacks;
}

function plansWith(
  scene: Scene,
  decision: AttackDecision,
  creatures: readonly Combatant[],
  leader?: ObjectId,
): AttackPlan[] {
  const offers = new Map(decision.attackers.map((offer) => [offer.id, offer]));
  const able = creatures.filter(({ id }) => offers.has(id));
  const required = able.filter(({ id }) => id === leader || offers.get(id)?.required);
  const isBarred = ({ id }: Combatant, victim: Seat): boolean => offers.get(id)?.barred?.includes(victim) ?? false;
  const [tricks, burn] = [tricksOf(scene), burnIn(volleyOf(scene))];
  const muster = { scene, creatures, seat: scene.me, able, required, isBarred, tricks, burn };
  return attackPlans(muster, decision.defenders.filter(isSeat));
}

/** The scene just before an attack by all that can, so that a trigger finds attackers to target. */
function onTheEve({ view, me }: Scene, { attackers }: AttackDecision): Scene {
  const objects = { ...view.objects };
  for (const { id } of attackers) if (objects[id]) objects[id] = { ...objects[id], isAttacking: true };
  return new Scene({ ...view, step: 'begin_combat', objects }, me);
}

/** The attacks in which this creature takes part, with what its attack triggers would do. */
function plansLedBy(scene: Scene, decision: AttackDecision, leader: ObjectId): AttackPlan[] {
  const eve = onTheEve(scene, decision);
  const reading = readingOf(eve, eve.object(leader));
  const ledger = new Ledger(eve);
  for (const { effects = [] } of triggersOn(reading, ({ event }) => event === 'attack')) {
    const { picks } = aim({ reading, effects });
    const named = targetsOf(effects).reduce(
      (sofar, { name }, index) => naming(sofar, name, picks[index] ?? []),
      reading,
    );
    follow(ledger, named, effects);
  }
  const plans = plansWith(scene, decision, creaturesAfter(scene, ledger.passing), leader);
  return plans.map((plan) => ({ ...plan, value: plan.value + ledger.lasting }));
}

/** The attacks that the bot has weighed, the best first. */
export function rankedAttacks(scene: Scene, decision: AttackDecision): AttackPlan[] {
  const leaders = scene
    .objects(decision.attackers.map(({ id }) => id))
    .filter((object) => triggersOn(readingOf(scene, object), ({ event }) => event === 'attack').length > 0)
    .slice(0, MOST_LEADERS);
  const plans = [
    ...plansWith(scene, decision, creaturesIn(scene)),
    ...leaders.flatMap(({ id }) => plansLedBy(scene, decision, id)),
  ];
  return bestFirst(plans, ({ value }) => value);
}

export function chooseAttacks(scene: Scene, decision: AttackDecision): Attack[] {
  return attacksOf(scene, decision, rankedAttacks(scene, decision)[0]);
}

// The bot's blocks: for what they save now, and for the attacks that each side would have next.
import type { Block, BlockDecision } from '../../engine/index.ts';
import { legalBlocks } from '../legal-blocks.ts';
import type { Combatant } from './combatant.ts';
import { CHUMP_PATIENCE, Defence, harmOf, isChump } from './defence.ts';
import { type Fight, fallenIn, healthAfter, isFatal, totalCasualties } from './fight.ts';
import { creaturesIn } from './forecast.ts';
import { defenceOf, raidOn, threatsOf, untappedOf } from './race.ts';
import { bestFirst } from './ranking.ts';
import type { Scene } from './scene.ts';
import { GAME } from './worth.ts';

/** Blocks are sought as by a player who cares little for life, as much as usual, and a great deal. */
const FEARS = [1, 0.3, 2.5];
/** Against more attackers than this, the order in which they are blocked is not varied. */
const MOST_VARIED = 8;
/** How much counts of the attack that the bot would have next, and of the one that would follow it. */
const REPLY = 0.5;
const SEQUEL = 0.3;
/** A win or a loss on a later turn counts for this much, since a card may yet prevent it. */
const LOOMING = 40;

function blocksIn(fights: readonly Fight[]): Block[] {
  const blocks: Block[] = [];
  for (const { attacker, blockers } of fights)
    for (const { id } of blockers) blocks.push({ blocker: id, attacker: attacker.id });
  return blocks.sort((a, b) => a.blocker - b.blocker);
}

function judge(scene: Scene): (fights: readonly Fight[]) => number {
  const { me, view } = scene;
  const creatures = creaturesIn(scene);
  const [own, theirs] = [scene.health(me), scene.health(view.active)];
  const [ourRaiders, theirRaiders] = [threatsOf(creatures, me), threatsOf(creatures, view.active)];
  const theirGuard = defenceOf(scene, untappedOf(creatures, view.active));
  const ourGuard = defenceOf(
    scene,
    creatures.filter(({ controller }) => controller === me),
  );
  const byId = new Map(creatures.map((each) => [each.id, each]));
  return (fights) => {
    const casualties = totalCasualties(fights);
    if (isFatal(casualties, own)) return -GAME - casualties.through;
    const fallen = new Set(fallenIn(fights).map((each) => byId.get(each.id) ?? each));
    const reply = Math.min(LOOMING, raidOn(theirGuard, theirs, ourRaiders, fallen));
    const sequel = reply === LOOMING ? 0 : raidOn(ourGuard, healthAfter(own, casualties), theirRaiders, fallen);
    const chumps = fights.filter(isChump).length;
    return REPLY * reply - SEQUEL * Math.min(LOOMING, sequel) - harmOf(casualties, own) - CHUMP_PATIENCE * chumps;
  };
}

/** The declarations that the bot has weighed, the best first. */
export function rankedBlocks(scene: Scene, decision: BlockDecision): (readonly Block[])[] {
  const creatures = creaturesIn(scene);
  const reach = new Map(decision.blockers.map(({ id, canBlock }) => [id, new Set(canBlock)]));
  const ranges = new Map(decision.attackers.map((attacker) => [attacker.id, attacker]));
  const busy = new Set(decision.required.map(({ blocker }) => blocker));
  const isMine = ({ id, fighter }: Combatant): boolean => fighter.object.attacking === scene.me || ranges.has(id);
  // The decision knows of limits on the number of blockers that the view does not show.
  const attackers = creatures.filter(isMine).map((attacker) => {
    const { min, max } = ranges.get(attacker.id) ?? {};
    return attacker.with({ rules: [...attacker.fighter.rules, { rule: 'blocker_count', min, max }] });
  });
  const defence = new Defence(
    creatures.filter(({ id }) => reach.has(id) && !busy.has(id)),
    (blocker, attacker) => reach.get(blocker.id)?.has(attacker.id) ?? false,
  );
  const health = scene.health(scene.me);
  const plans = FEARS.flatMap((fear) => [
    defence.against(attackers, health, undefined, fear),
    ...(attackers.length > MOST_VARIED ? [] : defence.variations(attackers, health, fear)),
  ]);
  const distinct = new Map<string, Fight[]>();
  for (const fights of plans) {
    const key = blocksIn(fights).map(({ blocker, attacker }) => `${blocker}>${attacker}`);
    distinct.set(key.join(), fights);
  }
  const inOrder = distinct.size === 1 ? [...distinct.values()] : bestFirst([...distinct.values()], judge(scene));
  return inOrder.map((fights) => legalBlocks(decision, blocksIn(fights)));
}

export function chooseBlocks(scene: Scene, decision: BlockDecision): readonly Block[] {
  return rankedBlocks(scene, decision)[0] ?? decision.required;
}

// CR 510: assigning and dealing combat damage.
import { asking, divide } from '../decision/ask.ts';
import type { Division } from '../decision/decision.ts';
import { defaultShares } from '../decision/default.ts';
import { propose } from '../events/propose.ts';
import { characteristicsOf, exists, hasKeyword } from '../query/objects.ts';
import { inTurnOrder } from '../query/players.ts';
import { hasRule } from '../query/rules.ts';
import { type GameEvent, newEvent } from '../state/event.ts';
import { type Entity, NONE, type ObjectId } from '../state/ids.ts';
import { addUnder, LazyMap } from '../state/lazy-map.ts';
import type { GameObject } from '../state/object.ts';
import { objectOf } from '../state/state.ts';
import type { World } from '../world.ts';
import { attackersIn, blockersIn, type Combatant, isIn, updateRole } from './roles.ts';

function strikesFirst(world: World, creature: GameObject): boolean {
  return hasKeyword(world, creature, 'first strike') || hasKeyword(world, creature, 'double strike');
}

export function hasFirstStrikeStep(world: World): boolean {
  const isQuick = (creature: GameObject): boolean => strikesFirst(world, creature);
  return attackersIn(world.state).some(isQuick) || blockersIn(world.state).some(isQuick);
}

/** CR 510.4 */
function strikesNow(world: World, creature: Combatant): boolean {
  if (world.state.step === 'first_strike_damage') return strikesFirst(world, creature);
  return !creature.combat.struckFirst || hasKeyword(world, creature, 'double strike');
}

function recipient(world: World, creature: GameObject): Division['recipients'][number] {
  return {
    entity: creature.id,
    min: 0,
    lethal: Math.max(0, characteristicsOf(world, creature).toughness - creature.damage),
  };
}

/** CR 510.1a-d and 702.19 */
function divisionOf(world: World, creature: Combatant, blockersOf: LazyMap<ObjectId, Combatant[]>): Division {
  const { role, attacking, blocked, blocking } = creature.combat;
  const { power, toughness } = characteristicsOf(world, creature);
  const opposed =
    role === 'attacker'
      ? (blockersOf.get(creature.id) ?? [])
      : blocking.map((id) => objectOf(world.state, id)).filter((each) => isIn(each, 'attacker'));
  const recipients = opposed.map((other) => recipient(world, other));
  const reachesDefender =
    role === 'attacker' && exists(world, attacking) && (!blocked || hasKeyword(world, creature, 'trample'));
  if (reachesDefender) recipients.push({ entity: attacking, min: 0, lethal: 0 });
  return {
    source: creature.id,
    amount: hasRule(world, creature, 'assigns_toughness') ? toughness : power,
    recipients,
    trample: reachesDefender && blocked,
    deathtouch: hasKeyword(world, creature, 'deathtouch'),
  };
}

/** Damage that has only one place to go counts towards what is lethal for the rest (CR 702.19b). */
function afterForced(open: Division, forced: readonly Division[]): Division {
  const taken = (entity: Entity): number =>
    forced.reduce(
      (sum, { recipients, amount, deathtouch }) =>
        recipients[0]?.entity === entity ? sum + (deathtouch ? Infinity : amount) : sum,
      0,
    );
  return {
    ...open,
    recipients: open.recipients.map((each) => ({ ...each, lethal: Math.max(0, each.lethal - taken(each.entity)) })),
  };
}

/** A lone trampler that cannot get past its one blocker has no choice to make. */
function isStopped({ trample, recipients, amount, deathtouch }: Division): boolean {
  const lethal = recipients[0]?.lethal ?? 0;
  return trample && recipients.length === 2 && amount <= (deathtouch ? Math.min(1, lethal) : lethal);
}

function damageEvents({ source, recipients }: Division, shares: readonly number[]): GameEvent[] {
  return recipients.map(({ entity }, index) => {
    const event = newEvent('damage', entity, NONE, source, shares[index] ?? 0);
    event.manner = 'combat';
    return event;
  });
}

export function runCombatDamage(world: World): void {
  const { state } = world;
  const blockers = blockersIn(state);
  const blockersOf = new LazyMap<ObjectId, Combatant[]>();
  for (const blocker of blockers) for (const id of blocker.combat.blocking) addUnder(blockersOf, id, blocker);
  const strikers = [...attackersIn(state), ...blockers].filter((creature) => strikesNow(world, creature));
  const events: GameEvent[] = [];
  for (const seat of inTurnOrder(state)) {
    const divisions = strikers
      .filter(({ heldBy }) => heldBy === seat)
      .map((creature) => divisionOf(world, creature, blockersOf))
      .filter(({ amount, recipients }) => amount > 0 && recipients.length > 0);
    const forced = divisions.filter(({ recipients }) => recipients.length === 1);
    const open = divisions
      .filter(({ recipients }) => recipients.length > 1)
      .map((division) => afterForced(division, forced));
    const shares =
      open.length <= 1 && open.every(isStopped) ? open.map(defaultShares) : divide(asking(world, seat), 'combat', open);
    for (const division of forced) events.push(...damageEvents(division, [division.amount]));
    for (const [index, division] of open.entries()) events.push(...damageEvents(division, shares[index] ?? []));
  }
  if (state.step === 'first_strike_damage')
    for (const creature of strikers) updateRole(world, creature, { struckFirst: true });
  propose(world, events);
}
